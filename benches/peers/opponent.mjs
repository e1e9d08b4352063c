// Whether the rated opponent errs as much as people of its rating, and whether a novice beats the weakest.

import { existsSync } from "node:fs";
import path from "node:path";

import { RatedEngine } from "./opponent/engine.mjs";
import { DEPTH, Judge } from "./opponent/judge.mjs";
import { matchAgainstNovice } from "./opponent/novice.mjs";
import { turnsAt } from "./opponent/people.mjs";

/** @typedef {import("../run.mjs").Figure} Figure */
/** @typedef {import("./opponent/judge.mjs").Loss} Loss */
/** @typedef {{ game: number, ours: Loss, theirs: Loss }} Pair what our move and the person's lose in one position */

const RATINGS = [1100, 1500, 1900];
/** While changing the opponent, look only at the games that it is fitted to, so that the others stay a fair test. */
const PART = process.env.CUBEMATE_RATED_PART === "fitting" ? "fitting" : "held-out";
const POSITIONS = 3000;
const TOLERANCE = 0.25;
/** In points of expected score, as in a review. */
const BLUNDER = 15;
const LOWEST_RATING = 400;
const NOVICE_GAMES = 200;
/** In percent. */
const LEAST_LOST = 80;

/** @type {[string, (loss: Loss) => number][]} */
const MEASURES = [
  ["mean loss in points of expected score", (loss) => loss.points],
  ["mean loss in centipawns", (loss) => loss.centipawns],
  ["blunders in 100 moves", (loss) => (loss.points >= BLUNDER ? 100 : 0)],
];

/**
 * @param {Pair[]} pairs
 * @param {(loss: Loss) => number} amount
 * @returns {{ ours: number, theirs: number, ratio: number, margin: number }} the margin is a 95% interval over the games
 */
function compare(pairs, amount) {
  const total = (/** @type {Pair[]} */ some, /** @type {"ours" | "theirs"} */ side) => some.reduce((sum, pair) => sum + amount(pair[side]), 0);
  const [ours, theirs] = [total(pairs, "ours"), total(pairs, "theirs")];
  const ratio = ours / theirs;
  const games = [...new Set(pairs.map(({ game }) => game))].map((game) => pairs.filter((pair) => pair.game === game));
  const spread = games.reduce((sum, game) => sum + (total(game, "ours") - ratio * total(game, "theirs")) ** 2, 0);
  return { ours: ours / pairs.length, theirs: theirs / pairs.length, ratio, margin: (1.96 * Math.sqrt(spread)) / theirs };
}

/**
 * @param {string} command
 * @param {Judge} judge
 * @param {string} corpus
 * @param {number} rating
 * @returns {Promise<Figure[]>}
 */
async function besidePeople(command, judge, corpus, rating) {
  const engine = new RatedEngine(command, rating);
  const pairs = [];
  for (const { game, earlier, fen, played } of turnsAt(corpus, PART, rating, POSITIONS)) {
    pairs.push({ game, ours: await judge.loss(fen, await engine.move(earlier)), theirs: await judge.loss(fen, played) });
  }
  engine.close();
  const nodes = engine.nodes.toSorted((one, other) => one - other);
  console.error(`At ${rating} a move takes ${nodes[nodes.length >> 1]} nodes in the median, and at most ${nodes.at(-1)}.`);
  return MEASURES.map(([name, amount]) => {
    const { ours, theirs, ratio, margin } = compare(pairs, amount);
    return {
      name: `At ${rating}, ${name} (${pairs.length} ${PART} positions)`,
      ours: ours.toFixed(1),
      peer: `People ${theirs.toFixed(1)}, by ${judge.name} at depth ${DEPTH}`,
      target: `${ratio.toFixed(2)} ± ${margin.toFixed(2)} times, from ${1 - TOLERANCE} to ${1 + TOLERANCE}`,
      met: Math.abs(ratio - 1) <= TOLERANCE,
    };
  });
}

/**
 * @param {string} command
 * @returns {Promise<Figure>}
 */
async function againstNovice(command) {
  const engine = new RatedEngine(command, LOWEST_RATING);
  const { won, drawn, lost } = await matchAgainstNovice(engine, NOVICE_GAMES);
  engine.close();
  const share = (100 * lost) / NOVICE_GAMES;
  const margin = 1.96 * Math.sqrt((share * (100 - share)) / NOVICE_GAMES);
  return {
    name: `Games at ${LOWEST_RATING} against a careful novice's script`,
    ours: `+${won} =${drawn} −${lost}`,
    target: `${share.toFixed(0)}% ± ${margin.toFixed(0)} lost, at least ${LEAST_LOST}%`,
    met: share >= LEAST_LOST,
  };
}

/**
 * @param {import("../run.mjs").Bench} bench
 * @returns {Promise<Figure[]>}
 */
export default async function measure(bench) {
  const figures = [await againstNovice(bench.command())];
  const corpus = path.resolve(process.env.CUBEMATE_CORPUS ?? "../shared/corpus", "chess/rated/games.csv.gz");
  if (!existsSync(corpus)) {
    console.error("There is no corpus, so no moves are compared with people's.");
    return figures;
  }
  const judge = await Judge.start(bench.scratch);
  for (const rating of RATINGS) figures.push(...(await besidePeople(bench.command(), judge, corpus, rating)));
  judge.close();
  return figures;
}
