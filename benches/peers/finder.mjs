// The finder against trying sequences at random, and the built page against the native search.

/** @typedef {import("../run.mjs").Bench} Bench */
/** @typedef {import("../run.mjs").Figure} Figure */
/** @typedef {{ size: number, moves: number, pieces: number }} Search */

const BASELINE_SECONDS = 10;
/** The baseline may go past the finder's length, where chance finds more; all its classes count. */
const BASELINE_MOVES = 12;
const ROUNDS = 3;

/** @type {Search[]} */
const AGAINST_CHANCE = [{ size: 3, moves: 8, pieces: 4 }, { size: 4, moves: 8, pieces: 3 }];
/** @type {Search[]} */
const IN_CHROMIUM = [{ size: 3, moves: 10, pieces: 4 }, { size: 4, moves: 9, pieces: 4 }];

/** @param {Search} search */
const nameOf = ({ size, moves, pieces }) => `${size}×${size}, ${moves} moves, ${pieces} pieces`;

/**
 * @param {Bench} bench
 * @param {Search} search
 * @returns {{ classes: number, seconds: number }} on one thread, in CPU time
 */
function native(bench, { size, moves, pieces }) {
  return bench.native("finder", "search", ...[size, moves, pieces].map(String));
}

/**
 * @param {Bench} bench
 * @param {Search} search
 * @returns {Figure}
 */
function againstChance(bench, search) {
  const ours = native(bench, search);
  const chance = bench.native("finder", "random", ...[search.size, BASELINE_MOVES, search.pieces, BASELINE_SECONDS].map(String));
  const ratio = ours.classes / ours.seconds / (chance.classes / chance.seconds);
  const pace = (chance.sequences / chance.seconds / 1e6).toFixed(1);
  return {
    name: `Classes a CPU-second: ${nameOf(search)}`,
    ours: `${ours.classes} in ${ours.seconds.toFixed(3)} s`,
    peer: `random rows and columns, ${pace} million a second: ${chance.classes} in ${chance.seconds.toFixed(0)} s`,
    target: `${ratio.toFixed(0)}×, at least 40×`,
    met: ratio >= 40,
  };
}

/**
 * Runs in the page before the app. It sets the number of cores, times each search from its first
 * request to its last reply, and has each worker note its wasm memory.
 * @param {number} cores
 */
function instrument(cores) {
  Object.defineProperty(navigator, "hardwareConcurrency", { value: cores });
  const clock = { started: 0, ended: 0 };
  Object.assign(globalThis, { clock });
  document.addEventListener("submit", () => (clock.started = performance.now()), true);
  globalThis.Worker = class extends Worker {
    /** @param {string} script */
    constructor(script) {
      super(script);
      this.addEventListener("message", () => (clock.ended = performance.now()));
    }
  };
}

/**
 * The bytes of a worker's wasm memory, which never shrinks.
 * @param {import("@playwright/test").Worker} worker
 * @returns {Promise<number>}
 */
const memoryOf = (worker) => worker.evaluate("wasm_bindgen().then((exports) => exports.memory.buffer.byteLength)");

/**
 * Opens the search by its link, which runs it, then times a press of Search.
 * @param {import("@playwright/test").Page} opener
 * @param {string} url
 * @param {Search} search
 * @param {number} cores
 * @returns {Promise<{ classes: number, seconds: number, bytes: number }>}
 */
async function inPage(opener, url, { size, moves, pieces }, cores) {
  const page = await /** @type {import("@playwright/test").Browser} */ (opener.context().browser()).newPage({ serviceWorkers: "block" });
  await page.addInitScript(instrument, cores);
  const finished = () => page.getByTestId("find-standing").getByText("Finished").waitFor({ timeout: 120_000 });
  await page.goto(`${url}#/cube/find?size=${size}&max-moves=4&max-pieces=${pieces}`);
  await finished();
  await page.getByLabel("Most moves").fill(String(moves));
  await page.getByRole("button", { name: "Search" }).click();
  await page.getByTestId("find-standing").getByText(`Complete up to ${moves} moves`).waitFor({ timeout: 120_000 });
  await finished();
  const seconds = await page.evaluate("(clock.ended - clock.started) / 1000");
  const classes = parseInt((await page.getByTestId("find-count").innerText()).replace(",", ""));
  const sizes = await Promise.all(page.workers().map(memoryOf));
  await page.close();
  if (sizes.length !== cores) throw new Error(`${cores} workers were expected, and ${sizes.length} ran`);
  return { classes, seconds, bytes: Math.max(...sizes) };
}

/**
 * The best of interleaved rounds.
 * @param {Bench} bench
 * @param {Search} search
 * @returns {Promise<Figure[]>}
 */
async function inChromium(bench, search) {
  let [alone, one, two, bytes] = [Infinity, Infinity, Infinity, 0];
  await bench.inChromium(undefined, async (page, url) => {
    for (let round = 0; round < ROUNDS; round++) {
      const runs = [await inPage(page, url, search, 1), await inPage(page, url, search, 2)];
      const { classes, seconds } = native(bench, search);
      if (runs.some((run) => run.classes !== classes)) throw new Error("the page and the native search disagree");
      [alone, one, two] = [Math.min(alone, seconds), Math.min(one, runs[0].seconds), Math.min(two, runs[1].seconds)];
      bytes = Math.max(bytes, ...runs.map((run) => run.bytes));
    }
  });
  const [name, inSeconds] = [nameOf(search), (/** @type {number} */ time) => `${time.toFixed(2)} s`];
  return [
    {
      name: `One worker: ${name}`,
      ours: inSeconds(one),
      peer: `native thread: ${inSeconds(alone)}`,
      target: `${(one / alone).toFixed(2)}× the time, at most 2×`,
      met: one <= 2 * alone,
    },
    {
      name: `Two workers: ${name}`,
      ours: inSeconds(two),
      peer: `one worker: ${inSeconds(one)}`,
      target: `${(one / two).toFixed(2)}× the speed, at least 1.5×`,
      met: one >= 1.5 * two,
    },
    { name: `Memory of a worker: ${name}`, ours: `${Math.ceil(bytes / 1e6)} MB`, target: "at most 500 MB", met: bytes <= 500e6 },
  ];
}

/**
 * @param {Bench} bench
 * @returns {Promise<Figure[]>}
 */
export default async function measure(bench) {
  const figures = AGAINST_CHANCE.map((search) => againstChance(bench, search));
  for (const search of IN_CHROMIUM) figures.push(...(await inChromium(bench, search)));
  return figures;
}
