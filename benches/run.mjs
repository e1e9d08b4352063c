// Runs the modules of benches/peers, all or those named, and prints each figure beside its peer.

import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync } from "node:fs";
import { cpus } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";

import { chromium } from "@playwright/test";

import { launchOptions } from "../tests/e2e/support/browser.mjs";
import { serve } from "../tests/e2e/support/server.mjs";

/**
 * @typedef {object} Figure
 * @property {string} name what was measured
 * @property {string} ours
 * @property {string} [peer] the peer's name and figure
 * @property {string} target the ratio or bound reached, and the one wanted
 * @property {boolean} met
 */

/**
 * @param {string} command
 * @param {string[]} args
 * @returns {string} its standard output
 */
function run(command, args) {
  return execFileSync(command, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"], maxBuffer: 1 << 28 });
}

const TARGET = JSON.parse(run("cargo", ["metadata", "--format-version=1", "--no-deps"])).target_directory;
/** The `quick` profile builds sooner, for trying a change; published figures use `release`. */
const SPEED_PROFILE = process.env.CUBEMATE_BENCH_PROFILE ?? "release";
const WASM_FEATURES = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int", "--enable-simd"];

/** @type {Map<string, string>} */
const built = new Map();

/**
 * @param {string} name
 * @param {() => string} build
 * @returns {string}
 */
function once(name, build) {
  if (!built.has(name)) built.set(name, build());
  return /** @type {string} */ (built.get(name));
}

const bench = {
  /** A folder for generated files. */
  scratch: path.join(TARGET, "bench"),

  /** @returns {string} the path of the `cubemate` command */
  command() {
    return once("command", () => {
      run("cargo", ["build", "-q", "--profile", SPEED_PROFILE, "--bin", "cubemate"]);
      return path.join(TARGET, SPEED_PROFILE, "cubemate");
    });
  },

  /**
   * Builds and runs one of the package's examples.
   * @param {string} name
   * @param {...string} args
   * @returns {any} the JSON that it prints
   */
  example(name, ...args) {
    const program = once(`example ${name}`, () => {
      run("cargo", ["build", "-q", "--profile", SPEED_PROFILE, "--example", name]);
      return path.join(TARGET, SPEED_PROFILE, "examples", name);
    });
    return JSON.parse(run(program, args));
  },

  /**
   * Runs a topic of benches/native.
   * @param {...string} args
   * @returns {any} the JSON that it prints
   */
  native(...args) {
    return bench.example("bench_native", ...args);
  },

  /**
   * Builds benches/wasm with the settings of the shipped page or worker.
   * @param {"page" | "worker"} like
   * @returns {string} a folder inside `scratch`, holding the ES module bench_wasm.js
   */
  wasm(like) {
    return once(like, () => {
      const profile = like === "worker" ? SPEED_PROFILE : "page";
      const [folder, target] = [path.join(bench.scratch, like), "wasm32-unknown-unknown"];
      const features = ["--no-default-features", "--features=worker"];
      run("cargo", ["build", "-q", "--profile", profile, "--target", target, ...features, "--example", "bench_wasm"]);
      run("wasm-bindgen", ["--target=web", `--out-dir=${folder}`, "--out-name=bench_wasm", path.join(TARGET, target, profile, "examples/bench_wasm.wasm")]);
      const wasm = path.join(folder, "bench_wasm_bg.wasm");
      run("wasm-opt", [like === "page" ? "-Oz" : "-O3", ...WASM_FEATURES, wasm, "-o", wasm]);
      return folder;
    });
  },

  /**
   * Opens a served folder in Chromium for the length of `work`.
   * @template T
   * @param {string | undefined} folder by default, the built site
   * @param {(page: import("@playwright/test").Page, url: string) => Promise<T>} work
   * @returns {Promise<T>}
   */
  async inChromium(folder, work) {
    const host = await serve(folder);
    const browser = await chromium.launch(launchOptions);
    try {
      return await work(await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" }), host.url);
    } finally {
      await browser.close();
      host.close();
    }
  },
};

/** @typedef {typeof bench} Bench */

const folder = path.join(import.meta.dirname, "peers");
const all = readdirSync(folder).filter((file) => file.endsWith(".mjs")).map((file) => path.basename(file, ".mjs"));
const topics = process.argv.length > 2 ? process.argv.slice(2) : all;
mkdirSync(bench.scratch, { recursive: true });
console.log(`${cpus()[0].model}, ${cpus().length} cores; Node ${process.version}; ${run("rustc", ["--version"]).trim()}`);
for (const topic of topics) {
  if (!all.includes(topic)) throw new Error(`there is no benchmark "${topic}"; choose from ${all.join(", ")}`);
  /** @type {{ default: (bench: Bench) => Promise<Figure[]> }} */
  const { default: measure } = await import(pathToFileURL(path.join(folder, `${topic}.mjs`)).href);
  console.log(`\n## ${topic}\n\n| Measure | Cubemate | Peer | Target | Met |\n|---|---|---|---|---|`);
  for (const { name, ours, peer = "", target, met } of await measure(bench)) {
    console.log(`| ${name} | ${ours} | ${peer} | ${target} | ${met ? "yes" : "NO"} |`);
  }
}
