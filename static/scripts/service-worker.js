// Keeps one whole release for use offline, and receives what other apps share.
// The release build fills in the two constants.

const RELEASE = "__RELEASE__";
const FILES = ["__FILES__"];

/** Always fetched by its name, since not every host serves it for its folder. */
const PAGE = "index.html";

const context = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = context.registration;
// Caches belong to the origin, which may hold other sites and other copies of this one.
const CACHE_PREFIX = `cubemate ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE;
/** The manifest's share target, and where its forms wait for src/ui/platform/incoming/launch.rs. */
const SHARE_TARGET = `${scope}share`;
const SHARED = `cubemate-shared ${scope}`;

/**
 * @param {Response} response
 * @returns {Response} a copy, since a response that was redirected cannot answer a navigation
 */
function withoutRedirect(response) {
  return new Response(response.body, { status: response.status, headers: response.headers });
}

/**
 * @param {string} file
 * @returns {boolean} whether its name changes with its contents, so that any cache's copy will do
 */
function isNamedByContents(file) {
  return file.startsWith("release-") || file.startsWith("data/");
}

/**
 * Stores a file, from the cache of an earlier release if it has not changed since.
 * @param {Cache} cache
 * @param {string} file
 * @returns {Promise<void>}
 */
async function store(cache, file) {
  const unchanged = isNamedByContents(file) && (await caches.match(file, { ignoreVary: true }));
  await (unchanged ? cache.put(file, unchanged) : cache.add(new Request(file, { cache: "no-cache" })));
}

/**
 * Fetches what the cache lacks: everything on install, and later whatever has been cleared.
 * @returns {Promise<void>}
 */
async function fillCache() {
  const cache = await caches.open(CACHE);
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  const missing = FILES.filter((file) => !stored.has(new URL(file, scope).href));
  if (missing.length === 0) return;

  // While a host is being updated it may serve a mixture of releases; the next visit tries again.
  const page = await fetch(PAGE, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error("the page is of another release");
  await Promise.all(missing.filter((file) => file !== PAGE).map((file) => store(cache, file)));
  // Last, so that a stored page always has its code.
  await cache.put(PAGE, withoutRedirect(page));
}

/** @returns {Promise<void>} */
async function takeOver() {
  // Other tabs may still run an older release, and ask for its workers.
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
  const file = request.url.slice(scope.length).replace(/[?#].*/, "") || PAGE;
  const options = { ignoreVary: true };
  const own = await caches.match(file, { ...options, cacheName: CACHE });
  if (own) return own;
  // Anything else in another cache may be stale, so it is a last resort.
  const other = await caches.match(file, options);
  if (other && isNamedByContents(file)) return other;
  const fresh = file === PAGE ? fetch(PAGE, { cache: "no-cache" }).then(withoutRedirect) : fetch(request);
  return fresh.catch(() => other ?? Response.error());
}

/**
 * A page cannot read the form that opened it, so the form is stored for it.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function receiveShare(request) {
  const form = await request.formData();
  const cache = await caches.open(SHARED);
  await cache.put(`${SHARE_TARGET}/${crypto.randomUUID()}`, new Response(form));
  return Response.redirect(scope, 303);
}

context.addEventListener("install", (event) => event.waitUntil(fillCache()));
context.addEventListener("activate", (event) => event.waitUntil(takeOver()));
context.addEventListener("message", (event) => {
  if (event.data === "take-over") context.skipWaiting();
  // Failing is usual offline, and the page asks again once it is back online.
  if (event.data === "fill-cache") event.waitUntil(fillCache().catch(() => {}));
});
context.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(scope)) event.respondWith(answer(event.request));
  if (method === "POST" && url === SHARE_TARGET) event.respondWith(receiveShare(event.request));
});
