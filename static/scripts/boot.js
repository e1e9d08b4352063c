// All that must work without the wasm: the theme before the first paint, loading the app,
// recovering from its crash, and offering a new release.

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} name
 * @returns {HTMLMetaElement | null}
 */
function meta(name) {
  return document.querySelector(`meta[name="${name}"]`);
}

/** @returns {void} */
function applyTheme() {
  let theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  try {
    const chosen = JSON.parse(localStorage.getItem("cubemate.setting.theme") ?? "{}").data;
    if (chosen === "dark" || chosen === "light") theme = chosen;
  } catch {
    // The app reports blocked storage and damaged settings once it runs.
  }
  document.documentElement.dataset.theme = theme;
}

/**
 * Called by the app's panic hook.
 * @param {string} cause
 * @param {string} savedWork the JSON last saved for the page
 * @returns {void}
 */
function showRecoveryPanel(cause, savedWork) {
  const panel = /** @type {HTMLDialogElement} */ (element("recovery"));
  if (panel.open) return;
  /** @type {NodeListOf<HTMLInputElement>} */
  const fields = document.querySelectorAll("#app textarea, #app input[type=text]");
  const typed = [...fields].map((field) => field.value);
  const input = /** @type {HTMLTextAreaElement} */ (element("recovery-input"));
  input.value = [...typed, location.href, savedWork].filter(Boolean).join("\n\n");
  element("recovery-cause").textContent = cause;
  element("recovery-copy").onclick = () => {
    input.select();
    navigator.clipboard?.writeText(input.value);
  };
  element("recovery-reload").onclick = () => location.reload();
  // A way out when it is the open work that causes the crash.
  element("recovery-library").onclick = () => {
    history.pushState(null, "", "#/library");
    location.reload();
  };
  panel.showModal();
}

/**
 * @param {unknown} error
 * @returns {void}
 */
function showLoadFailure(error) {
  const message = document.getElementById("splash-message");
  if (!message) return;
  message.textContent =
    error instanceof WebAssembly.CompileError
      ? "Cubemate needs a newer browser: Chrome 117, Firefox 121, Safari 16.4, or later."
      : "Cubemate could not be loaded. Check the connection, then reload.";
}

/** @returns {Promise<void>} */
async function startApp() {
  const message = element("splash-message");
  if (typeof WebAssembly !== "object") {
    message.textContent = "Cubemate needs WebAssembly, which this browser lacks or has switched off.";
    return;
  }
  message.textContent = "Loading…";
  const { script = "", wasm = "" } = meta("cubemate-page")?.dataset ?? {};
  const app = import(new URL(script, location.href).href);
  await app.then(({ default: start }) => start({ module_or_path: wasm })).catch(showLoadFailure);
}

/**
 * @param {ServiceWorker} release installed, and waiting to take over
 * @returns {void}
 */
function offerUpdate(release) {
  element("update").hidden = false;
  element("update-later").onclick = () => (element("update").hidden = true);
  element("update-now").onclick = () => {
    // Another tab may have accepted it already.
    if (release.state !== "installed") return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    release.postMessage("take-over");
  };
}

/** @returns {Promise<void>} */
async function workOffline() {
  // Only a release has a service worker, and only a secure origin allows one.
  const script = meta("cubemate-service-worker")?.content;
  if (!script || !navigator.serviceWorker) return;
  const registration = await navigator.serviceWorker.register(script);
  const offerWaiting = () => {
    if (registration?.waiting && navigator.serviceWorker.controller) offerUpdate(registration.waiting);
  };
  const watchInstall = () => registration?.installing?.addEventListener("statechange", offerWaiting);
  registration?.addEventListener("updatefound", watchInstall);
  watchInstall();
  offerWaiting();
  // Any other site of this origin can clear the cache, and so can the browser.
  const fillCache = () => registration?.active?.postMessage("fill-cache");
  fillCache();
  addEventListener("online", fillCache);
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    fillCache();
    registration?.update().catch(() => {});
  });
}

applyTheme();
// Running out of memory or stack traps without passing through the panic hook.
addEventListener("error", ({ error }) => {
  if (typeof WebAssembly === "object" && error instanceof WebAssembly.RuntimeError) showRecoveryPanel(error.message, "");
});
addEventListener("DOMContentLoaded", async () => {
  await startApp();
  // Where service workers are refused, the app still works online.
  await workOffline().catch(() => {});
});
