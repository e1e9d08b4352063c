// Split files call each other's functions by name, so long names would be downloaded.

import { encodeBlock, encodeNumber, HEADER, Reader } from "./binary.mjs";

const [CUSTOM_SECTION, FUNCTION_NAMES] = [0, 1];

/**
 * Gives every function a short name, and drops the linker's records, which no later tool removes.
 * The names sort as the long ones do, since alike functions compress better side by side.
 * @param {Uint8Array} wasm
 * @returns {{ wasm: Uint8Array, shortName: Map<string, string> }}
 */
export function shortenNames(wasm) {
  const sections = new Reader(wasm.subarray(HEADER)).sections();
  const table = sections.get("name")?.sections().get(FUNCTION_NAMES);
  if (!table) throw new Error("the wasm has no function names");
  const functions = table.list(() => ({ index: table.number(), name: table.text() }));
  const sorted = functions.map(({ name }) => name).sort();
  const shortName = new Map(sorted.map((name, rank) => [name, rank.toString(36).padStart(3, "0")]));

  const encodeText = (/** @type {string} */ text = "") => encodeBlock(new TextEncoder().encode(text));
  const entries = functions.flatMap(({ index, name }) => [...encodeNumber(index), ...encodeText(shortName.get(name))]);
  const names = [...encodeText("name"), FUNCTION_NAMES, ...encodeBlock([...encodeNumber(functions.length), ...entries])];
  const standard = [...sections].flatMap(([id, { bytes }]) => (typeof id === "number" ? [id, ...encodeBlock(bytes)] : []));
  return { wasm: Uint8Array.from([...wasm.subarray(0, HEADER), ...standard, CUSTOM_SECTION, ...encodeBlock(names)]), shortName };
}
