// The rated opponent, asked through UCI.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

export class RatedEngine {
  #process;
  #lines;
  /** @type {number[]} the positions that each move took */
  nodes = [];

  /**
   * @param {string} command the path of `cubemate`
   * @param {number} rating
   */
  constructor(command, rating) {
    this.#process = spawn(command, ["chess", "uci"], { stdio: ["pipe", "pipe", "inherit"] });
    this.#lines = createInterface({ input: this.#process.stdout })[Symbol.asyncIterator]();
    this.#process.stdin.write(`setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value ${rating}\n`);
  }

  /**
   * @param {string[]} moves those of the game so far, in UCI notation
   * @returns {Promise<string>}
   */
  async move(moves) {
    this.#process.stdin.write(`position startpos moves ${moves.join(" ")}\ngo movetime 60000\n`);
    for (let nodes = 0; ; ) {
      const { value, done } = await this.#lines.next();
      if (done || value.startsWith("info string error")) throw new Error(value ?? "the engine ended");
      nodes = Number(value.match(/ nodes (\d+)/)?.[1] ?? nodes);
      if (value.startsWith("bestmove ")) {
        this.nodes.push(nodes);
        return value.slice("bestmove ".length);
      }
    }
  }

  close() {
    this.#process.stdin.end("quit\n");
  }
}
