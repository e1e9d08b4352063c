// Times one wasm solver under Node, on one thread, in a process of its own.
// Arguments: "cubemate" and the built site, or "cubeopt" and its folder; then the cubes as JSON.

import path from "node:path";
import { pathToFileURL } from "node:url";

import { startWorker } from "../../../scripts/lib/site-worker.mjs";

/** @typedef {{ facelets: string, scramble: string }} Cube */
/** @typedef {{ makeTable: () => Promise<unknown>, solve: (cube: Cube) => Promise<string> }} Solver */

const AFTER_U = "UUUUUUUUUBBBRRRRRRRRRFFFFFFDDDDDDDDDFFFLLLLLLLLLBBBBBB";

/**
 * It is told of no solution and no bound beforehand.
 * @param {string} site
 * @returns {Promise<Solver>}
 */
async function cubemate(site) {
  let [answer, requests] = [(/** @type {string} */ moves) => void moves, 0];
  const post = await startWorker(site, "cube-worker.js", (reply) => reply.Reached?.[1].forEach(answer));
  /** @type {(cube: string) => Promise<string>} */
  const search = (cube) =>
    new Promise((resolve) => {
      answer = resolve;
      const request = { cube, table: "Large", lengths: { start: 0, end: 21 }, wanted: "One", share: { part: 0, parts: 1 } };
      setImmediate(post, [++requests, "prove", JSON.stringify({ Search: request })]);
    });
  return { makeTable: () => search(AFTER_U), solve: ({ facelets }) => search(facelets) };
}

/**
 * @param {string} folder
 * @returns {Promise<Solver>}
 */
async function cubeopt(folder) {
  Object.defineProperty(globalThis, "navigator", { value: { hardwareConcurrency: 1 } });
  const { default: create } = await import(pathToFileURL(path.join(folder, "cube48opt3.mjs")).href);
  let solution = "";
  const solver = await create({ print: (/** @type {string} */ line) => (solution = line.split("Solution found!:")[1] ?? solution) });
  return {
    makeTable: async () => solver.init(1, 1),
    async solve({ scramble }) {
      solver.solve_scramble(scramble, 1, 1, 1);
      return solution;
    },
  };
}

/**
 * @template T
 * @param {() => Promise<T>} work
 * @returns {Promise<[T, number]>} with its seconds of CPU
 */
async function timed(work) {
  const before = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1e6];
}

const [name, folder, cubes] = process.argv.slice(2);
const solver = await (name === "cubemate" ? cubemate : cubeopt)(folder);
const [, table] = await timed(solver.makeTable);
const answers = [];
for (const cube of JSON.parse(cubes)) {
  const [solution, seconds] = await timed(() => solver.solve(cube));
  answers.push({ moves: solution.trim().split(/\s+/).length, seconds });
}
// Each solver has something that would keep Node running.
process.stdout.write(JSON.stringify({ table, answers, megabytes: process.memoryUsage.rss() / 1e6 }), () => process.exit());
