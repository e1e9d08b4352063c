// Splits the page's wasm in three: what only the cube pages need, what only the chess page needs,
// and the rest. A visit then loads two of them. See src/ui/shell/halves.rs for the other side.
//
// Usage: split-page.mjs LINKED.wasm PAGE.wasm
// PAGE.wasm, made from LINKED.wasm by wasm-bindgen, is rewritten; cube.wasm and chess.wasm go beside it.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

import { binaryen } from "./wasm/binaryen.mjs";
import { shortenNames } from "./wasm/names.mjs";
import { readReferences } from "./wasm/references.mjs";

/** @typedef {import("./wasm/references.mjs").Item} Item */

const HALVES = ["cube", "chess"];

const [linked, page] = process.argv.slice(2);
const { functions, root } = readReferences(readFileSync(linked));
const fileOf = (/** @type {string} */ half) => path.join(path.dirname(page), `${half}.wasm`);

/**
 * @param {Item | undefined} avoided
 * @returns {Set<Item>} all that can be reached without passing through `avoided`
 */
function reachable(avoided) {
  const reached = new Set([root]);
  for (const item of reached) {
    for (const next of item.refersTo) if (next !== avoided) reached.add(next);
  }
  return reached;
}

/**
 * @param {string} half
 * @returns {string[]} the functions that no path reaches except through that half's entrance
 */
function functionsOf(half) {
  const entrances = functions.filter(({ name }) => name?.includes(`${half}_half`) && !name.includes("closure"));
  if (entrances.length !== 1) throw new Error(`found ${entrances.length} functions named ${half}_half`);
  const [all, others] = [reachable(undefined), reachable(entrances[0])];
  return functions.flatMap((item) => (item.name && all.has(item) && !others.has(item) ? [item.name] : []));
}

const { wasm, shortName } = shortenNames(readFileSync(page));
writeFileSync(page, wasm);
for (const [index, half] of HALVES.entries()) {
  const list = `${fileOf(half)}.functions`;
  writeFileSync(list, functionsOf(half).flatMap((name) => shortName.get(name) ?? []).join("\n"));
  const options = ["--no-placeholders", "--debuginfo", `--export-prefix=${index}`, `--split-funcs=@${list}`];
  binaryen("wasm-split", [...options, page, "-o1", page, "-o2", fileOf(half)]);
  rmSync(list);
}
for (const file of [page, ...HALVES.map(fileOf)]) {
  binaryen("wasm-opt", ["-Oz", "--reorder-functions-by-name", "--strip-debug", file, "-o", file]);
}
