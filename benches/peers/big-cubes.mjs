// How short the solutions of random big cubes get: in the command, and in a worker in Chromium.
// Every cube has a process or a page of its own, so each makes its own tables.

import { execFileSync } from "node:child_process";
import path from "node:path";

import { layOutSite } from "./solver/site.mjs";

/** @import { Bench, Figure } from "../run.mjs" */

const MOST_MOVES = { 5: 90, 6: 190, 7: 270 };
const CUBES = 6;
const SEED = 2027;
const [NATIVE_SECONDS, PAGE_SECONDS, MOST_MEGABYTES] = [8, 20, 300];
const WASM_MEMORY = "wasm_bindgen().then(({ memory }) => memory.buffer.byteLength)";

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/**
 * Runs in the page.
 * @param {[string, string, number]} job the solver's module, the cube, and the seconds that it has
 * @returns {Promise<{ firstMs: number, first: number, moves: number }>}
 */
async function inPage([module, facelets, seconds]) {
  const started = performance.now();
  const { solve, shorten } = await import(module);
  const first = await solve({ facelets });
  const firstMs = performance.now() - started;
  const shortest = await shorten(facelets, first, 1000 * seconds - firstMs);
  return { firstMs, first: first.split(" ").length, moves: shortest.split(" ").length };
}

/**
 * @param {Bench} bench
 * @returns {Promise<Figure[]>}
 */
export default async function measure(bench) {
  const [command, site] = [bench.command(), path.join(bench.scratch, "solver")];
  /** @type {(...args: string[]) => any[]} */
  const cube = (...args) => execFileSync(command, ["cube", ...args, "--json"], { encoding: "utf8" }).trim().split("\n").map((line) => JSON.parse(line));
  await layOutSite(site, path.join(import.meta.dirname, "solver"));

  return bench.inChromium(site, async (page, url) => {
    const figures = [];
    for (const [size, most] of Object.entries(MOST_MOVES)) {
      // A scramble of these sizes is random moves; four in a row mix the cube thoroughly.
      const scrambles = cube("scramble", `--size=${size}`, `--count=${4 * CUBES}`, `--seed=${SEED}`).map(({ sequence }) => sequence);
      const runs = [];
      while (scrambles.length > 0) {
        const [{ facelets }] = cube("apply", `--size=${size}`, scrambles.splice(0, 4).join(" "));
        const started = performance.now();
        const [{ moves: native }] = cube("solve", `--seconds=${NATIVE_SECONDS}`, facelets);
        const nativeSeconds = (performance.now() - started) / 1000;
        await page.goto(url);
        const run = await page.evaluate(inPage, /** @type {[string, string, number]} */ ([`${url}cubemate.js`, facelets, PAGE_SECONDS]));
        runs.push({ ...run, native, nativeSeconds, megabytes: Number(await page.workers().at(-1)?.evaluate(WASM_MEMORY)) / 1e6 });
      }
      const [native, moves, first, nativeSeconds] = ["native", "moves", "first", "nativeSeconds"].map((name) => mean(runs.map((run) => run[name])));
      const [firstMs, megabytes] = ["firstMs", "megabytes"].map((name) => Math.max(...runs.map((run) => run[name])));
      const [name, target] = [`${size}×${size}, mean of ${CUBES}`, `at most ${most} moves`];
      figures.push(
        { name: `${name}: first answer in Chromium`, ours: `${first.toFixed(1)} moves, in ${firstMs.toFixed(0)} ms at most`, target: "within a second", met: firstMs <= 1000 },
        { name: `${name}: --seconds ${NATIVE_SECONDS}`, ours: `${native.toFixed(1)} moves, in ${nativeSeconds.toFixed(1)} s with tables`, target, met: native <= most },
        { name: `${name}: ${PAGE_SECONDS} s in Chromium`, ours: `${moves.toFixed(1)} moves, ${megabytes.toFixed(0)} MB`, target: `${target} and ${MOST_MEGABYTES} MB`, met: moves <= most && megabytes <= MOST_MEGABYTES },
      );
    }
    return figures;
  });
}
