// How quickly the built chess page follows the slider, in a very long game against a short one.

const STEPS = 200;
const FRAME_MS = 1000 / 60;

/**
 * Moves the slider to steps all over the game, timing each until the page is laid out again.
 * @param {number} count
 * @returns {Promise<number[]>} milliseconds, in rising order
 */
async function scrub(count) {
  const slider = /** @type {HTMLInputElement} */ (document.querySelector("[data-testid=step-slider]"));
  const board = /** @type {HTMLElement} */ (document.querySelector("[data-testid=chess-board]"));
  const times = [];
  for (let index = 1; index <= count; index += 1) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    const shown = new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(board, { attributeFilter: ["data-fen"] });
    });
    slider.value = String((index * 7919) % Number(slider.max));
    slider.dispatchEvent(new InputEvent("input", { bubbles: true }));
    await shown;
    while (document.querySelector(".timeline-position")?.textContent?.replace(",", "").split(" ")[0] !== slider.value) {
      await new Promise((resolve) => setTimeout(resolve));
    }
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b);
}

/**
 * @param {import("../run.mjs").Bench} bench
 * @returns {Promise<import("../run.mjs").Figure[]>}
 */
export default function measure(bench) {
  return bench.inChromium(undefined, async (page, url) => {
    /** @param {number} plies one more than a multiple of four */
    async function medianFor(plies) {
      await page.goto(`${url}#/chess?moves=${"Nf3+Nf6+Ng1+Ng8+".repeat((plies - 1) / 4)}e4`);
      await page.locator(`[data-testid=step-slider][max="${plies}"]`).waitFor();
      return (await page.evaluate(scrub, STEPS))[STEPS / 2];
    }
    const [short, long] = [await medianFor(81), await medianFor(17_697)];
    return [
      {
        name: "A jump of the slider in a game of 17,697 plies, median",
        ours: `${long.toFixed(1)} ms`,
        peer: `81 plies: ${short.toFixed(1)} ms`,
        target: `within a frame, ${FRAME_MS.toFixed(1)} ms`,
        met: long <= FRAME_MS,
      },
    ];
  });
}
