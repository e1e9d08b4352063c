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

/** @type {Promise<WebAssembly.Exports> | undefined} */
let sharedCode;
/** @type {Map<string, Promise<boolean>>} */
const halves = new Map();

/**
 * @param {unknown} error
 * @returns {void}
 */
function showLoadFailure(error) {
  const message = document.getElementById("splash-message");
  if (!message) return;
  message.textContent =
    error instanceof WebAssembly.CompileError
      ? "Cubemate needs a newer browser: Chrome 96, Firefox 89, Safari 16.4, or later."
      : "Cubemate could not be loaded. Check the connection, then reload.";
}

/**
 * Fetches the code of the cube pages or the chess page, once. Only a release keeps them apart.
 * @param {string} name
 * @returns {Promise<boolean>} whether that code can now be called
 */
function loadHalf(name) {
  const url = meta(`cubemate-${name}`)?.content;
  const load = async () => {
    if (!url) return;
    const response = await fetch(url);
    if (!response.ok) throw new Error(response.statusText);
    // Not every host gives the media type that compiling a stream demands.
    const code = await WebAssembly.compile(await response.arrayBuffer());
    await WebAssembly.instantiate(code, { primary: (await sharedCode) ?? {} });
  };
  const failed = (/** @type {unknown} */ error) => {
    halves.delete(name);
    showLoadFailure(error);
    return false;
  };
  const loading = halves.get(name) ?? load().then(() => true, failed);
  halves.set(name, loading);
  return loading;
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
  sharedCode = import(new URL(script, location.href).href).then((app) => app.default({ module_or_path: wasm }));
  // The app will ask for it, but by then a round trip would be lost.
  await Promise.all([sharedCode.catch(showLoadFailure), loadHalf(location.hash.startsWith("#/chess") ? "chess" : "cube")]);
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
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration?.update().catch(() => {});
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
