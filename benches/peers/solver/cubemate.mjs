// The built site's own worker, behind the same two calls as cubing.mjs, and two more.

const script = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=cubemate-cube-worker]")).content;

/** @type {Promise<Worker> | undefined} */
let started;
let requests = 0;

/**
 * @param {object} request
 * @returns {Promise<string>}
 */
async function call(request) {
  started ??= new Promise((resolve, reject) => {
    const worker = new Worker(script);
    worker.onmessage = () => resolve(worker);
    worker.onerror = reject;
  });
  const worker = await started;
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data: [, signal, text] }) => {
      const reply = signal === "reply" ? JSON.parse(text) : {};
      if (signal === "failed" || "Refused" in reply) reject(new Error(text));
      if ("Sequence" in reply) resolve(reply.Sequence);
    };
    worker.postMessage([++requests, "solve", JSON.stringify(request)]);
  });
}

/** @param {{ facelets: string }} cube */
export const solve = ({ facelets }) => call({ Solve: facelets });

/** @param {number} size */
export const scramble = (size) => call({ Scramble: { size, seed: requests } });

/**
 * Must follow `solve`, which starts the worker.
 * @param {string} cube
 * @param {string} solution
 * @param {number} milliseconds
 * @returns {Promise<string>} the shortest solution that is found in that time
 */
export async function shorten(cube, solution, milliseconds) {
  const worker = /** @type {Worker} */ (await started);
  worker.postMessage([++requests, "shorten", JSON.stringify({ cube, standing: { solution, least: 1 } })]);
  let shortest = solution;
  await new Promise((resolve, reject) => {
    setTimeout(resolve, milliseconds);
    worker.onmessage = ({ data: [id, signal, text] }) => {
      if (signal === "failed") reject(new Error(text));
      if (id === requests && signal === "reply") shortest = JSON.parse(text).solution;
      if (id === requests && signal === "done") resolve(undefined);
    };
  });
  return shortest;
}

/** @param {{ facelets: string }} cube one that is near enough for its search to end */
export const shortest = async (cube) => shorten(cube.facelets, await solve(cube), 60_000);
