// Moves that people of a rating played in the corpus's rated games.

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

import { Chess } from "chess.js";

/** A player counts for a rating within so many points of it. */
const BAND = 100;
/** Earlier moves mostly come from the book, and would flatter the comparison. */
const FIRST_PLY = 10;

/**
 * @typedef {object} Turn moves are in UCI notation
 * @property {number} game
 * @property {string[]} earlier the moves of the game so far
 * @property {string} fen
 * @property {string} played
 */

/**
 * The rule of examples/tune/rated/games.rs, which fits to the other games. A game that is in the file twice falls on one side.
 * @param {string} moves
 * @returns {boolean}
 */
const isHeldOut = (moves) => moves.length % 4 === 0;

/**
 * @param {string} file
 * @param {"held-out" | "fitting"} part
 * @param {number} rating
 * @param {number} count
 * @returns {Turn[]} about so many, at even steps through all such moves, and without those that were forced
 */
export function turnsAt(file, part, rating, count) {
  const rows = gunzipSync(readFileSync(file)).toString().trim().split("\n").slice(1).map((row) => row.split(","));
  const games = rows.filter((row) => isHeldOut(row[5]) === (part === "held-out")).map((row) => {
    const moves = row[5].split(" ");
    const plies = [...moves.keys()].filter((ply) => ply >= FIRST_PLY && Math.abs(Number(row[ply % 2]) - rating) <= BAND);
    return { moves, plies };
  });
  const step = Math.max(1, games.reduce((sum, { plies }) => sum + plies.length, 0) / count);
  let seen = 0;
  return games.flatMap(({ moves, plies }, game) => {
    const chosen = plies.filter(() => Math.floor(seen / step) < Math.floor((seen += 1) / step));
    if (chosen.length === 0) return [];
    const board = new Chess();
    const history = moves.slice(0, Math.max(...chosen) + 1).map((move) => board.move(move));
    const written = history.map((move) => move.lan);
    const turns = chosen.map((ply) => ({ game, earlier: written.slice(0, ply), fen: history[ply].before, played: written[ply] }));
    return turns.filter(({ fen }) => new Chess(fen).moves().length > 1);
  });
}
