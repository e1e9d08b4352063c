// The numbers, blocks and sections that a wasm file is made of.

/** The length of the magic number and version. */
export const HEADER = 8;

export class Reader {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
  }

  /** @returns {number} a LEB128 number; a signed one is passed over correctly */
  number() {
    let [value, scale, byte] = [0, 1, 0x80];
    for (; byte & 0x80; scale *= 128) {
      byte = this.bytes[this.at++];
      value += (byte & 0x7f) * scale;
    }
    return value;
  }

  /** @returns {Reader} a run of bytes that has its length before it */
  block() {
    const length = this.number();
    return new Reader(this.bytes.subarray(this.at, (this.at += length)));
  }

  /** @returns {string} */
  text() {
    return new TextDecoder().decode(this.block().bytes);
  }

  /**
   * @template T
   * @param {() => T} read
   * @returns {T[]}
   */
  list(read) {
    return Array.from({ length: this.number() }, read);
  }

  /** @returns {Map<number | string, Reader>} the sections from here on, by id or custom name */
  sections() {
    const sections = new Map();
    while (this.at < this.bytes.length) {
      const [id, body] = [this.number(), this.block()];
      sections.set(id || body.text(), body);
    }
    return sections;
  }
}

/**
 * @param {number} value
 * @returns {number[]} LEB128
 */
export function encodeNumber(value) {
  return value < 128 ? [value] : [(value & 127) | 128, ...encodeNumber(value >>> 7)];
}

/**
 * @param {number[] | Uint8Array} bytes
 * @returns {number[]}
 */
export function encodeBlock(bytes) {
  return [...encodeNumber(bytes.length), ...bytes];
}
