// Deciding a scan's colours and solving by a human method, in the built site's own worker.
// The yardstick is the shortest solver on the same cubes, in the same worker.

/** @import { Bench, Figure } from "../run.mjs" */

const LIMIT_MS = 100;
const CUBES = Number(process.env.CUBEMATE_BENCH_CUBES ?? 100);
const MOVE_LIMITS = { beginner: 140, cfop: 62 };
/** @type {Record<string, number[]>} */
const PAINTS = { U: [225, 225, 220], R: [175, 28, 38], F: [28, 150, 75], D: [225, 205, 40], L: [235, 105, 30], B: [20, 70, 175] };

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/**
 * Runs in the page. The first request is sent twice, so that the worker is warm.
 * @param {[string, unknown[]]} job its kind, and the requests
 * @returns {Promise<{ time: number, reply: any }[]>}
 */
async function perform([kind, requests]) {
  const worker = new Worker(/** @type {HTMLMetaElement} */ (document.querySelector("meta[name=cubemate-cube-worker]")).content);
  await new Promise((resolve) => (worker.onmessage = resolve));
  const algorithms = await fetch(/** @type {HTMLMetaElement} */ (document.querySelector("meta[name=cubemate-data-algorithms]")).content);
  worker.postMessage([0, "data", "algorithms", await algorithms.arrayBuffer()]);
  const results = [];
  for (const [id, request] of [requests[0], ...requests].entries()) {
    const start = performance.now();
    const reply = await new Promise((resolve, reject) => {
      let last = "";
      worker.onmessage = ({ data: [, signal, text] }) => {
        if (signal === "reply") last = text;
        else if (signal === "done") resolve(JSON.parse(last));
        else reject(new Error(text));
      };
      worker.postMessage([id + 1, kind, JSON.stringify(request)]);
    });
    results.push({ time: performance.now() - start, reply });
  }
  worker.terminate();
  return results.slice(1);
}

/**
 * Each face in a light of its own, with some grain.
 * @param {string} facelets
 * @param {number} seed
 */
function measured(facelets, seed) {
  return [...facelets].map((colour, sticker) => {
    const light = 0.8 + 0.25 * Math.sin(seed + 2.4 * Math.floor(sticker / 9));
    return PAINTS[colour].map((level, channel) => Math.round(level * light + 6 * Math.sin(seed + 17 * sticker + 5 * channel)));
  });
}

/**
 * @param {Bench} bench
 * @returns {Promise<Figure[]>}
 */
export default async function measure(bench) {
  return bench.inChromium(undefined, async (page, url) => {
    await page.goto(`${url}#/cube/solve`);
    await page.getByTestId("solution").waitFor();
    /** @type {(kind: string, requests: unknown[]) => ReturnType<typeof perform>} */
    const run = (kind, requests) => page.evaluate(perform, /** @type {[string, unknown[]]} */ ([kind, requests]));
    /** @type {string[]} */
    const cubes = [];
    for (const { reply } of await run("solve", Array.from({ length: CUBES }, (_, seed) => ({ Scramble: { size: 3, seed } })))) {
      await page.getByRole("textbox").fill(reply.Sequence);
      cubes.push(String(await page.getByTestId("cube-net").getAttribute("data-facelets")));
    }
    await page.getByTestId("solution").waitFor();

    const yardstick = mean((await run("solve", cubes.map((Solve) => ({ Solve })))).map(({ time }) => time));
    /** @type {(name: string, results: { time: number }[]) => Figure} */
    const timed = (name, results) => {
      const times = results.map(({ time }) => time);
      return {
        name: `${name}: mean and slowest of ${CUBES}`,
        ours: `${mean(times).toFixed(1)} ms, ${Math.max(...times).toFixed(0)} ms`,
        peer: `shortest solution ${yardstick.toFixed(1)} ms`,
        target: `${(mean(times) / yardstick).toFixed(1)}× its time; each under ${LIMIT_MS} ms`,
        met: Math.max(...times) < LIMIT_MS,
      };
    };

    const scans = await run("scan", cubes.map(measured));
    if (scans.some(({ reply }, index) => reply.Ok?.cube !== cubes[index])) throw new Error("a scan was misread");
    const figures = [timed("Deciding a 3×3's colours", scans)];
    for (const [method, limit] of Object.entries(MOVE_LIMITS)) {
      const lessons = await run("teach", cubes.map((cube) => ({ cube, method, first: "U" })));
      /** @type {(step: { sequence: string }) => string[]} */
      const movesOf = (step) => step.sequence.split(" ");
      const moves = mean(lessons.map(({ reply }) => reply.Ok.flatMap(movesOf).length));
      const length = { name: `Method ${method}: mean moves, with rotations`, ours: moves.toFixed(1), target: `at most ${limit}`, met: moves <= limit };
      figures.push(timed(`Method ${method}`, lessons), length);
    }
    return figures;
  });
}
