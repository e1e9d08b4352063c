// The tables of endings in Chromium, and Stockfish's view of the endings that are too large for them.

import { readFileSync } from "node:fs";

import { Chess } from "chess.js";

import { Stockfish } from "./chess/stockfish.mjs";

const MOST_SECONDS = 10;
const MOST_MEGABYTES = 200;
const JUDGE_NODES = 2_000_000;
/** No position needs more tables than two pawns at home on neighbouring files. */
const WORST_POSITION = "4k3/1p6/8/8/8/8/P7/4K3 w - - 0 1";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ id: string, goal: string, fen: string, line: string[] }} Ending */

/** @returns {Ending[]} */
function endings() {
  const found = readFileSync("src/chess/endings/named.rs", "utf8").matchAll(/Ending::new\("(.+)", (\w+), "(.+)"\)(?:\s+\.along\("(.+)"\))?/g);
  return [...found].map(([, id, goal, fen, line]) => ({ id, goal, fen: `${fen} - - 0 1`, line: line?.split(" ") ?? [] }));
}

/** @param {Ending} ending */
const pieces = ({ fen }) => fen.split(" ")[0].replace(/[\d/]/g, "");

/**
 * Each pawn that can promote multiplies the tables, so the others take a fraction of the time.
 * @param {Ending} ending
 */
const hasTwoPawnsOnly = (ending) => /^[kp]{4}$/i.test(pieces(ending));

/**
 * Of the processes that run pages and their workers. It reads /proc, and so needs Linux.
 * @param {Page} page
 * @param {"VmRSS" | "VmHWM"} field what is in memory now, or the most that has been
 */
async function megabytes(page, field) {
  const browser = await /** @type {import("@playwright/test").Browser} */ (page.context().browser()).newBrowserCDPSession();
  const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
  const kibibytes = (/** @type {number} */ id) => Number(readFileSync(`/proc/${id}/status`, "utf8").match(new RegExp(`${field}:\\s+(\\d+)`))?.[1]);
  return processInfo.filter(({ type }) => type === "renderer").reduce((sum, { id }) => sum + (kibibytes(id) * 1024) / 1e6, 0);
}

/**
 * In a new browser, so that no table is there already. The time includes starting the worker.
 * @param {import("../run.mjs").Bench} bench
 * @param {string} route
 * @param {(page: Page) => import("@playwright/test").Locator} starter
 * @param {(page: Page) => import("@playwright/test").Locator} ready
 */
function cost(bench, route, starter, ready) {
  return bench.inChromium(undefined, async (page, url) => {
    await page.goto(url + route);
    await starter(page).waitFor();
    const [before, start] = [await megabytes(page, "VmRSS"), performance.now()];
    await starter(page).click();
    await ready(page).waitFor();
    return { seconds: (performance.now() - start) / 1000, megabytes: (await megabytes(page, "VmHWM")) - before };
  });
}

/**
 * @param {string} name
 * @param {{ seconds: number, megabytes: number }} measured
 * @returns {import("../run.mjs").Figure}
 */
function figure(name, { seconds, megabytes }) {
  return {
    name,
    ours: `${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`,
    target: `${MOST_SECONDS} s, ${MOST_MEGABYTES} MB`,
    met: seconds <= MOST_SECONDS && megabytes <= MOST_MEGABYTES,
  };
}

/**
 * Whether the goal holds at the start and after each move of the main line.
 * @param {Stockfish} judge
 * @param {Ending} ending
 */
async function agrees(judge, { goal, fen, line }) {
  const game = new Chess(fen);
  for (let ply = 0; ply <= line.length; ply += 1) {
    const score = await judge.score(game.fen(), game.moves({ verbose: true }).map((move) => move.lan), JUDGE_NODES);
    const solvers = ply % 2 === 0 ? score : 100 - score;
    if (goal === "Win" ? solvers < 80 : Math.abs(solvers - 50) > 10) return false;
    if (ply < line.length) game.move(line[ply]);
  }
  return true;
}

/**
 * @param {import("../run.mjs").Bench} bench
 * @returns {Promise<import("../run.mjs").Figure[]>}
 */
export default async function measure(bench) {
  const costs = [];
  for (const { id } of endings().filter(hasTwoPawnsOnly)) {
    const row = (/** @type {Page} */ page) => page.locator(`[data-id=${id}] button`);
    const canShow = (/** @type {Page} */ page) => page.getByRole("button", { name: "Show move", disabled: false });
    costs.push({ id, ...(await cost(bench, "#/chess/train?tab=endings", row, canShow)) });
  }
  const slowest = costs.reduce((one, other) => (other.seconds > one.seconds ? other : one));
  const largest = costs.reduce((one, other) => (other.megabytes > one.megabytes ? other : one));
  const board = `#/chess?${new URLSearchParams({ fen: WORST_POSITION })}`;
  const worst = await cost(bench, board, (page) => page.getByLabel("Analysis", { exact: true }), (page) => page.getByText("Exact:"));

  const [judge, larger, doubted] = [new Stockfish(), endings().filter((ending) => pieces(ending).length > 4), []];
  const name = await judge.name();
  for (const ending of larger) if (!(await agrees(judge, ending))) doubted.push(ending.id);
  judge.close();
  return [
    figure(`Tables of the slowest ending (${slowest.id})`, slowest),
    figure(`Tables of the largest ending (${largest.id})`, largest),
    figure("Tables for the analysis of two pawns at home, the most that any position needs", worst),
    {
      name: `Larger endings whose goal and main line ${name} confirms`,
      ours: [`${larger.length - doubted.length} of ${larger.length}`, ...doubted].join(", not "),
      target: "all",
      met: doubted.length === 0,
    },
  ];
}
