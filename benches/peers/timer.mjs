// The built Timer page with a very long session: importing it, opening it, and adding a solve.

import { writeFileSync } from "node:fs";
import path from "node:path";

import { csTimerFile } from "./storage/cstimer.mjs";

const SOLVES = Number(process.env.CUBEMATE_BENCH_SOLVES ?? 100_000);
const [OPENINGS, ADDITIONS] = [5, 21];
const [IMPORT_LIMIT_MS, OPEN_LIMIT_MS, ADD_LIMIT_MS] = [10_000, 1000, 16];

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Runs in the page from its start, and notes when the list of solves first has a count.
 * @returns {void}
 */
function noteOpening() {
  window.openedAt = (async () => {
    while (!document.querySelector("[data-testid=timer-solves][data-count]")) await new Promise(requestAnimationFrame);
    return performance.now();
  })();
}

/**
 * Runs in the page: times solves by key, each from the stopping key until the page is laid out.
 * @param {number} count
 * @returns {Promise<number[]>} milliseconds
 */
async function addSolves(count) {
  const find = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.querySelector(`[data-testid=${id}]`));
  const space = (/** @type {string} */ type) => document.body.dispatchEvent(new KeyboardEvent(type, { key: " ", bubbles: true }));
  const until = async (/** @type {() => unknown} */ isSo) => {
    while (!isSo()) await new Promise(requestAnimationFrame);
  };
  const times = [];
  while (times.length < count) {
    await until(() => find("timer-scramble").textContent);
    space("keydown");
    await until(() => find("timer").dataset.state === "ready");
    space("keyup");
    await new Promise((resolve) => setTimeout(resolve, 100 + times.length));
    const listed = new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(find("timer-solves"), { attributeFilter: ["data-count"] });
    });
    const start = performance.now();
    space("keydown");
    await listed;
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
    space("keyup");
  }
  return times;
}

/**
 * @param {import("../run.mjs").Bench} bench
 * @returns {Promise<import("../run.mjs").Figure[]>}
 */
export default function measure(bench) {
  const [file, text] = [path.join(bench.scratch, "cstimer.txt"), csTimerFile(SOLVES)];
  writeFileSync(file, text);
  return bench.inChromium(undefined, async (page, url) => {
    page.setDefaultTimeout(120_000);
    await page.addInitScript(noteOpening);
    await page.goto(`${url}#/cube/timer`);
    async function openAndAdd() {
      const openings = [];
      while (openings.length < OPENINGS) {
        await page.reload();
        openings.push(await page.evaluate(() => window.openedAt));
      }
      return [median(openings), median(await page.evaluate(addSolves, ADDITIONS))];
    }
    const [openEmpty, addShort] = await openAndAdd();

    const parsing = await page.evaluate((json) => {
      const start = performance.now();
      JSON.parse(json);
      return performance.now() - start;
    }, text);
    const start = performance.now();
    await page.getByLabel("Import", { exact: true }).setInputFiles(file);
    await page.getByRole("button", { name: /^Import [\d,]+ solves$/ }).click();
    await page.getByRole("progressbar").waitFor();
    await page.locator(`[data-testid=timer-solves][data-count="${SOLVES}"]`).waitFor();
    const importing = performance.now() - start;
    const [open, add] = await openAndAdd();

    /** @type {(name: string, ms: number, peer: string, peerMs: number, limit: number) => import("../run.mjs").Figure} */
    const figure = (name, ms, peer, peerMs, limit) => ({
      name,
      ours: `${ms.toFixed(1)} ms`,
      peer: `${peer}: ${peerMs.toFixed(1)} ms`,
      target: `${(ms / peerMs).toFixed(1)}× the peer; under ${limit.toLocaleString("en")} ms`,
      met: ms < limit,
    });
    const solves = `${SOLVES.toLocaleString("en")} solves`;
    return [
      figure(`Importing ${solves}: preview, storing and showing them`, importing, "JSON.parse of the file", parsing, IMPORT_LIMIT_MS),
      figure(`From a reload until ${solves} are on show, median`, open, "no solves", openEmpty, OPEN_LIMIT_MS),
      figure(`Adding a solve to ${solves}, median on the main thread`, add, "a new session", addShort, ADD_LIMIT_MS),
    ];
  });
}
