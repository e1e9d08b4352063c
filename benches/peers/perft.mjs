// Perft against cozy-chess, natively and as wasm: one thread, no hash table, bulk counting.

import { load, timed } from "./chess/wasm.mjs";

const ROUNDS = 5;

/** @typedef {{ name: string, fen: string, depth: number, nodes: number, ours: number, peer: number }} Timing */

/**
 * @param {string} build
 * @param {number} wanted
 * @param {Timing} timing
 * @returns {import("../run.mjs").Figure}
 */
function figure(build, wanted, { name, depth, nodes, ours, peer }) {
  /** @param {number} seconds */
  const rate = (seconds) => `${Math.round(nodes / seconds / 1e6)} M nodes/s`;
  return {
    name: `Perft ${depth}, ${name}, ${build}`,
    ours: rate(ours),
    peer: `cozy-chess ${rate(peer)}`,
    target: `${(peer / ours).toFixed(2)}× (at least ${wanted}×)`,
    met: peer / ours >= wanted,
  };
}

/**
 * @param {import("../run.mjs").Bench} bench
 * @returns {Promise<import("../run.mjs").Figure[]>}
 */
export default async function measure(bench) {
  const { exported } = await load(bench.wasm("worker"), "perft");
  /** @type {Timing[]} */
  const native = bench.native("perft");
  const wasm = native.map((timing) => {
    const best = { ours: Infinity, peer: Infinity };
    for (let round = 0; round < ROUNDS; round++) {
      for (const side of /** @type {const} */ (["ours", "peer"])) {
        const perft = side === "ours" ? exported.perft_ours : exported.perft_cozy_chess;
        const { nodes, seconds } = timed(() => perft(timing.fen, timing.depth));
        if (nodes !== timing.nodes) throw new Error(`${timing.name}: ${side} counted ${nodes}`);
        best[side] = Math.min(best[side], seconds);
      }
    }
    return { ...timing, ...best };
  });
  return [...native.map((timing) => figure("native", 1.2, timing)), ...wasm.map((timing) => figure("wasm", 1, timing))];
}
