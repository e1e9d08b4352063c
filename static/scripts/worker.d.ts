/** Defined by the worker.js that wasm-bindgen generates. */
declare function wasm_bindgen(options: { module_or_path: Promise<Response> }): Promise<unknown>;
