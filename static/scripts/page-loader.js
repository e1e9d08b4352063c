// Compiles a page's file. The build appends this to the loader that splitting writes, which would
// otherwise hand the host's response straight to the browser.

/**
 * A browser compiles a response only if its type is exactly this one. Not every host sends that,
 * and the service worker keeps whatever was sent.
 * @param {Promise<Response>} download
 * @param {WebAssembly.Imports} imports
 * @returns {Promise<WebAssembly.WebAssemblyInstantiatedSource>}
 */
export async function instantiateAnyType(download, imports) {
  const type = "application/wasm";
  const response = await download;
  // Only the original response lets the browser keep the compiled code for the next visit.
  if (response.headers.get("content-type") === type) return WebAssembly.instantiateStreaming(response, imports);
  const relabelled = new Response(response.body, { status: response.status, headers: { "content-type": type } });
  return WebAssembly.instantiateStreaming(relabelled, imports);
}
