// Whether `chess explain` agrees with lichess on the themes and ratings of its puzzles.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";

/** @typedef {import("../run.mjs").Figure} Figure */
/** @typedef {{ themes: string[], rating: number }} Labels */

const MOTIFS = ["fork", "pin", "skewer", "discoveredAttack", "hangingPiece", "backRankMate"];
/** In percent. */
const [LEAST_RECALL, LEAST_PRECISION] = [80, 70];
const LEAST_CORRELATION = 0.65;

/**
 * The rules and the rating were fitted to the rows with an even index, counted from 0.
 * @param {string} file
 * @returns {(Labels & { fen: string, moves: string })[]}
 */
function heldOut(file) {
  const rows = readFileSync(file, "utf8").trim().split("\n").slice(1);
  return rows.filter((_, index) => index % 2 === 1).map((row) => {
    const [, fen, moves, rating, , , , themes] = row.split(",");
    return { fen, moves, rating: Number(rating), themes: themes.split(" ") };
  });
}

/**
 * @param {string} motif
 * @param {Labels[]} ours
 * @param {Labels[]} theirs
 * @returns {Figure}
 */
function agreement(motif, ours, theirs) {
  const has = (/** @type {Labels} */ { themes }) => themes.includes(motif);
  const [found, named] = [ours.filter(has).length, theirs.filter(has).length];
  const both = ours.filter((labels, index) => has(labels) && has(theirs[index])).length;
  const [recall, precision] = [(100 * both) / named, (100 * both) / found];
  return {
    name: `Held-out puzzles with ${motif}`,
    ours: `${found}, of which lichess names ${both}`,
    peer: `lichess ${named}`,
    target: `recall ${recall.toFixed(1)}%, at least ${LEAST_RECALL}%; precision ${precision.toFixed(1)}%, at least ${LEAST_PRECISION}%`,
    met: recall >= LEAST_RECALL && precision >= LEAST_PRECISION,
  };
}

/**
 * @param {Labels[]} ours
 * @param {Labels[]} theirs
 * @returns {Figure} Pearson's correlation
 */
function correlation(ours, theirs) {
  const [x, y] = [ours, theirs].map((all) => {
    const mean = all.reduce((sum, { rating }) => sum + rating, 0) / all.length;
    return all.map(({ rating }) => rating - mean);
  });
  const r = x.reduce((sum, value, index) => sum + value * y[index], 0) / Math.hypot(...x) / Math.hypot(...y);
  return {
    name: `Correlation of ratings on ${ours.length} held-out puzzles`,
    ours: r.toFixed(3),
    peer: "lichess's ratings",
    target: `at least ${LEAST_CORRELATION}`,
    met: r >= LEAST_CORRELATION,
  };
}

/**
 * @param {import("../run.mjs").Bench} bench
 * @returns {Promise<Figure[]>}
 */
export default async function measure(bench) {
  const file = path.resolve(process.env.CUBEMATE_CORPUS ?? "../shared/corpus", "chess/puzzles/lichess-3000.csv");
  if (!existsSync(file)) {
    console.error("There is no corpus, so no motifs are compared.");
    return [];
  }
  const theirs = heldOut(file);
  const input = theirs.map(({ fen, moves }) => JSON.stringify({ fen, moves })).join("\n");
  const output = execFileSync(bench.command(), ["--json", "chess", "explain"], { input, encoding: "utf8" });
  const ours = output.trim().split("\n").map((line) => JSON.parse(line)).map(({ motifs, rating }) => ({ themes: motifs, rating }));
  return [...MOTIFS.map((motif) => agreement(motif, ours, theirs)), correlation(ours, theirs)];
}
