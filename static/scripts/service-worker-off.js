// Stands in for the service worker in development. A release that was once previewed at the same
// address would go on answering from its cache; the browser takes this for its update.

const standIn = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @returns {Promise<void>} */
async function stepAside() {
  const stored = (await caches.keys()).filter((name) => name.startsWith(`cubemate ${standIn.registration.scope} `));
  await Promise.all(stored.map((name) => caches.delete(name)));
  await standIn.registration.unregister();
  // Going to an address with the same fragment would not load the page again.
  for (const tab of await standIn.clients.matchAll({ type: "window" })) tab.navigate(tab.url.replace(/#.*/, ""));
}

standIn.addEventListener("install", () => standIn.skipWaiting());
standIn.addEventListener("activate", (event) => event.waitUntil(stepAside()));
