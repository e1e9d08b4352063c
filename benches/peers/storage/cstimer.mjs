// A long session as csTimer exports it.

/**
 * @param {number} count
 * @returns {string} an export of csTimer with one session, the same at every run
 */
export function csTimerFile(count) {
  let seed = 1;
  const below = (/** @type {number} */ limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  const scramble = () => Array.from({ length: 20 }, () => "URFDLB"[below(6)] + ["", "'", "2"][below(3)]).join(" ");
  const penalty = () => [2000, -1][below(60)] ?? 0;
  const solve = (/** @type {unknown} */ _, /** @type {number} */ n) => [[penalty(), 9000 + below(5000) + below(5000)], scramble(), "", 1_500_000_000 + 60 * n];
  return JSON.stringify({ session1: Array.from({ length: count }, solve) });
}
