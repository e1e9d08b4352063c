// The explorer over 50,000 games in the built page, against replaying them with chess.js.

import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

import { Chess } from "chess.js";

import { exposeMemory, watchPauses } from "./page/probes.mjs";

/** @typedef {import("../run.mjs").Figure} Figure */

const GAMES = 50_000;
/** chess.js replays this many, and its time is scaled up. */
const PEER_GAMES = 200;

/**
 * Steps between the first move and the start, which every game has and so is the slowest position.
 * @returns {Promise<number>} the median milliseconds until the start's answer is laid out
 */
async function answerTime() {
  const slider = /** @type {HTMLInputElement} */ (document.querySelector("[data-testid=step-slider]"));
  const times = [];
  for (let index = 1; index <= 60; index += 1) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    const count = /** @type {HTMLElement} */ (document.querySelector("[data-testid=explorer-count]"));
    const start = performance.now();
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(count, { characterData: true, childList: true, subtree: true });
      slider.value = String(index % 2);
      slider.dispatchEvent(new InputEvent("input", { bubbles: true }));
    });
    document.body.getBoundingClientRect();
    if (index % 2 === 0) times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[times.length / 2];
}

/**
 * @param {string} text
 * @returns {number} the seconds that chess.js would take to load all the games, with no index
 */
function peerSeconds(text) {
  const games = text.split(/\n(?=\[Event )/, PEER_GAMES);
  const start = performance.now();
  games.forEach((pgn) => new Chess().loadPgn(pgn));
  return ((performance.now() - start) / 1000) * (GAMES / PEER_GAMES);
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} url
 * @param {string} file
 * @returns {Promise<Figure[]>}
 */
async function inThePage(page, url, file) {
  await page.addInitScript(exposeMemory);
  await page.context().route(/chess-worker[^/]*\.js/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${exposeMemory})();${await response.text()}` });
  });
  await page.goto(`${url}#/chess`);
  await page.getByLabel("Open file").setInputFiles(file);
  const all = `${GAMES.toLocaleString("en")} games`;
  await page.getByTestId("game-count").filter({ hasText: all }).waitFor({ timeout: 120_000 });
  await page.evaluate(watchPauses);

  const start = performance.now();
  await page.getByRole("button", { name: "Explorer" }).click();
  await page.getByTestId("explorer-count").filter({ hasText: all }).waitFor({ timeout: 300_000 });
  const seconds = (performance.now() - start) / 1000;
  const pause = await page.evaluate(() => Reflect.get(globalThis, "longestPause"));
  const memory = () => Reflect.get(globalThis, "wasmMemory").buffer.byteLength;
  const sizes = await Promise.all([page.evaluate(memory), ...page.workers().map((worker) => worker.evaluate(memory))]);
  const megabytes = sizes.reduce((sum, bytes) => sum + bytes) / 1e6;
  const answer = await page.evaluate(answerTime);
  const peer = peerSeconds(readFileSync(file, "utf8"));
  return [
    {
      name: `Indexing ${all} of 80 plies, to their ends`,
      ours: `${seconds.toFixed(1)} s`,
      peer: `chess.js, only replaying: ${peer.toFixed(0)} s`,
      target: `${(peer / seconds).toFixed(0)}× (under 10 s)`,
      met: seconds < 10,
    },
    { name: "The longest pause meanwhile", ours: `${pause.toFixed(0)} ms`, target: "under 250 ms", met: pause < 250 },
    { name: "Wasm memory of the page and its workers", ours: `${megabytes.toFixed(0)} MB`, target: "under 300 MB", met: megabytes < 300 },
    { name: "A step to the start, until the explorer's answer is laid out, median", ours: `${answer.toFixed(1)} ms`, target: "16 ms", met: answer <= 16 },
  ];
}

/**
 * @param {import("../run.mjs").Bench} bench
 * @returns {Promise<Figure[]>}
 */
export default async function measure(bench) {
  const folder = bench.wasm("page");
  const sampler = await import(`${pathToFileURL(path.join(folder, "bench_wasm.js"))}?explorer`);
  sampler.initSync({ module: readFileSync(path.join(folder, "bench_wasm_bg.wasm")) });
  const file = path.join(bench.scratch, "explored.pgn");
  writeFileSync(file, sampler.pgn_sample(GAMES));
  return bench.inChromium(undefined, (page, url) => inThePage(page, url, file));
}
