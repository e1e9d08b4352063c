// The built site's own worker, behind the same two calls as cubing.mjs.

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
