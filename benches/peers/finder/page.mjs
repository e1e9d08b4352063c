// Times a search in the built Find page.

/** @typedef {import("../../run.mjs").Figure} Figure */
/** @typedef {{ results: number, seconds: number, firstReply: number, bytes: number }} Timed */

const PATIENCE = 600_000;

/** @param {number} time */
export const inSeconds = (time) => `${time.toFixed(2)} s`;

/**
 * Runs in the page before the app. It sets the number of cores, times each search from the press of
 * Search to its workers' replies, and keeps the workers so that their memory can be read.
 * @param {number} cores
 */
function instrument(cores) {
  Object.defineProperty(navigator, "hardwareConcurrency", { value: cores });
  const clock = { started: 0, first: 0, ended: 0 };
  Object.assign(globalThis, { clock });
  document.addEventListener("submit", () => Object.assign(clock, { started: performance.now(), first: 0 }), true);
  globalThis.Worker = class extends Worker {
    /** @param {string} script */
    constructor(script) {
      super(script);
      this.addEventListener("message", () => {
        clock.ended = performance.now();
        clock.first ||= clock.ended;
      });
    }

    terminate() {}
  };
}

/**
 * The bytes of a worker's wasm memory, which never shrinks.
 * @param {import("@playwright/test").Worker} worker
 * @returns {Promise<number>}
 */
const memoryOf = (worker) => worker.evaluate("wasm_bindgen().then((exports) => exports.memory.buffer.byteLength)");

/**
 * Opens a link, which runs a shorter search, then times a press of Search for `moves`.
 * @param {import("@playwright/test").Page} opener
 * @param {string} url
 * @param {Record<string, string | number>} link
 * @param {number} moves
 * @param {number} cores
 * @returns {Promise<Timed>}
 */
export async function inPage(opener, url, link, moves, cores) {
  const page = await /** @type {import("@playwright/test").Browser} */ (opener.context().browser()).newPage({ serviceWorkers: "block" });
  await page.addInitScript(instrument, cores);
  const standing = page.getByTestId("find-standing");
  const parameters = new URLSearchParams(Object.entries(link).map(([name, value]) => [name, String(value)]));
  await page.goto(`${url}#/cube/find?${parameters}`);
  await standing.getByText("Finished").waitFor({ timeout: PATIENCE });
  await page.getByLabel("Most moves").fill(String(moves));
  await page.getByRole("button", { name: "Search" }).click();
  await standing.getByText(new RegExp(`Finished.*Complete up to ${moves} moves`)).waitFor({ timeout: PATIENCE });
  const [firstReply, seconds] = await page.evaluate("[clock.first, clock.ended].map((time) => (time - clock.started) / 1000)");
  const results = parseInt((await page.getByTestId("find-count").innerText()).replace(",", ""));
  const sizes = await Promise.all(page.workers().map(memoryOf));
  await page.close();
  if (sizes.length !== cores) throw new Error(`${cores} workers were expected, and ${sizes.length} ran`);
  return { results, seconds, firstReply, bytes: Math.max(...sizes) };
}

/**
 * @param {string} name
 * @param {{ seconds: number, bytes: number }} worker
 * @param {number} native seconds
 * @returns {Figure}
 */
export function oneWorker(name, { seconds, bytes }, native) {
  return {
    name: `One worker: ${name}`,
    ours: `${inSeconds(seconds)}, ${Math.ceil(bytes / 1e6)} MB`,
    peer: `native thread: ${inSeconds(native)}`,
    target: `${(seconds / native).toFixed(2)}× the time, at most 1.5× and 500 MB`,
    met: seconds <= 1.5 * native && bytes <= 500e6,
  };
}

/**
 * @param {string} name
 * @param {number} two seconds
 * @param {number} one seconds
 * @param {number} wanted the ratio
 * @returns {Figure}
 */
export function twoWorkers(name, two, one, wanted) {
  return {
    name: `Two workers: ${name}`,
    ours: inSeconds(two),
    peer: `one worker: ${inSeconds(one)}`,
    target: `${(one / two).toFixed(2)}× the speed, at least ${wanted}×`,
    met: one >= wanted * two,
  };
}
