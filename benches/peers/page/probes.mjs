// Functions that run inside a page, and leave what they measure on its global object.

/** Runs before the page, or before a worker, so that its wasm memory can be read. */
export function exposeMemory() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const made = await instantiate(source, imports);
    // A page's further files share the memory of the first.
    if (made.instance.exports.memory) Reflect.set(globalThis, "wasmMemory", made.instance.exports.memory);
    return made;
  };
}

export function watchPauses() {
  let [last, longest] = [performance.now(), 0];
  setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    Reflect.set(globalThis, "longestPause", longest);
  }, 5);
}
