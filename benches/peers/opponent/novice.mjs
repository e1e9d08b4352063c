// A script that plays like a careful novice, and its games against the rated opponent.

import { Chess } from "chess.js";

/** @typedef {import("chess.js").Move} Move */

const WORTH = { p: 1, n: 3, b: 3, r: 5, q: 9, k: 0 };

/**
 * Mates in one, or else takes the best piece that nothing guards, or else makes any move to a square that is not attacked.
 * It does not rescue a piece that is attacked, has no plan, and knows nothing of stalemate.
 * @param {Chess} game
 * @returns {Move}
 */
function noviceMove(game) {
  const moves = game.moves({ verbose: true }).filter((move) => (move.promotion ?? "q") === "q");
  const enemy = game.turn() === "w" ? "b" : "w";
  const safe = moves.filter((move) => !new Chess(move.after).isAttacked(move.to, enemy));
  const booty = (/** @type {Move} */ move) => (move.captured ? WORTH[move.captured] : 0);
  const most = Math.max(...safe.map(booty));
  const mates = moves.filter((move) => move.san.endsWith("#"));
  const choices = [mates, safe.filter((move) => booty(move) === most)].find((found) => found.length > 0) ?? moves;
  return choices[Math.floor(Math.random() * choices.length)];
}

/**
 * Games run to mate or to a draw by rule, fifty moves and threefold repetition included. The colours alternate.
 * @param {import("./engine.mjs").RatedEngine} engine
 * @param {number} games
 * @returns {Promise<{ won: number, drawn: number, lost: number }>} as the engine sees them
 */
export async function matchAgainstNovice(engine, games) {
  const tally = { won: 0, drawn: 0, lost: 0 };
  for (let number = 0; number < games; number += 1) {
    const [game, ours] = [new Chess(), number % 2 === 0 ? "w" : "b"];
    const moves = [];
    while (!game.isGameOver()) moves.push(game.move(game.turn() === ours ? await engine.move(moves) : noviceMove(game)).lan);
    if (!game.isCheckmate()) tally.drawn += 1;
    else if (game.turn() === ours) tally.lost += 1;
    else tally.won += 1;
  }
  return tally;
}
