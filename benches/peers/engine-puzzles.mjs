// How many of the corpus's hard puzzles the built site's engine solves in a tenth of a second.

import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";

const LEAST_RATING = 2000;
const MILLISECONDS = 100;
/** In percent. */
const TARGET = 97;

/** @returns {Promise<import("../run.mjs").Figure[]>} */
export default async function measure() {
  const file = path.resolve(process.env.CUBEMATE_CORPUS ?? "../shared/corpus", "chess/puzzles/lichess-3000.csv");
  if (!existsSync(file)) {
    console.error("There is no corpus, so no puzzles are tried.");
    return [];
  }
  const rows = readFileSync(file, "utf8").trim().split("\n").map((row) => row.split(","));
  const puzzles = rows.filter(([, , , rating]) => Number(rating) >= LEAST_RATING);
  const engine = spawn(process.execPath, ["scripts/worker-uci.mjs", "dist"], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();
  let solved = 0;
  for (const [, fen, moves] of puzzles) {
    const [lead, answer] = moves.split(" ");
    engine.stdin.write(`position fen ${fen} moves ${lead}\ngo movetime ${MILLISECONDS}\n`);
    let line = "";
    while (!line.startsWith("bestmove")) line = (await lines.next()).value;
    if (line === `bestmove ${answer}`) solved += 1;
  }
  engine.stdin.end();
  const share = (100 * solved) / puzzles.length;
  return [
    {
      name: `First moves of puzzles rated ${LEAST_RATING} or more, in ${MILLISECONDS} ms`,
      ours: `${solved} of ${puzzles.length}`,
      target: `${share.toFixed(1)}%, at least ${TARGET}%`,
      met: share >= TARGET,
    },
  ];
}
