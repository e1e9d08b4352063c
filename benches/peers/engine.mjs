// The chess engine as wasm against itself natively, on the same searches.

import { load, timed } from "./chess/wasm.mjs";

const ROUNDS = 5;

/**
 * @param {import("../run.mjs").Bench} bench
 * @returns {Promise<import("../run.mjs").Figure[]>}
 */
export default async function measure(bench) {
  const { exported, memory } = await load(bench.wasm("worker"), "engine");
  const engine = exported.ChessEngine.create();
  const best = { wasm: 0, native: 0 };
  for (let round = 0; round < ROUNDS; round++) {
    const [wasm, native] = [timed(() => engine.search()), bench.native("engine")];
    best.wasm = Math.max(best.wasm, wasm.nodes / wasm.seconds);
    best.native = Math.max(best.native, native.nodes / native.seconds);
  }
  const [share, megabytes] = [best.wasm / best.native, memory.buffer.byteLength / 1e6];
  return [
    {
      name: "Chess engine as wasm",
      ours: `${(best.wasm / 1e6).toFixed(2)} M nodes/s`,
      peer: `native ${(best.native / 1e6).toFixed(2)} M nodes/s`,
      target: `${Math.round(100 * share)}% (at least 60%)`,
      met: share >= 0.6,
    },
    { name: "Chess engine's wasm memory", ours: `${megabytes.toFixed(1)} MB`, target: "at most 64 MB", met: megabytes <= 64 },
  ];
}
