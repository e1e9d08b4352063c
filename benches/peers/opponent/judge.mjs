// What a move loses by Stockfish. Its answers are kept on disk, since the people's moves never change.

import { appendFileSync, existsSync, readFileSync } from "node:fs";
import path from "node:path";

import { Stockfish } from "../chess/stockfish.mjs";

export const DEPTH = 10;

/** @typedef {Awaited<ReturnType<Stockfish["best"]>>} Answer */
/** @typedef {{ points: number, centipawns: number }} Loss the points are those of the expected score, out of 100 */

export class Judge {
  #stockfish = new Stockfish();
  /** @type {Map<string, Answer>} */
  #known = new Map();
  #file = "";
  name = "";

  /**
   * @param {string} folder where the answers are kept
   * @returns {Promise<Judge>}
   */
  static async start(folder) {
    const judge = new Judge();
    judge.name = await judge.#stockfish.name();
    judge.#file = path.join(folder, `${judge.name} at depth ${DEPTH}.jsonl`);
    const lines = existsSync(judge.#file) ? readFileSync(judge.#file, "utf8").split("\n") : [];
    judge.#known = new Map(lines.filter(Boolean).map((line) => JSON.parse(line)));
    return judge;
  }

  /**
   * @param {string} fen
   * @param {string[]} moves
   * @returns {Promise<Answer>}
   */
  async #best(fen, moves) {
    const key = [fen, ...moves].join(" ");
    const known = this.#known.get(key);
    if (known) return known;
    const answer = await this.#stockfish.best(fen, moves, DEPTH);
    this.#known.set(key, answer);
    appendFileSync(this.#file, `${JSON.stringify([key, answer])}\n`);
    return answer;
  }

  /**
   * @param {string} fen
   * @param {string} move in UCI notation
   * @returns {Promise<Loss>}
   */
  async loss(fen, move) {
    const best = await this.#best(fen, []);
    const played = move === best.move ? best : await this.#best(fen, [move]);
    return { points: Math.max(0, best.score - played.score), centipawns: Math.max(0, best.centipawns - played.centipawns) };
  }

  close() {
    this.#stockfish.close();
  }
}
