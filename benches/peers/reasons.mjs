// How many of the blunders in real games get a reason, and whether Stockfish bears the reasons out.
// It judges by Stockfish's own line and by counting pieces, and uses nothing of our lines or rules.

import { execFile } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { gunzipSync } from "node:zlib";

import { Chess } from "chess.js";

import { Stockfish } from "./chess/stockfish.mjs";

/** @typedef {import("../run.mjs").Figure} Figure */
/**
 * @typedef {object} Marked a record of `chess mistakes --all`
 * @property {string} fen
 * @property {string} played
 * @property {string} best
 * @property {string} mark
 * @property {string | null} reason
 * @property {boolean} missed
 * @property {{ mate?: number | null, pawns?: number, from?: number } | null} claim
 */

const NODES = 200_000;
/** For continuing a line that is too short to judge by. */
const FURTHER_NODES = 20_000;
/** Material must be won within so many plies, and still be there so many later. */
const [WON_WITHIN, KEPT_FOR] = [12, 4];
const WORTH = { p: 1, n: 3, b: 3, r: 5, q: 9, k: 0 };
/** The rules were tuned on the rated games whose row is 7 or 100 modulo 199, and on the first three games of each file. These are others. */
const RATED = { first: 55, step: 199, count: 70 };
const MASTERS = ["chessjs-benchmark", "chesslib-31-events", "chesslib-linares-2002", "chesslib-morphy-utf8"];
const GAMES_OF_EACH_FILE = 3;
/** One claim in so many is also put to the judge for the wrong move. */
const CONTROL_STEP = 4;

/**
 * @param {string} corpus
 * @returns {string[]} games in PGN
 */
function games(corpus) {
  const rows = gunzipSync(readFileSync(path.join(corpus, "rated/games.csv.gz"))).toString().trim().split("\n").slice(1);
  const rated = rows.filter((_, row) => row % RATED.step === RATED.first).slice(0, RATED.count);
  const ofFile = (/** @type {string} */ name) =>
    readFileSync(path.join(corpus, `pgn/${name}.pgn`), "utf8").split(/^(?=\[Event )/m).filter((game) => game.startsWith("[")).slice(GAMES_OF_EACH_FILE, 2 * GAMES_OF_EACH_FILE);
  return [...rated.map((row) => `[Event "Rated"]\n\n${row.split(",").at(-1)} *`), ...MASTERS.flatMap(ofFile)];
}

/**
 * @param {Chess} game
 * @param {string} side
 * @returns {number} in pawns
 */
function lead(game, side) {
  return game.board().flat().reduce((sum, piece) => sum + (piece ? WORTH[piece.type] * (piece.color === side ? 1 : -1) : 0), 0);
}

/**
 * @param {Stockfish} judge
 * @param {Marked} marked
 * @param {string} move the played or the best one, in SAN
 * @returns {Promise<boolean>} whether the claim holds after it
 */
async function holds(judge, { fen, missed, claim }, move) {
  const game = new Chess(fen);
  const side = missed === (game.turn() === "w") ? "w" : "b";
  const steps = [{ lead: lead(game, side), isQuiet: true }];
  const play = (/** @type {string} */ text) => {
    const { captured, promotion } = game.move(text);
    if (captured || promotion) steps[steps.length - 1].isQuiet = false;
    steps.push({ lead: lead(game, side), isQuiet: !game.inCheck() });
  };
  const goesOn = () => game.moves().length > 0;
  play(move);
  if (game.isCheckmate()) return missed;
  const { moves, mate = 0 } = goesOn() ? await judge.line(game.fen(), NODES) : { moves: [] };
  const isMate = missed ? mate < 0 : mate > 0;
  if (claim?.pawns === undefined) return isMate && Math.abs(mate) + Number(missed) <= (claim?.mate ?? Infinity);
  // To be mated instead of paying does not refute a claim of material.
  if (isMate) return true;
  moves.forEach(play);
  while (steps.length <= WON_WITHIN + KEPT_FOR + 1 && goesOn()) (await judge.line(game.fen(), FURTHER_NODES)).moves.forEach(play);
  const least = steps[claim.from ?? 0].lead + Math.max(1, claim.pawns - 1);
  const isKept = (/** @type {number} */ ply) => steps.slice(ply, ply + KEPT_FOR + 1).every((step) => !step.isQuiet || step.lead >= least);
  return steps.some((step, ply) => ply > 0 && ply <= WON_WITHIN && step.isQuiet && isKept(ply));
}

/**
 * @param {Marked[]} claims
 * @param {(marked: Marked) => string} moveOf
 * @returns {Promise<Marked[]>} those that hold
 */
async function borneOut(claims, moveOf) {
  const waiting = [...claims];
  /** @type {Marked[]} */
  const held = [];
  const work = async () => {
    const judge = new Stockfish();
    for (let marked; (marked = waiting.pop()); ) if (await holds(judge, marked, moveOf(marked))) held.push(marked);
    judge.close();
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return held;
}

/**
 * @param {string} name
 * @param {unknown[]} part
 * @param {unknown[]} whole
 * @param {number} [least] the share wanted, in percent
 * @returns {Figure}
 */
function share(name, part, whole, least) {
  const percent = (100 * part.length) / whole.length;
  const target = `${percent.toFixed(1)}%${least ? `, at least ${least}%` : ""}`;
  return { name, ours: `${part.length} of ${whole.length}`, target, met: percent >= (least ?? 0) };
}

/**
 * @param {import("../run.mjs").Bench} bench
 * @returns {Promise<Figure[]>}
 */
export default async function measure(bench) {
  const corpus = path.resolve(process.env.CUBEMATE_CORPUS ?? "../shared/corpus", "chess");
  if (!existsSync(corpus)) {
    console.error("There is no corpus, so no reasons are judged.");
    return [];
  }
  const file = path.join(bench.scratch, "reasons.pgn");
  writeFileSync(file, games(corpus).join("\n\n"));
  const { stdout } = await promisify(execFile)(bench.command(), ["--json", "chess", "mistakes", "--all", "--file", file], { maxBuffer: 1 << 26 });
  /** @type {Marked[]} */
  const faults = stdout.trim().split("\n").map((line) => JSON.parse(line)).filter(({ mark }) => mark !== "only-move");
  const [blunders, lesser] = [faults.filter(isBlunder), faults.filter((marked) => !isBlunder(marked))];
  const claims = faults.filter(({ claim }) => claim);
  const held = await borneOut(claims, ({ missed, best, played }) => (missed ? best : played));
  const controls = claims.filter((_, index) => index % CONTROL_STEP === 0);
  const heldAnyway = await borneOut(controls, ({ missed, best, played }) => (missed ? played : best));
  writeFileSync(path.join(bench.scratch, "reasons.json"), JSON.stringify(faults.map((marked) => ({ ...marked, held: held.includes(marked) }))));
  return [
    share("Blunders with a reason", blunders.filter(({ reason }) => reason), blunders, 80),
    share("Blunders whose reason claims material or mate", blunders.filter(({ claim }) => claim), blunders),
    share("Mistakes and inaccuracies with a reason", lesser.filter(({ reason }) => reason), lesser),
    { ...share("Claims that Stockfish bears out", held, claims, 95), peer: `Stockfish, ${NODES.toLocaleString("en")} nodes a search` },
    share("The same, of blunders", held.filter(isBlunder), claims.filter(isBlunder), 95),
    share("Control: claims that hold for the other move too", heldAnyway, controls),
  ];
}

/** @param {Marked} marked */
function isBlunder({ mark }) {
  return mark === "blunder";
}
