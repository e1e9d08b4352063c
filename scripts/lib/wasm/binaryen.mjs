import { execFileSync } from "node:child_process";

const FEATURES = ["sign-ext", "mutable-globals", "bulk-memory", "nontrapping-float-to-int", "simd", "reference-types", "multivalue"].map((name) => `--enable-${name}`);

/**
 * Runs one of Binaryen's tools, with the features that Rust's wasm uses.
 * @param {string} tool
 * @param {string[]} args
 * @returns {void}
 */
export function binaryen(tool, args) {
  execFileSync(tool, [...FEATURES, ...args], { stdio: "inherit" });
}
