// Keeps one whole release for use offline. The release build fills in the two constants.

const RELEASE = "__RELEASE__";
const FILES = ["__FILES__"];

const context = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = context.registration;
// Caches belong to the origin, which may hold other sites and other copies of this one.
const CACHE_PREFIX = `cubemate ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE;

/** @returns {Promise<void>} */
async function storeRelease() {
  // While a host is being updated it may serve a mixture of releases; the next visit tries again.
  const page = await fetch("./", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error("the page is of another release");
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll(FILES.filter((file) => file !== "index.html").map((file) => new Request(file, { cache: "no-cache" })));
    // A copy, since a response that was redirected cannot answer a navigation.
    await cache.put("./", new Response(await page.blob(), { headers: page.headers }));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

/** @returns {Promise<void>} */
async function takeOver() {
  // Other tabs may still run an older release, and ask for its worker.
  const tabs = await context.clients.matchAll({ includeUncontrolled: true });
  if (tabs.length <= 1) {
    const older = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
    await Promise.all(older.map((name) => caches.delete(name)));
  }
  await context.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const file = request.url.slice(scope.length).replace(/[?#].*/, "");
  const wanted = file === "" || file === "index.html" ? "./" : file;
  const options = { ignoreVary: true };
  const stored = (await caches.match(wanted, { ...options, cacheName: CACHE })) ?? (await caches.match(wanted, options));
  return stored ?? fetch(request);
}

context.addEventListener("install", (event) => event.waitUntil(storeRelease()));
context.addEventListener("activate", (event) => event.waitUntil(takeOver()));
context.addEventListener("message", (event) => {
  if (event.data === "take-over") context.skipWaiting();
});
context.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});
