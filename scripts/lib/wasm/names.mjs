// The names of a wasm file's functions.

import { encodeBlock, encodeNumber, HEADER, Reader } from "./binary.mjs";

const [CUSTOM_SECTION, FUNCTION_NAMES] = [0, 1];

/**
 * @param {number} number
 * @returns {string} a short name; the names of numbers sort as the numbers do
 */
export const nameOfNumber = (number) => number.toString(36).padStart(3, "0");

/**
 * Also drops every other custom section, such as the linker's records, which no later tool removes.
 * @param {Uint8Array} wasm
 * @param {{ index: number, name: string }[]} functions in the order of their indices
 * @returns {Uint8Array}
 */
export function withNames(wasm, functions) {
  const encodeText = (/** @type {string} */ text) => encodeBlock(new TextEncoder().encode(text));
  const entries = functions.flatMap(({ index, name }) => [...encodeNumber(index), ...encodeText(name)]);
  const names = [...encodeText("name"), FUNCTION_NAMES, ...encodeBlock([...encodeNumber(functions.length), ...entries])];
  const sections = [...new Reader(wasm.subarray(HEADER)).sections()];
  const standard = sections.flatMap(([id, { bytes }]) => (typeof id === "number" ? [id, ...encodeBlock(bytes)] : []));
  return Uint8Array.from([...wasm.subarray(0, HEADER), ...standard, CUSTOM_SECTION, ...encodeBlock(names)]);
}

/**
 * Split files call each other's functions by name, so long names would be downloaded.
 * @param {Uint8Array} wasm
 * @returns {{ wasm: Uint8Array, shortName: Map<string, string> }}
 */
export function shortenNames(wasm) {
  const table = new Reader(wasm.subarray(HEADER)).sections().get("name")?.sections().get(FUNCTION_NAMES);
  if (!table) throw new Error("the wasm has no function names");
  const functions = table.list(() => ({ index: table.number(), name: table.text() }));
  const sorted = functions.map(({ name }) => name).sort();
  const shortName = new Map(sorted.map((name, rank) => [name, nameOfNumber(rank)]));
  const renamed = functions.map(({ index, name }) => ({ index, name: shortName.get(name) ?? name }));
  return { wasm: withNames(wasm, renamed), shortName };
}
