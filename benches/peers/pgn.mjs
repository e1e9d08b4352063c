// Importing PGN with the page's build settings, against chess.js; and a large file in the page.

import { readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

import { Chess } from "chess.js";

import { exposeMemory, watchPauses } from "./page/probes.mjs";

/** @typedef {import("../run.mjs").Figure} Figure */
/** @typedef {{ pgn_sample: (games: number) => string, pgn_import: (file: string) => number }} Reader */

const ROUNDS = 5;

/** @param {number} value */
const count = (value) => Math.round(value).toLocaleString("en");

/**
 * @param {string} folder
 * @param {string} name each name gives an instance with a memory of its own
 * @returns {Promise<{ reader: Reader, memory: WebAssembly.Memory }>}
 */
async function instance(folder, name) {
  const reader = await import(`${pathToFileURL(path.join(folder, "bench_wasm.js"))}?pgn-${name}`);
  const { memory } = reader.initSync({ module: readFileSync(path.join(folder, "bench_wasm_bg.wasm")) });
  return { reader, memory };
}

/**
 * Runs each piece of work in turn, several times over, and keeps the best time of each.
 * @param {(() => unknown)[]} works
 * @returns {number[]} seconds
 */
function bestTimes(works) {
  const best = works.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    works.forEach((work, index) => {
      const start = performance.now();
      work();
      best[index] = Math.min(best[index], (performance.now() - start) / 1000);
    });
  }
  return best;
}

/**
 * @param {Reader} reader
 * @returns {Figure}
 */
function againstChessJs(reader) {
  const file = reader.pgn_sample(100);
  const games = file.split(/\n(?=\[Event )/);
  const load = (/** @type {string} */ pgn) => {
    const chess = new Chess();
    chess.loadPgn(pgn);
    return chess;
  };
  const plies = games.reduce((sum, pgn) => sum + load(pgn).history().length, 0);
  if (reader.pgn_import(file) !== plies) throw new Error("the two readers disagree on the number of plies");
  // Ours reads the file many times a round, so that both are timed over a like stretch.
  const repeats = 50;
  const [ours, theirs] = bestTimes([
    () => Array.from({ length: repeats }, () => reader.pgn_import(file)),
    () => games.forEach(load),
  ]);
  const ratio = (theirs * repeats) / ours;
  return {
    name: "Validated PGN import, wasm",
    ours: `${count((plies * repeats) / ours)} plies/s`,
    peer: `chess.js: ${count(plies / theirs)} plies/s`,
    target: `${ratio.toFixed(0)}× (at least 50×)`,
    met: ratio >= 50,
  };
}

/**
 * @param {string} folder
 * @param {string} small
 * @returns {Promise<Figure[]>}
 */
async function scaling(folder, small) {
  const { reader, memory } = await instance(folder, "scaling");
  const large = small.repeat(10);
  const [shortTime, longTime] = bestTimes([() => reader.pgn_import(small), () => reader.pgn_import(large)]);
  const [ratio, growth] = [longTime / shortTime, memory.buffer.byteLength / large.length];
  const megabytes = (/** @type {number} */ bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
  return [
    {
      name: `Importing ${megabytes(large.length)} against ${megabytes(small.length)}`,
      ours: `${count(longTime * 1000)} ms against ${count(shortTime * 1000)} ms`,
      target: `${ratio.toFixed(1)}× (about 10×)`,
      met: ratio < 12.5,
    },
    {
      name: `All wasm memory after importing ${megabytes(large.length)}`,
      ours: megabytes(memory.buffer.byteLength),
      target: `${growth.toFixed(2)}× the file (under 3×)`,
      met: growth < 3,
    },
  ];
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} url
 * @param {string} file
 * @returns {Promise<Figure[]>}
 */
async function inThePage(page, url, file) {
  await page.addInitScript(exposeMemory);
  await page.goto(`${url}#/chess`);
  await page.getByTestId("chess-import").waitFor();
  await page.evaluate(watchPauses);
  const start = performance.now();
  await page.getByLabel("Open file").setInputFiles(file);
  await page.getByTestId("game-count").filter({ hasText: "50,000 games" }).waitFor({ timeout: 120_000 });
  const seconds = (performance.now() - start) / 1000;
  await page.getByLabel("Sort by").selectOption("White");
  await page.getByLabel("Search games").fill("number 77");
  await page.getByTestId("game-count").filter({ hasText: " of " }).waitFor();
  await page.waitForTimeout(100);
  const [bytes, pause] = await page.evaluate(() => [
    Reflect.get(globalThis, "wasmMemory").buffer.byteLength,
    Reflect.get(globalThis, "longestPause"),
  ]);
  const { size } = statSync(file);
  return [
    {
      name: `Opening, sorting and searching 50,000 games (${count(size / 1e6)} MB) in the page`,
      ours: `open in ${seconds.toFixed(1)} s`,
      target: `longest pause ${count(pause)} ms (under 250 ms)`,
      met: pause < 250,
    },
    {
      name: "The page's wasm memory with that file open",
      ours: `${count(bytes / 1e6)} MB`,
      target: `${(bytes / size).toFixed(2)}× the file (under 3×)`,
      met: bytes < 3 * size,
    },
  ];
}

/**
 * @param {import("../run.mjs").Bench} bench
 * @returns {Promise<Figure[]>}
 */
export default async function measure(bench) {
  const folder = bench.wasm("page");
  const { reader } = await instance(folder, "speed");
  const file = path.join(bench.scratch, "games.pgn");
  writeFileSync(file, reader.pgn_sample(5000).repeat(10));
  return [
    againstChessJs(reader),
    ...(await scaling(folder, reader.pgn_sample(1500))),
    ...(await bench.inChromium(undefined, (page, url) => inThePage(page, url, file))),
  ];
}
