// Whether Stockfish agrees with the shipped puzzles, and with the exercises found in real games.

import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import { promisify } from "node:util";

import { Chess } from "chess.js";

import { Stockfish } from "./chess/stockfish.mjs";

/** @typedef {import("../run.mjs").Figure} Figure */
/**
 * @typedef {object} Question moves are in UCI notation
 * @property {string} fen
 * @property {string} answer
 * @property {string} [played] the mistake; a puzzle has none
 */

const NODES = 300_000;
const PUZZLES_JUDGED = 150;
/** In points of expected score. */
const MARGIN = 5;
/** The files of the corpus that hold several real games of standard chess. */
const REAL_GAMES = [
  "chessjs-benchmark",
  "chesslib-31-events",
  "chesslib-linares-2002",
  "chesslib-morphy-utf8",
  "python-chess-kasparov-deep-blue-1997",
  "shakmaty-lichess-db-100k",
];

/**
 * @param {Stockfish} judge
 * @param {Question} question
 * @returns {Promise<boolean>}
 */
async function agrees(judge, { fen, answer, played }) {
  const others = new Chess(fen).moves({ verbose: true }).map((move) => move.lan).filter((move) => move !== answer);
  const [ours, next] = [await judge.score(fen, [answer], NODES), await judge.score(fen, others, NODES)];
  const worse = played ? await judge.score(fen, [played], NODES) : next;
  return next - ours <= MARGIN && Math.max(ours, next) - worse > MARGIN;
}

/**
 * @param {string} what
 * @param {Question[]} questions
 * @param {number} least the share wanted, in percent
 * @returns {Promise<Figure>}
 */
async function judged(what, questions, least) {
  const waiting = [...questions];
  let [agreed, name] = [0, ""];
  const work = async () => {
    const judge = new Stockfish();
    name = await judge.name();
    for (let question; (question = waiting.pop()); ) if (await agrees(judge, question)) agreed += 1;
    judge.close();
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  const share = (100 * agreed) / questions.length;
  return {
    name: `The judge agrees with ${what}`,
    ours: `${agreed} of ${questions.length}`,
    peer: `${name}, ${NODES.toLocaleString("en")} nodes a search`,
    target: `${share.toFixed(1)}%, at least ${least}%`,
    met: share >= least,
  };
}

/** @returns {Question[]} the first move of each of a sample, taken at even steps through the ratings */
function puzzles() {
  const rows = readFileSync("static/data/puzzles.csv", "utf8").trim().split("\n").slice(1).map((row) => row.split(","));
  rows.sort((one, other) => Number(one[3]) - Number(other[3]));
  return Array.from({ length: PUZZLES_JUDGED }, (_, step) => {
    const [, fen, moves] = rows[Math.floor(((step + 0.5) * rows.length) / PUZZLES_JUDGED)];
    const [[lead, answer], game] = [moves.split(" "), new Chess(fen)];
    game.move(lead);
    return { fen: game.fen(), answer };
  });
}

/**
 * @param {string} command
 * @param {string} file
 * @returns {Promise<Question[]>}
 */
async function exercises(command, file) {
  // A file with a faulty game gives status 1, and its exercises all the same.
  const { stdout } = await promisify(execFile)(command, ["--json", "chess", "mistakes", "--file", file]).catch((ended) => {
    if (ended.code === 1) return ended;
    throw ended;
  });
  const found = stdout.trim().split("\n").filter(Boolean).map((/** @type {string} */ line) => JSON.parse(line));
  return found.filter(({ fen }) => fen).map(({ fen, played, best }) => {
    return { fen, answer: new Chess(fen).move(best).lan, played: new Chess(fen).move(played).lan };
  });
}

/**
 * @param {import("../run.mjs").Bench} bench
 * @returns {Promise<Figure[]>}
 */
export default async function measure(bench) {
  const figures = [await judged("a sample of the shipped puzzles", puzzles(), 95)];
  const corpus = path.resolve(process.env.CUBEMATE_CORPUS ?? "../shared/corpus", "chess/pgn");
  if (!existsSync(corpus)) {
    console.error("There is no corpus, so no exercises are judged.");
    return figures;
  }
  const found = await Promise.all(REAL_GAMES.map((name) => exercises(bench.command(), path.join(corpus, `${name}.pgn`))));
  return [...figures, await judged("the exercises from real games", found.flat(), 90)];
}
