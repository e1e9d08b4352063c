// Starts a worker. The build appends this to the bindings, beside which the wasm lies.

wasm_bindgen({ module_or_path: location.pathname.replace(/\.js$/, "_bg.wasm") }).catch((/** @type {unknown} */ error) => {
  // A rejected promise would not reach the page's error handler.
  postMessage([0, "failed", String(error)]);
});
