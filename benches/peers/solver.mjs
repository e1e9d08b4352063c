// The cube solvers beside the npm package `cubing`, each in a worker of a fresh Chromium page.
// A first answer always includes starting the worker, loading its code and building tables. Timed
// from the import, it also includes the code that a library loads into the page.

import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

import { layOutSite } from "./solver/site.mjs";

/** @import { Bench, Figure } from "../run.mjs" */
/** @typedef {["solve" | "shortest", { moves: string, facelets: string }] | ["scramble", number]} Task */
/** @typedef {{ times: number[], sequences: string[], loading: number }} Run */

const SUPERFLIP = "((M' U)4 x y')3";
const WASM_MEMORY = "wasm_bindgen().then(({ memory }) => memory.buffer.byteLength)";
const MEMORY_LIMIT = 200;
const MOVE_LIMITS = { 2: 11, 5: 320, 6: 600, 7: 800 };

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
/** @param {Run[]} runs */
const fromCall = (runs) => median(runs.map(({ times }) => times[0]));
/** @param {Run[]} runs */
const fromImport = (runs) => median(runs.map(({ times, loading }) => loading + times[0]));
/** @param {Run} run */
const lengths = (run) => run.sequences.map((sequence) => sequence.split(" ").length);
/** @param {number} time */
const ms = (time) => `${time.toFixed(time < 20 ? 1 : 0)} ms`;

/**
 * Runs in the page.
 * @param {[string, Task[]]} job the solver's module, and what it is to do
 * @returns {Promise<Run>}
 */
async function perform([module, tasks]) {
  const opened = performance.now();
  const solver = await import(module);
  const loading = performance.now() - opened;
  const [times, sequences] = [/** @type {number[]} */ ([]), /** @type {string[]} */ ([])];
  for (const [call, argument] of tasks) {
    const start = performance.now();
    sequences.push(await solver[call](argument));
    times.push(performance.now() - start);
  }
  return { times, sequences, loading };
}

/**
 * @param {string} name
 * @param {number} ours
 * @param {number} peer
 * @param {number} wanted how many times as fast
 * @returns {Figure}
 */
function race(name, ours, peer, wanted) {
  const target = `${(peer / ours).toFixed(1)}× as fast; at least ${wanted}×`;
  return { name, ours: ms(ours), peer: `cubing ${ms(peer)}`, target, met: peer / ours >= wanted };
}

/**
 * @param {Bench} bench
 * @returns {Promise<Figure[]>}
 */
