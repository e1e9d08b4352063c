// The deepest few-pieces searches against the first release, and in Chromium. It takes some minutes.

import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync } from "node:fs";
import path from "node:path";

import { timed } from "./finder/command.mjs";
import { inPage, inSeconds, oneWorker, twoWorkers } from "./finder/page.mjs";

/** @typedef {import("../run.mjs").Bench} Bench */
/** @typedef {import("../run.mjs").Figure} Figure */

const FIRST_RELEASE = "04bbe92";
const PIECES = 4;
const SEARCHES = [{ size: 3, moves: 12 }, { size: 4, moves: 10 }];

/**
 * @param {Bench} bench
 * @returns {string} the path of the first release's command
 */
function buildFirstRelease(bench) {
  const folder = path.join(bench.scratch, FIRST_RELEASE);
  mkdirSync(folder, { recursive: true });
  execFileSync("tar", ["-x", "-C", folder], { input: execFileSync("git", ["archive", FIRST_RELEASE], { maxBuffer: 1 << 28 }) });
  // Or Cargo would take it for a stray member of this workspace.
  appendFileSync(path.join(folder, "Cargo.toml"), "\n[workspace]\n");
  execFileSync("cargo", ["build", "-q", "--release", "--locked", "--bin", "cubemate", "--target-dir", "target"], { cwd: folder, stdio: "inherit" });
  return path.join(folder, "target/release/cubemate");
}

/**
 * @param {Bench} bench
 * @returns {Promise<Figure[]>}
 */
export default async function measure(bench) {
  const released = buildFirstRelease(bench);
  const figures = [];
  for (const { size, moves } of SEARCHES) {
    const args = ["cube", "find", "--threads", 1, "--size", size, "--max-moves", moves, "--max-pieces", PIECES];
    const [now, before] = [timed(bench.command(), args), timed(released, args)];
    const link = { size, "max-moves": 7, "max-pieces": PIECES };
    const [one, two] = await bench.inChromium(undefined, async (page, url) => [await inPage(page, url, link, moves, 1), await inPage(page, url, link, moves, 2)]);
    if ([before, one, two].some(({ results }) => results !== now.results)) throw new Error("the searches disagree");
    const [name, ratio] = [`${size}×${size}, ${moves} moves, ${PIECES} pieces`, before.seconds / now.seconds];
    figures.push(
      { name: `${name}: ${now.results} classes`, ours: inSeconds(now.seconds), peer: `first release: ${inSeconds(before.seconds)}`, target: `${ratio.toFixed(1)}×, at least 2×`, met: ratio >= 2 },
      oneWorker(name, one, now.seconds),
      twoWorkers(name, two.seconds, one.seconds, 1.6),
    );
  }
  return figures;
}
