// Parsing and applying moves as wasm against the npm package `cubing`, and the cost of the
// Replay page's frames.

import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

import { Alg } from "cubing/alg";
import { puzzles } from "cubing/puzzles";

/** @typedef {import("../run.mjs").Figure} Figure */
/** @typedef {import("@playwright/test").Page} Page */

const HALF_FRAME_MS = 1000 / 60 / 2;

/**
 * The same face turns on every run.
 * @param {number} count
 * @returns {string}
 */
function randomMoves(count) {
  let state = 2026;
  const next = (/** @type {number} */ below) => (state = (state * 48271) % 2147483647) % below;
  return Array.from({ length: count }, () => "URFDLB"[next(6)] + ["", "'", "2"][next(3)]).join(" ");
}

/**
 * @param {() => unknown} work
 * @returns {number} milliseconds
 */
function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/**
 * @param {import("../run.mjs").Bench} bench
 * @returns {Promise<Figure>}
 */
async function parseAndApply(bench) {
  const folder = bench.wasm("page");
  const wasm = await import(pathToFileURL(path.join(folder, "bench_wasm.js")).href);
  wasm.initSync({ module: readFileSync(path.join(folder, "bench_wasm_bg.wasm")) });
  const puzzle = await puzzles["3x3x3"].kpuzzle();
  const [count, best] = [20_000, { ours: Infinity, peer: Infinity }];
  const text = randomMoves(count);
  if (wasm.apply_sequence(text, 3)?.length !== 54) throw new Error("the moves were not read");
  for (let round = 0; round < 15; round++) {
    best.ours = Math.min(best.ours, timed(() => wasm.apply_sequence(text, 3)));
    best.peer = Math.min(best.peer, timed(() => puzzle.defaultPattern().applyAlg(new Alg(text))));
  }
  const rate = (/** @type {number} */ ms) => `${(count / ms / 1000).toFixed(2)} M moves/s`;
  const ratio = best.peer / best.ours;
  return { name: "Parse and apply 3×3 moves, wasm", ours: rate(best.ours), peer: `cubing ${rate(best.peer)}`, target: `${ratio.toFixed(1)}× (20×)`, met: ratio >= 20 };
}

/**
 * Plays a 7×7 sequence. As shipped, all of the main thread's work is divided by the frames drawn.
 * Reading a pixel back also forces rasterising, and a copy of the canvas, into each frame's time.
 * @param {Page} page
 * @param {string} url
 * @param {"as shipped" | "read back"} mode
 * @returns {Promise<Figure[]>}
 */
async function frames(page, url, mode) {
  await page.addInitScript((mode) => {
    const request = window.requestAnimationFrame;
    window.frameTimes = [];
    window.requestAnimationFrame = (draw) =>
      request((time) => {
        const start = performance.now();
        draw(time);
        if (mode === "read back") document.querySelector("canvas")?.getContext("2d")?.getImageData(0, 0, 1, 1);
        window.frameTimes.push(performance.now() - start);
      });
  }, mode);
  const moves = "3Rw U 2F' 3Dw2 L Bw ";
  await page.goto(`${url}#/cube?${new URLSearchParams({ size: "7", setup: moves.repeat(9), moves: moves.repeat(3), step: "0" })}`);
  await page.getByRole("button", { name: "3D" }).click();
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const busy = async () => 1000 * (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  await page.getByRole("button", { name: "Play", exact: true }).focus();
  const before = await busy();
  // Nothing is looked up meanwhile, as the driver's searches run on the same thread.
  await page.keyboard.press("Enter");
  await page.waitForTimeout(9000);
  const times = (await page.evaluate(() => window.frameTimes.splice(0))).sort((a, b) => a - b);
  const mean = ((await busy()) - before) / times.length;
  await page.getByText("18 / 18").waitFor();
  await page.waitForTimeout(1500);
  const idle = await page.evaluate(() => window.frameTimes.length);
  const [median, slow] = [0.5, 0.95].map((share) => times[Math.floor(times.length * share)]);
  const target = `under ${HALF_FRAME_MS.toFixed(1)} ms`;
  if (mode === "read back") {
    const ours = `${median.toFixed(1)} ms, 95% within ${slow.toFixed(1)} ms`;
    return [{ name: "A frame with rasterising and a read-back forced into it", ours, target, met: slow < HALF_FRAME_MS }];
  }
  return [
    { name: "Main thread for a frame of a turning, scrambled 7×7, mean", ours: `${mean.toFixed(1)} ms`, target, met: mean < HALF_FRAME_MS },
    { name: "Frames drawn in 1.5 s at rest", ours: String(idle), target: "0", met: idle === 0 },
  ];
}

/**
 * @param {Page} page
 * @param {string} url
 * @returns {Promise<Figure>}
 */
async function scrub(page, url) {
  await page.goto(`${url}#/cube`);
  await page.getByTestId("cube-moves").fill(randomMoves(100_000));
  await page.getByText("100,000 / 100,000").waitFor();
  const each = await page.getByTestId("step-slider").evaluate(async (/** @type {HTMLInputElement} */ slider) => {
    const [start, jumps] = [performance.now(), 60];
    for (let jump = 1; jump <= jumps; jump++) {
      slider.value = String((jump * 37_813) % 100_000);
      slider.dispatchEvent(new InputEvent("input", { bubbles: true }));
      await new Promise(requestAnimationFrame);
    }
    return (performance.now() - start) / jumps;
  });
  return { name: "A jump in 100,000 written moves, to the next frame", ours: `${each.toFixed(0)} ms`, target: "under 50 ms", met: each < 50 };
}

/**
 * @param {import("../run.mjs").Bench} bench
 * @returns {Promise<Figure[]>}
 */
export default async function measure(bench) {
  return [
    await parseAndApply(bench),
    ...(await bench.inChromium(undefined, (page, url) => frames(page, url, "as shipped"))),
    ...(await bench.inChromium(undefined, (page, url) => frames(page, url, "read back"))),
    await bench.inChromium(undefined, scrub),
  ];
}
