// The search for a case against twips, and the built page against the command.

import { writeFileSync } from "node:fs";
import path from "node:path";

import { cube3x3x3 } from "cubing/puzzles";

import { timed } from "./finder/command.mjs";
import { inPage, inSeconds, oneWorker } from "./finder/page.mjs";

/** @typedef {import("../run.mjs").Bench} Bench */
/** @typedef {import("../run.mjs").Figure} Figure */
/** @typedef {{ name: string, setup: string, generators: string, moves: number }} Case */

const ROUNDS = 5;
const SCRAMBLE = "F2 U' B2 L2 D R2 F' L' U B R' D2 F L2 U' R B' D F2 U";

/** @type {Case[]} */
const DEEP = [
  { name: "T permutation", setup: "F R U' R' U R U R2 F' R U R U' R'", generators: "R U F", moves: 17 },
  { name: "G permutation", setup: "D R' U' R D' U R2 U R' U R U' R U' R2", generators: "R U D", moves: 19 },
  { name: "A permutation", setup: "R2 B2 R F R' B2 R F' R", generators: "U R F D L B", moves: 12 },
];
/** This one goes to the optimal solver. twips would need many minutes. */
const LARGE = { ...DEEP[2], moves: 14 };

/** @param {Case} search */
const nameOf = ({ name, generators, moves }) => `${name} in ${generators}, ${moves} moves`;

/**
 * Writes the 3×3 as twips reads it: corners and edges, and the six faces.
 * @param {Bench} bench
 * @returns {Promise<string>} the file
 */
async function puzzleFile(bench) {
  const { orbits, defaultPattern, moves } = (await cube3x3x3.kpuzzle()).definition;
  /** @type {<T>(byOrbit: Record<string, T>) => Record<string, T>} */
  const withoutCentres = ({ EDGES, CORNERS }) => ({ EDGES, CORNERS });
  const puzzle = {
    name: "3x3x3",
    orbits: orbits.filter(({ orbitName }) => orbitName !== "CENTERS"),
    defaultPattern: withoutCentres(defaultPattern),
    moves: Object.fromEntries([..."URFDLB"].map((face) => [face, withoutCentres(moves[face])])),
  };
  const file = path.join(bench.scratch, "3x3x3.kpuzzle.json");
  writeFileSync(file, JSON.stringify(puzzle));
  return file;
}

/**
 * @param {Bench} bench
 * @param {Case} search
 */
function ours(bench, { setup, generators, moves }) {
  return timed(bench.command(), ["cube", "find", "--threads", 1, "--case", setup, "--generators", generators, "--max-moves", moves]);
}

/**
 * @param {Bench} bench
 * @param {string} puzzle
 * @param {Case} search
 * @returns {Figure}
 */
function againstTwips(bench, puzzle, search) {
  const own = ours(bench, search);
  // Its greatest depth is exclusive, and it stops at the first solution unless asked for more.
  const limits = ["--max-depth", search.moves + 1, "--min-num-solutions", 1_000_000, "--num-threads", 1];
  const peer = timed("twips", ["search", puzzle, "--scramble-alg", search.setup, "--generator-moves", search.generators.replaceAll(" ", ","), ...limits]);
  if (own.results !== peer.results) throw new Error(`${nameOf(search)}: ${own.results} solutions, and twips has ${peer.results}`);
  const ratio = peer.seconds / own.seconds;
  return {
    name: `${nameOf(search)}: ${own.results} solutions`,
    ours: inSeconds(own.seconds),
    peer: `twips: ${inSeconds(peer.seconds)}`,
    target: `${ratio.toFixed(0)}×, at least 20×`,
    met: ratio >= 20,
  };
}

/**
 * The best of interleaved rounds. A search one move shorter has warmed the worker.
 * @param {Bench} bench
 * @param {Case} search
 * @param {number} rounds
 * @returns {Promise<Figure>}
 */
function inChromium(bench, search, rounds) {
  const link = { case: search.setup, generators: search.generators, "max-moves": search.moves - 1, "max-results": 50_000 };
  return bench.inChromium(undefined, async (page, url) => {
    let [native, seconds, bytes] = [Infinity, Infinity, 0];
    for (let round = 0; round < rounds; round++) {
      const [worker, command] = [await inPage(page, url, link, search.moves, 1), ours(bench, search)];
      if (worker.results !== command.results) throw new Error("the page and the command disagree");
      [native, seconds, bytes] = [Math.min(native, command.seconds), Math.min(seconds, worker.seconds), Math.max(bytes, worker.bytes)];
    }
    return oneWorker(nameOf(search), { seconds, bytes }, native);
  });
}

/**
 * The worker's first reply holds the six crosses.
 * @param {Bench} bench
 * @returns {Promise<Figure>}
 */
async function crosses(bench) {
  const link = { case: SCRAMBLE, mask: "cross", "move-set": "outer", "max-moves": 2 };
  const { firstReply } = await bench.inChromium(undefined, (page, url) => inPage(page, url, link, 3, 1));
  const milliseconds = 1000 * firstReply;
  return { name: "Best crosses in six colours, in Chromium", ours: `${milliseconds.toFixed(0)} ms`, target: "under 50 ms", met: milliseconds < 50 };
}

/**
 * @param {Bench} bench
 * @returns {Promise<Figure[]>}
 */
export default async function measure(bench) {
  const puzzle = await puzzleFile(bench);
  const figures = DEEP.map((search) => againstTwips(bench, puzzle, search));
  for (const search of DEEP) figures.push(await inChromium(bench, search, ROUNDS));
  return [...figures, await inChromium(bench, LARGE, 1), await crosses(bench)];
}
