// Starts the worker's wasm. Both files lie beside this one, which is how they stay of one release.

const download = fetch("./worker_bg.wasm");
importScripts("./worker.js");
wasm_bindgen({ module_or_path: download }).catch((/** @type {unknown} */ error) => {
  // A rejected promise would not reach the page's error handler.
  postMessage([0, "failed", String(error)]);
});
