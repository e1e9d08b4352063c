// Cubemate's solvers behind the same two calls as cubing.mjs. Loaded as a worker, it serves them.

/** @typedef {["cube_solution", number, string] | ["cube_scramble", number, number]} Call */

/** The bytes of wasm memory at the last answer. It never shrinks, so this is the peak. */
export let memory = 0;

/** @type {Worker | undefined} */
let worker;
let seed = 0;

/**
 * @param {Call} message
 * @returns {Promise<string>}
 */
function call(message) {
  const thread = (worker ??= new Worker(import.meta.url, { type: "module" }));
  return new Promise((resolve, reject) => {
    thread.onmessage = ({ data }) => {
      memory = data.memory;
      if (data.error) reject(new Error(data.error));
      else resolve(data.sequence);
    };
    thread.postMessage(message);
  });
}

/**
 * @param {number} size
 * @param {string} scramble
 */
export const solve = (size, scramble) => call(["cube_solution", size, scramble]);

/** @param {number} size */
export const scramble = (size) => call(["cube_scramble", size, seed++]);

if (!("document" in globalThis)) {
  const library = import(new URL("../worker/bench_wasm.js", import.meta.url).href);
  const instance = library.then((loaded) => loaded.default());
  globalThis.onmessage = async ({ data: [name, ...args] }) => {
    try {
      const { memory } = await instance;
      const sequence = (await library)[name](...args);
      globalThis.postMessage({ sequence, memory: memory.buffer.byteLength });
    } catch (error) {
      globalThis.postMessage({ error: String(error) });
    }
  };
}
