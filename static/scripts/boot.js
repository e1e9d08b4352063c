// All that must work without the wasm: the theme and language before the first paint, loading
// the app, recovering from its crash, and offering a new release.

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

/**
 * @param {string} name
 * @returns {unknown}
 */
function setting(name) {
  try {
    return JSON.parse(localStorage.getItem(`cubemate.setting.${name}`) ?? "{}").data;
  } catch {
    // The app reports blocked storage and damaged settings once it runs.
    return undefined;
  }
}

/** @returns {void} */
function applyTheme() {
  const chosen = setting("theme");
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  document.documentElement.dataset.theme = chosen === "dark" || chosen === "light" ? chosen : system;
}

/** @returns {HTMLMetaElement[]} a tag for each language, with the messages of its boot.ftl */
function languageTags() {
  return [.../** @type {NodeListOf<HTMLMetaElement>} */ (document.querySelectorAll("meta[name=cubemate-language]"))];
}

/**
 * @param {unknown} chosen the setting
 * @returns {string} that, or else the first of the browser's languages that the site has
 */
function chooseLanguage(chosen) {
  const known = languageTags().map(({ lang }) => lang);
  const wanted = [String(chosen), ...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]])];
  return wanted.find((tag) => known.includes(tag)) ?? "en";
}

/**
 * @param {string} language
 * @returns {string} the language with the user's region, which decides how dates and numbers look
 */
// eslint-disable-next-line no-unused-vars -- The app calls it.
function localeOf(language) {
  return navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language;
}

/**
 * @param {string} id
 * @returns {string}
 */
function message(id) {
  const tag = languageTags().find(({ lang }) => lang === document.documentElement.lang);
  return tag?.getAttribute(`data-${id}`) ?? "";
}

/**
 * @param {string} language
 * @returns {void}
 */
function applyLanguage(language) {
  document.documentElement.lang = language;
  for (const holder of document.querySelectorAll("[data-message]")) {
    holder.textContent = message(holder.getAttribute("data-message") ?? "");
  }
  element("recovery-input").setAttribute("aria-label", message("boot-input"));
}

/**
 * Downloads that begin beside that of the wasm, by address, until the app asks for them.
 * @type {Map<string, Promise<Response>>}
 */
const earlyDownloads = new Map();

/**
 * @param {URL} address
 * @returns {void}
 */
function beginDownload(address) {
  const response = fetch(address);
  // Whoever asks for it reports the failure.
  response.catch(() => {});
  earlyDownloads.set(address.href, response);
}

/**
 * @param {URL} address
 * @returns {Promise<Response>}
 */
function download(address) {
  const early = earlyDownloads.get(address.href);
  earlyDownloads.delete(address.href);
  return early ?? fetch(address);
}

/**
 * @param {string} name
 * @returns {URL}
 */
function dataAddress(name) {
  return new URL(meta(`cubemate-data-${name}`)?.content ?? "", location.href);
}

/**
 * @param {string} name
 * @returns {Promise<ArrayBuffer | null>}
 */
// eslint-disable-next-line no-unused-vars -- The app calls it.
function fetchData(name) {
  return download(dataAddress(name)).then((response) => (response.ok ? response.arrayBuffer() : null)).catch(() => null);
}

/** @type {Map<HTMLLinkElement, Promise<boolean>>} */
const styleDownloads = new Map();

/**
 * Fetches the sheets that are named in a page's path. After a failure, the next call tries again.
 * @param {string} path such as `cube/learn`
 * @returns {Promise<boolean>} whether all have come
 */
async function loadStyles(path) {
  const links = /** @type {NodeListOf<HTMLLinkElement>} */ (document.querySelectorAll("link[data-for]"));
  const downloads = [...links].filter(({ dataset }) => path.split("/").includes(dataset.for ?? "")).map((link) => {
    const begun = styleDownloads.get(link) ?? new Promise((resolve) => {
      link.onload = () => resolve(true);
      link.onerror = () => {
        styleDownloads.delete(link);
        link.removeAttribute("href");
        resolve(false);
      };
      link.href = link.dataset.href ?? "";
    });
    styleDownloads.set(link, begun);
    return begun;
  });
  return (await Promise.all(downloads)).every(Boolean);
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
  const status = document.getElementById("splash-message");
  if (status) status.textContent = message(error instanceof WebAssembly.CompileError ? "boot-old-browser" : "boot-not-loaded");
}

/** @returns {Promise<void>} */
async function startApp() {
  const language = chooseLanguage(setting("language"));
  applyLanguage(language);
  const hasWasm = typeof WebAssembly === "object";
  element("splash-message").textContent = message(hasWasm ? "boot-loading" : "boot-no-wasm");
  if (!hasWasm) return;
  const { script = "", wasm = "" } = meta("cubemate-page")?.dataset ?? {};
  const scriptAddress = new URL(script, location.href);
  // Nothing waits for the script that would ask for it, since each round trip delays the first visit.
  const downloads = Promise.all([import(scriptAddress.href), fetch(wasm)]);
  loadStyles(location.hash.slice(2).split("?")[0]);
  const section = /^#\/(cube|chess)\b(?!\/learn)/.exec(location.hash)?.[1];
  beginDownload(dataAddress(section ? `words-${language}-${section}` : `words-${language}`));
  if (!location.hash.startsWith("#/chess")) beginDownload(dataAddress("algorithms"));
  if (/^#\/cube\/?(\?|$)/.test(location.hash)) {
    for (const file of meta("cubemate-replay")?.content.split(" ") ?? []) beginDownload(new URL(file, scriptAddress));
  }
  await downloads.then(([app, code]) => app.default({ module_or_path: code })).catch(showLoadFailure);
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
