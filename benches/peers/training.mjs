// Reviewing a collection in the built Train page, against the command on one thread; and importing
// the largest file of puzzles that the page takes.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import { watchPauses } from "./page/probes.mjs";

/** @typedef {import("../run.mjs").Figure} Figure */
/** @typedef {import("@playwright/test").Page} Page */

/** Twenty games of 80 plies between the engine's levels 4 and 5, which err as club players do. */
const GAMES = "benches/workloads/club-games.pgn";
const FILE_BYTES = 99_000_000;

const button = (/** @type {Page} */ page, /** @type {string} */ name) => page.getByRole("button", { name, exact: true });

/**
 * @param {Page} page
 * @param {() => Promise<unknown>} work
 * @returns {Promise<[number, number]>} its seconds, and the page's longest pause in milliseconds
 */
async function timed(page, work) {
  await page.evaluate(watchPauses);
  const start = performance.now();
  await work();
  return [(performance.now() - start) / 1000, await page.evaluate(() => Reflect.get(globalThis, "longestPause"))];
}

/**
 * @param {Page} page
 * @param {string} url
 * @param {string} command
 * @returns {Promise<Figure[]>}
 */
async function review(page, url, command) {
  const start = performance.now();
  execFileSync(command, ["chess", "mistakes", "--file", GAMES]);
  const native = (performance.now() - start) / 1000;

  await page.goto(`${url}#/chess/train?tab=mistakes`);
  await button(page, "Add a file").click();
  await page.getByLabel("Open file").setInputFiles(GAMES);
  await page.getByLabel("You are").waitFor();
  const [seconds, pause] = await timed(page, async () => {
    await page.getByLabel("You are").selectOption("Both sides of every game");
    await page.getByText("20 of 20 games reviewed").waitFor({ timeout: 600_000 });
  });
  return [
    {
      name: "Reviewing 20 games of 80 plies, both sides",
      ours: `${seconds.toFixed(0)} s`,
      peer: `native thread: ${native.toFixed(0)} s`,
      target: `${(seconds / native).toFixed(2)}× the time; under 180 s`,
      met: seconds < 180,
    },
    { name: "The longest pause meanwhile", ours: `${pause.toFixed(0)} ms`, target: "under 250 ms", met: pause < 250 },
  ];
}

/**
 * @param {Page} page
 * @param {string} url
 * @param {string} scratch
 * @returns {Promise<Figure>}
 */
async function importing(page, url, scratch) {
  const [header, ...rows] = readFileSync("static/data/puzzles.csv", "utf8").trim().split("\n");
  // Padded to the length of lichess's rows, which have more columns.
  const block = rows.map((row) => `${row},`.padEnd(180, "x")).join("\n");
  const [file, copies] = [path.join(scratch, "puzzles.csv"), Math.floor(FILE_BYTES / (block.length + 1))];
  writeFileSync(file, `${header},Other\n${Array(copies).fill(block).join("\n")}`);
  const all = `${(copies * rows.length).toLocaleString("en")} puzzles`;

  await page.goto(`${url}#/chess/train?tab=puzzles`);
  await button(page, "Import").click();
  const [seconds, pause] = await timed(page, async () => {
    await page.getByLabel("Open file").setInputFiles(file);
    await page.getByTestId("puzzle-count").filter({ hasText: all }).waitFor({ timeout: 600_000 });
  });
  return { name: `Importing ${all} (99 MB)`, ours: `${seconds.toFixed(0)} s; longest pause ${pause.toFixed(0)} ms`, target: "no pause over 250 ms", met: pause < 250 };
}

/**
 * @param {import("../run.mjs").Bench} bench
 * @returns {Promise<Figure[]>}
 */
export default async function measure(bench) {
  const reviewed = await bench.inChromium(undefined, (page, url) => review(page, url, bench.command()));
  return [...reviewed, await bench.inChromium(undefined, (page, url) => importing(page, url, bench.scratch))];
}
