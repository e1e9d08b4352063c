// Times a command from its start to its exit, so with its tables.

import { execFileSync } from "node:child_process";

/**
 * @param {string} program
 * @param {(string | number)[]} args
 * @returns {{ results: number, seconds: number }} a result is a line of its output
 */
export function timed(program, args) {
  const started = performance.now();
  const output = execFileSync(program, args.map(String), { encoding: "utf8", stdio: ["ignore", "pipe", "pipe"], maxBuffer: 1 << 28 });
  return { results: output.split("\n").filter(Boolean).length, seconds: (performance.now() - started) / 1000 };
}
