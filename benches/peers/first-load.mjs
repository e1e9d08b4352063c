// How long a first visit takes until Replay answers typing, on a throttled connection.

import { chromium } from "@playwright/test";

import { launchOptions } from "../../tests/e2e/support/browser.mjs";
import { SITE, serve } from "../../tests/e2e/support/server.mjs";

const ROUNDS = 5;
const LIMIT_MS = 1500;
const BYTES_A_SECOND = 9_000_000 / 8;
const CONNECTION = { offline: false, latency: 60, downloadThroughput: BYTES_A_SECOND, uploadThroughput: BYTES_A_SECOND };

/**
 * Runs in the page: types a move as soon as there is a field, and waits until the net shows it.
 * @returns {void}
 */
function timeFirstMove() {
  const frame = () => new Promise(requestAnimationFrame);
  const find = (/** @type {string} */ id) => document.querySelector(`[data-testid=${id}]`);
  const facelets = () => find("cube-net")?.getAttribute("data-facelets");
  window.usableAt = (async () => {
    while (!find("cube-moves") || !facelets()) await frame();
    const before = facelets();
    Object.assign(find("cube-moves"), { value: "R" }).dispatchEvent(new InputEvent("input", { bubbles: true }));
    while (facelets() === before) await frame();
    return performance.now();
  })();
}

/**
 * A new browser each time, so that it has neither the files nor their compiled code.
 * @param {string} url
 * @returns {Promise<{ ms: number, bytes: number }>}
 */
async function firstVisit(url) {
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    const session = await page.context().newCDPSession(page);
    let bytes = 0;
    session.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", CONNECTION);
    await page.addInitScript(timeFirstMove);
    await page.goto(`${url}#/cube`, { waitUntil: "commit" });
    return { ms: await page.evaluate(() => window.usableAt), bytes };
  } finally {
    await browser.close();
  }
}

/** @returns {Promise<import("../run.mjs").Figure[]>} */
export default async function measure() {
  const host = await serve(SITE, { gzip: true });
  const visits = [];
  try {
    // The host compresses each file on its first request.
    await firstVisit(host.url);
    for (let round = 0; round < ROUNDS; round++) visits.push(await firstVisit(host.url));
  } finally {
    host.close();
  }
  const { ms, bytes } = visits.sort((a, b) => a.ms - b.ms)[ROUNDS >> 1];
  return [
    {
      name: `Replay answers typing: empty cache, 9 Mbit/s, ${CONNECTION.latency} ms round trips, median of ${ROUNDS}`,
      ours: `${ms.toFixed(0)} ms`,
      peer: `its ${Math.round(bytes / 1000)} KB alone: ${((1000 * bytes) / BYTES_A_SECOND).toFixed(0)} ms`,
      target: `at most ${LIMIT_MS} ms`,
      met: ms <= LIMIT_MS,
    },
  ];
}
