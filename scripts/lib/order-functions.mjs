// Puts alike functions side by side, since gzip sees only 32 KB back. It saves about 2% of a download.
//
// Usage: order-functions.mjs FILE.wasm...

import { readFileSync, writeFileSync } from "node:fs";

import { HEADER, Reader } from "./wasm/binary.mjs";
import { binaryen } from "./wasm/binaryen.mjs";
import { nameOfNumber, withNames } from "./wasm/names.mjs";

const [IMPORT_SECTION, CODE_SECTION] = [2, 10];
const [FUNCTION, TABLE, MEMORY] = [0, 1, 2];
const PHRASE_BYTES = 6;
/** A phrase that more functions share is always within reach, wherever they stand. */
const MOST_USERS = 60;
/** The bytes after which a function counts for about a third as much. */
const REACH = 20_000;

/**
 * @param {Reader | undefined} imports
 * @returns {number} the index of the file's first own function
 */
function importedFunctions(imports) {
  const kinds = imports?.list(() => {
    imports.text();
    imports.text();
    const kind = imports.number();
    if (kind === TABLE) imports.number();
    // A function has a type, a global a type and a flag; the others have a flag and one or two sizes.
    const first = imports.number();
    if (kind !== FUNCTION) imports.number();
    if ((kind === TABLE || kind === MEMORY) && first & 1) imports.number();
    return kind;
  });
  return kinds?.filter((kind) => kind === FUNCTION).length ?? 0;
}

/**
 * @param {Uint8Array} body
 * @returns {Set<string>}
 */
function phrasesOf(body) {
  const text = Buffer.from(body).toString("latin1");
  return new Set(Array.from({ length: text.length - PHRASE_BYTES + 1 }, (_, at) => text.slice(at, at + PHRASE_BYTES)));
}

/**
 * Always takes next the function that has the largest share of rare phrases in common with the last few.
 * @param {Uint8Array[]} bodies
 * @returns {number[]} each one's new place
 */
function places(bodies) {
  const functions = bodies.map((body) => ({ length: body.length, phrases: phrasesOf(body), likeness: 0, place: 0 }));
  /** @type {Map<string, typeof functions>} */
  const users = new Map();
  for (const each of functions) {
    for (const phrase of each.phrases) {
      if (!users.get(phrase)?.push(each)) users.set(phrase, [each]);
    }
  }
  const share = (/** @type {typeof functions[0]} */ { likeness, phrases }) => likeness / (phrases.size + 20);
  const left = [...functions];
  while (left.length > 0) {
    const next = left.reduce((best, other) => (share(other) > share(best) ? other : best));
    next.place = functions.length - left.length;
    left.splice(left.indexOf(next), 1);
    const fading = Math.exp(-next.length / REACH);
    for (const other of left) other.likeness *= fading;
    for (const phrase of next.phrases) {
      const sharing = users.get(phrase) ?? [];
      if (sharing.length < MOST_USERS) for (const other of sharing) other.likeness += 1 / sharing.length;
    }
  }
  return functions.map(({ place }) => place);
}

for (const file of process.argv.slice(2)) {
  const wasm = readFileSync(file);
  const sections = new Reader(wasm.subarray(HEADER)).sections();
  const [code, first] = [sections.get(CODE_SECTION), importedFunctions(sections.get(IMPORT_SECTION))];
  const bodies = code?.list(() => code.block().bytes) ?? [];
  // Binaryen renumbers the calls, and takes the order from the names.
  writeFileSync(file, withNames(wasm, places(bodies).map((place, index) => ({ index: first + index, name: nameOfNumber(place) }))));
  binaryen("wasm-opt", ["--reorder-functions-by-name", "--strip-debug", file, "-o", file]);
}
