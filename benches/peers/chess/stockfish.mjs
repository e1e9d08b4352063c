// Debian's Stockfish as a judge of single moves.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** The app's own curve from a lead to the expected score, in src/chess/judgement.rs. */
const CENTIPAWNS_PER_LOGIT = 270;
const DECIDED = 1000;

/**
 * @param {string} kind `cp` or `mate`
 * @param {number} value
 * @returns {number} the expected score, from 0 to 100
 */
function expectedScore(kind, value) {
  if (kind === "mate") return value > 0 ? 100 : 0;
  return 100 / (1 + Math.exp(-Math.max(-DECIDED, Math.min(DECIDED, value)) / CENTIPAWNS_PER_LOGIT));
}

export class Stockfish {
  #process = spawn("stockfish", { stdio: ["pipe", "pipe", "inherit"] });
  #lines = createInterface({ input: this.#process.stdout })[Symbol.asyncIterator]();

  /**
   * @param {string} commands
   * @param {string} last how the answer's last line starts
   * @returns {Promise<string[]>}
   */
  async #ask(commands, last) {
    this.#process.stdin.write(`${commands}\n`);
    const lines = [];
    while (!lines.at(-1)?.startsWith(last)) {
      const { value, done } = await this.#lines.next();
      if (done) throw new Error("Stockfish ended");
      lines.push(value);
    }
    return lines;
  }

  /** @returns {Promise<string>} */
  async name() {
    return (await this.#ask("uci", "uciok")).find((line) => line.startsWith("id name "))?.slice(8) ?? "Stockfish";
  }

  /**
   * Searches afresh, so that the order of the questions does not matter.
   * @param {string} fen
   * @param {string[]} moves those to choose from, in UCI notation
   * @param {number} nodes
   * @returns {Promise<number>} the expected score of the best of them
   */
  async score(fen, moves, nodes) {
    const lines = await this.#ask(`ucinewgame\nposition fen ${fen}\ngo nodes ${nodes} searchmoves ${moves.join(" ")}`, "bestmove");
    const [, kind, value] = lines.flatMap((line) => [line.match(/ score (cp|mate) (-?\d+) nodes/) ?? []]).findLast((found) => found.length > 0);
    return expectedScore(kind, Number(value));
  }

  /**
   * @param {string} fen
   * @param {string[]} moves those to choose from, in UCI notation; with none, all
   * @param {number} depth
   * @returns {Promise<{ move: string, score: number, centipawns: number }>} the best of them, and its expected score
   */
  async best(fen, moves, depth) {
    const lines = await this.#ask(`ucinewgame\nposition fen ${fen}\ngo depth ${depth} searchmoves ${moves.join(" ")}`, "bestmove");
    const found = lines.map((line) => line.match(/ score (cp|mate) (-?\d+) nodes.* pv (\S+)/)).findLast(Boolean);
    if (!found) throw new Error(`Stockfish has no move for ${fen}`);
    const [kind, value] = [found[1], Number(found[2])];
    const lead = kind === "mate" ? Math.sign(value) * DECIDED : value;
    return { move: found[3], score: expectedScore(kind, value), centipawns: Math.max(-DECIDED, Math.min(DECIDED, lead)) };
  }

  /**
   * The line of the last search that it finished, since one that is cut off has only a move or two.
   * @param {string} fen a position with a legal move
   * @param {number} nodes
   * @returns {Promise<{ moves: string[], mate?: number }>} the mate is negative for the side that suffers it
   */
  async line(fen, nodes) {
    const lines = await this.#ask(`ucinewgame\nposition fen ${fen}\ngo nodes ${nodes}`, "bestmove");
    const found = lines.map((line) => line.match(/ score (cp|mate) (-?\d+) nodes.* pv (.+)/)).findLast(Boolean);
    if (!found) throw new Error(`Stockfish has no line for ${fen}`);
    return { moves: found[3].split(" "), mate: found[1] === "mate" ? Number(found[2]) : undefined };
  }

  close() {
    this.#process.stdin.end("quit\n");
  }
}
