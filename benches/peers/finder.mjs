// The finder against trying sequences at random, and the built page against the native search.

import { inPage, oneWorker, twoWorkers } from "./finder/page.mjs";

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
 * The best of interleaved rounds.
 * @param {Bench} bench
 * @param {Search} search
 * @returns {Promise<Figure[]>}
 */
async function inChromium(bench, search) {
  let [alone, one, two, bytes] = [Infinity, Infinity, Infinity, 0];
  const link = { size: search.size, "max-moves": 4, "max-pieces": search.pieces };
  await bench.inChromium(undefined, async (page, url) => {
    for (let round = 0; round < ROUNDS; round++) {
      const runs = [await inPage(page, url, link, search.moves, 1), await inPage(page, url, link, search.moves, 2)];
      const { classes, seconds } = native(bench, search);
      if (runs.some((run) => run.results !== classes)) throw new Error("the page and the native search disagree");
      [alone, one, two] = [Math.min(alone, seconds), Math.min(one, runs[0].seconds), Math.min(two, runs[1].seconds)];
      bytes = Math.max(bytes, ...runs.map((run) => run.bytes));
    }
  });
  return [oneWorker(nameOf(search), { seconds: one, bytes }, alone), twoWorkers(nameOf(search), two, one, 1.5)];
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