export default async function measure(bench) {
  const [library, site] = [bench.wasm("worker"), path.join(bench.scratch, "solver")];
  const model = await import(pathToFileURL(path.join(library, "bench_wasm.js")).href);
  model.initSync({ module: readFileSync(path.join(library, "bench_wasm_bg.wasm")) });
  /** @type {(size: number, moves: string) => Task} */
  const toSolve = (size, moves) => ["solve", { moves, facelets: model.scrambled_facelets(size, moves) }];
  await layOutSite(site, path.join(import.meta.dirname, "solver"));

  return bench.inChromium(site, async (page, url) => {
    /** Wasm memory never shrinks, so this is the peak of the last run. */
    const megabytes = async () => Number(await page.workers().at(-1)?.evaluate(WASM_MEMORY)) / 1e6;
    /** @type {(solver: string, tasks: Task[]) => Promise<Run>} */
    const run = async (solver, tasks) => {
      await page.goto(url);
      return page.evaluate(perform, /** @type {[string, Task[]]} */ ([`${url}${solver}.js`, tasks]));
    };
    /** @type {(size: number, count: number) => Task[]} */
    const scrambling = (size, count) => Array(count).fill(["scramble", size]);
    /** @type {(size: number, count: number) => Promise<Task[]>} */
    const solving = async (size, count) => {
      // Above the 4×4 a scramble is random moves; four in a row mix the cube thoroughly.
      const joined = size > 4 ? 4 : 1;
      const { sequences } = await run("cubemate", scrambling(size, count * joined));
      return Array.from({ length: count }, () => toSolve(size, sequences.splice(0, joined).join(" ")));
    };
    /** @type {(tasks: Task[]) => Promise<Run[][]>} each task as a first one: our runs, and the peer's */
    const firstAnswers = async (tasks) => {
      const [ours, peer] = [/** @type {Run[]} */ ([]), /** @type {Run[]} */ ([])];
      for (const task of tasks) {
        ours.push(await run("cubemate", [task]));
        peer.push(await run("cubing", [task]));
      }
      return [ours, peer];
    };
    /** @param {Run} result */
    const warm = (result) => mean(result.times.slice(1));

    const threes = await solving(3, 100);
    const [firstThree, peerFirstThree] = await firstAnswers(threes.slice(0, 9));
    const [peerThree, three] = [await run("cubing", threes), await run("cubemate", threes)];
    const memory = [await megabytes()];
    const [firstFour, peerFirstFour] = await firstAnswers(scrambling(4, 3));
    const [peerFour, four] = [await run("cubing", scrambling(4, 21)), await run("cubemate", scrambling(4, 21))];
    memory.push(await megabytes());
    const [longest, turns] = [Math.max(...lengths(three)), mean(lengths(four))];
    const figures = [
      race("3×3 first answer from the import, median of 9", fromImport(firstThree), fromImport(peerFirstThree), 3),
      race("3×3 first answer from the call, median of 9", fromCall(firstThree), fromCall(peerFirstThree), 3),
      {
        name: "3×3 mean time and longest solution, 100 random states",
        ours: `${ms(warm(three))}, ${longest} moves`,
        peer: `cubing ${ms(warm(peerThree))}, ${Math.max(...lengths(peerThree))} moves`,
        target: "at most 20 moves",
        met: longest <= 20,
      },
      race("4×4 first random-state scramble from the call, median of 3", fromCall(firstFour), fromCall(peerFirstFour), 1),
      race("4×4 mean time of the next 20", warm(four), warm(peerFour), 1),
      {
        name: "4×4 mean outer-block turns",
        ours: turns.toFixed(1),
        peer: `cubing ${mean(lengths(peerFour)).toFixed(1)}`,
        target: "at most 50",
        met: turns <= 50,
      },
    ];

    const nearRuns = [];
    for (const scramble of (await run("cubemate", scrambling(3, 9))).sequences) {
      const moves = scramble.split(" ").slice(0, 11).join(" ");
      nearRuns.push(await run("cubemate", [["shortest", { moves, facelets: model.scrambled_facelets(3, moves) }]]));
    }
    const slowestNear = Math.max(...nearRuns.map(({ times }) => times[0]));
    const isShortest = nearRuns.every((near) => lengths(near)[0] <= 11);
    figures.push({ name: "3×3 of 11 moves, its shortest as a first task, slowest of 9", ours: ms(slowestNear), target: "within a second", met: isShortest && slowestNear <= 1000 });

    /** @type {Task[]} */
    const oneOfEach = [toSolve(3, SUPERFLIP), ["scramble", 4]];
    for (const [size, limit] of Object.entries(MOVE_LIMITS)) {
      const tasks = await solving(Number(size), 20);
      const result = await run("cubemate", tasks);
      const moves = mean(lengths(result));
      const ours = `${moves.toFixed(1)} moves, ${ms(warm(result))}; first ${ms(result.times[0])}`;
      figures.push({ name: `${size}×${size} mean of 20`, ours, target: `at most ${limit} moves`, met: moves <= limit });
      oneOfEach.push(tasks[0]);
    }
    const all = await run("cubemate", oneOfEach);
    memory.push(await megabytes());
    return [
      ...figures,
      { name: "3×3 superflip, as a first answer", ours: `${ms(all.times[0])}, ${lengths(all)[0]} moves`, target: "20 moves", met: lengths(all)[0] === 20 },
      {
        name: "Wasm memory: 3×3, 4×4, and every table at once",
        ours: memory.map((used) => `${used.toFixed(0)} MB`).join(", "),
        target: `at most ${MEMORY_LIMIT} MB`,
        met: memory.every((used) => used <= MEMORY_LIMIT),
      },
    ];
  });
}
