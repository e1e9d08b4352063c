// Loads the benchmark's wasm into Node, whose engine is Chromium's, and times it by CPU used.

import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

/**
 * @param {string} folder what `bench.wasm` returned
 * @param {string} instance a name that gives the caller a memory of its own
 * @returns {Promise<{ exported: any, memory: WebAssembly.Memory }>}
 */
export async function load(folder, instance) {
  const exported = await import(`${pathToFileURL(path.join(folder, "bench_wasm.js")).href}?${instance}`);
  const { memory } = exported.initSync({ module: readFileSync(path.join(folder, "bench_wasm_bg.wasm")) });
  return { exported, memory };
}

/**
 * @param {() => number} work returns the nodes that it visited
 * @returns {{ nodes: number, seconds: number }}
 */
export function timed(work) {
  const before = process.cpuUsage();
  const nodes = work();
  const { user, system } = process.cpuUsage(before);
  return { nodes, seconds: (user + system) / 1e6 };
}
