// The optimal 3×3 solver on the corpus's cubes of 16 to 18 moves, beside cubeopt-wasm's cube48opt3.
// $CUBEMATE_CUBEOPT names a folder with that peer. Without it, only our own figures are printed.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";

import { SITE } from "../../tests/e2e/support/server.mjs";

/** @import { Bench, Figure } from "../run.mjs" */
/** @typedef {{ facelets: string, scramble: string, moves: number }} Row */
/** @typedef {{ table: number, answers: { moves: number, seconds: number }[], megabytes: number }} Run */

const ROWS = path.join(process.env.CUBEMATE_CORPUS ?? "../shared/corpus", "cube/optimal.jsonl");
const PEER = process.env.CUBEMATE_CUBEOPT;

/** @param {number} time */
const seconds = (time) => `${time.toFixed(time < 100 ? 1 : 0)} s`;

/**
 * @param {Row[]} rows
 * @param {{ moves: number }[]} answers
 */
function expectLengths(rows, answers) {
  const wrong = rows.find((row, index) => row.moves !== answers[index]?.moves);
  if (wrong) throw new Error(`a wrong length for ${wrong.facelets}`);
}

/**
 * @param {string} name
 * @param {string} folder
 * @param {Row[]} rows
 * @returns {Run}
 */
function underNode(name, folder, rows) {
  const script = path.join(import.meta.dirname, "optimal/wasm.mjs");
  const run = JSON.parse(execFileSync(process.execPath, [script, name, folder, JSON.stringify(rows)], { encoding: "utf8" }));
  expectLengths(rows, run.answers);
  return run;
}

/**
 * @param {string} name
 * @param {number} ours
 * @param {number | undefined} peer
 * @param {number} wanted how many times as fast
 * @returns {Figure}
 */
function race(name, ours, peer, wanted) {
  if (peer === undefined) return { name, ours: seconds(ours), target: "the peer is not there", met: false };
  const target = `${(peer / ours).toFixed(1)}× as fast; at least ${wanted}×`;
  return { name, ours: seconds(ours), peer: `cube48opt3 ${seconds(peer)}`, target, met: peer / ours >= wanted };
}

/**
 * @param {Bench} bench
 * @returns {Promise<Figure[]>}
 */
export default async function measure(bench) {
  if (!existsSync(ROWS)) return [{ name: "The optimal solver", ours: "skipped", target: "it needs the corpus", met: false }];
  /** @type {Row[]} */
  const all = readFileSync(ROWS, "utf8").trim().split("\n").map((line) => JSON.parse(line));
  const [near, rows] = [all.filter(({ moves }) => moves < 16), all.filter(({ moves }) => moves >= 16)];
  const [command, tables] = [bench.command(), path.join(bench.scratch, "optimal-tables")];
  /** @type {(rows: Row[], threads: number) => number} the seconds of a whole run, with starting and loading the table */
  const natively = (rows, threads) => {
    const options = ["cube", "solve", "--optimal", "--json", "--max-memory=256", `--threads=${threads}`, `--tables=${tables}`];
    const started = performance.now();
    const output = execFileSync(command, options, { input: rows.map(({ facelets }) => facelets).join("\n"), encoding: "utf8", stdio: "pipe" });
    expectLengths(rows, output.trim().split("\n").map((line) => JSON.parse(line)));
    return (performance.now() - started) / 1000;
  };

  rmSync(tables, { recursive: true, force: true });
  const [table, one, two] = [natively(near, 1), natively(rows, 1), natively(rows, 2)];
  rmSync(tables, { recursive: true });
  const [wasm, peer] = [underNode("cubemate", SITE, rows), PEER === undefined ? undefined : underNode("cubeopt", PEER, rows)];
  /** @type {(run: Run, moves?: number) => number} */
  const total = (run, moves) => run.answers.reduce((sum, it) => sum + (it.moves === (moves ?? it.moves) ? it.seconds : 0), 0);
  return [
    race(`All ${rows.length} cubes, wasm`, total(wasm), peer && total(peer), 1),
    ...[16, 17, 18].map((moves) => race(`Those of ${moves} moves, wasm`, total(wasm, moves), peer && total(peer, moves), 1)),
    race("All of them, the command", one, peer && total(peer), 2),
    race("Making the table, wasm", wasm.table, peer?.table, 1),
    race("Making and storing the table, the command", table, peer?.table, 1),
    { name: "The command on two threads", ours: seconds(two), peer: `one thread ${seconds(one)}`, target: `${(one / two).toFixed(2)}× as fast; at least 1.8×`, met: one / two >= 1.8 },
    { name: "Node's whole memory", ours: `${wasm.megabytes.toFixed(0)} MB`, peer: peer && `cube48opt3 ${peer.megabytes.toFixed(0)} MB`, target: "", met: true },
  ];
}
