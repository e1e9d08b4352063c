// Loads a page's code. The build puts this in place of the loader that splitting writes.
/* global download -- boot.js declares it. */

/** @type {Map<string, Promise<unknown>>} */
const instances = new Map();

/**
 * A second instance would reset the file's data. After a failure, the next call tries again.
 * @param {string} file
 * @param {() => Promise<unknown>} instantiate
 * @returns {Promise<unknown>}
 */
function once(file, instantiate) {
  const begun = instances.get(file) ?? instantiate();
  instances.set(file, begun);
  begun.catch(() => instances.delete(file));
  return begun;
}

/**
 * A browser compiles a response only if its type is exactly this one. Not every host sends that,
 * and the service worker keeps whatever was sent.
 * @param {string} file
 * @returns {Promise<WebAssembly.Module>}
 */
async function compile(file) {
  const type = "application/wasm";
  // boot.js may have begun the download already.
  const response = await download(new URL(file, import.meta.url));
  // Only the original response lets the browser keep the compiled code for the next visit.
  if (response.headers.get("content-type") === type) return WebAssembly.compileStreaming(response);
  return WebAssembly.compileStreaming(new Response(response.body, { status: response.status, headers: { "content-type": type } }));
}

/**
 * @param {string} file the page's own
 * @param {string[]} packed the shared chunks that it carries, each in a custom section of that name
 * @param {string[]} apart those that are files of their own
 * @param {WebAssembly.Imports} imports
 * @returns {Promise<unknown>}
 */
export function load(file, packed, apart, imports) {
  return once(file, async () => {
    const large = apart.map((chunk) => once(chunk, async () => WebAssembly.instantiate(await compile(chunk), imports)));
    const own = await compile(file);
    const small = packed.map((chunk) => once(chunk, () => WebAssembly.instantiate(WebAssembly.Module.customSections(own, chunk)[0], imports)));
    await Promise.all([...large, ...small]);
    return WebAssembly.instantiate(own, imports);
  });
}
