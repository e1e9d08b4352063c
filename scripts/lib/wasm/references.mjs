// Reads which functions and data refer to which, from a wasm linked with --emit-relocs.
// The format is that of the WebAssembly tool conventions, "Linking".

import { HEADER, Reader } from "./binary.mjs";

/**
 * @typedef {object} Item a function or a piece of data
 * @property {string} [name] of a function
 * @property {number} start where its bytes lie in its section
 * @property {number} end
 * @property {Item[]} refersTo
 */

const SECTION = { export: 7, code: 10, data: 11 };
const SYMBOL = { function: 0, data: 1, section: 3 };
const SYMBOL_TABLE = 8;
const [UNDEFINED, EXPLICIT_NAME] = [0x10, 0x40];
const TYPE_INDEX_RELOCATION = 6;
const RELOCATIONS_WITH_ADDEND = new Set([3, 4, 5, 8, 9, 11, 21, 23]);

/**
 * @param {Reader} reader
 * @returns {Item} the place of its next block
 */
function itemAt(reader) {
  const { length } = reader.block().bytes;
  return { start: reader.at - length, end: reader.at, refersTo: [] };
}

/**
 * @param {Uint8Array} wasm
 * @returns {{ functions: Item[], root: Item }} `root` refers to all that is reached from outside
 */
export function readReferences(wasm) {
  const sections = new Reader(wasm.subarray(HEADER)).sections();
  const section = (/** @type {number | string} */ key) => {
    const found = sections.get(key);
    if (!found) throw new Error(`the wasm has no section ${key}; was it linked with --emit-relocs?`);
    return found;
  };
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).filter(({ kind }) => kind === "function").length;
  const [code, data, exports, linking] = [SECTION.code, SECTION.data, SECTION.export, "linking"].map(section);
  const functions = code.list(() => itemAt(code));
  const segments = data.list(() => {
    // Flags, then the address as `i32.const N end`.
    for (let field = 0; field < 4; field++) data.number();
    return itemAt(data);
  });

  /** @type {Item[]} */
  const constants = [];
  linking.number();
  const table = /** @type {Reader} */ (linking.sections().get(SYMBOL_TABLE));
  const symbols = table.list(() => {
    const [kind, flags] = [table.number(), table.number()];
    if (kind === SYMBOL.data) {
      table.text();
      if (flags & UNDEFINED) return undefined;
      const [segment, offset, size] = [table.number(), table.number(), table.number()];
      const start = (segments[segment]?.start ?? Infinity) + offset;
      return constants[constants.push({ start, end: start + size, refersTo: [] }) - 1];
    }
    const index = table.number();
    const name = kind !== SYMBOL.section && (!(flags & UNDEFINED) || flags & EXPLICIT_NAME) ? table.text() : undefined;
    const item = kind === SYMBOL.function ? functions[index - imported] : undefined;
    return item && Object.assign(item, { name });
  });

  /** @type {Item} */
  const root = { start: 0, end: 0, refersTo: [] };
  exports.list(() => {
    const [, kind, index] = [exports.text(), exports.number(), exports.number()];
    if (kind === SYMBOL.function && index >= imported) root.refersTo.push(functions[index - imported]);
  });
  for (const [name, items] of /** @type {[string, Item[]][]} */ ([["reloc.CODE", functions], ["reloc.DATA", constants]])) {
    const relocations = section(name);
    relocations.number();
    relocations.list(() => {
      const [type, offset, symbol] = [relocations.number(), relocations.number(), relocations.number()];
      if (RELOCATIONS_WITH_ADDEND.has(type)) relocations.number();
      const target = type === TYPE_INDEX_RELOCATION ? undefined : symbols[symbol];
      if (!target) return;
      const holders = items.filter(({ start, end }) => start <= offset && offset < end);
      // A reference that belongs to nothing known could be followed at any time.
      (holders.length > 0 ? holders : [root]).forEach((holder) => holder.refersTo.push(target));
    });
  }
  return { functions, root };
}
