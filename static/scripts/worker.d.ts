/** Defined by the bindings that wasm-bindgen generates for a worker. */
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;
