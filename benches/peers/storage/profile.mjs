// A browser profile on disk, whose pages note their pauses.

import { rmSync } from "node:fs";

import { chromium } from "@playwright/test";

import { launchOptions } from "../../../tests/e2e/support/browser.mjs";

/**
 * Runs in the page: notes when Replay is drawn, and the longest time between two frames.
 * @returns {void}
 */
function watchFrames() {
  let last = performance.now();
  window.longestPause = 0;
  const onFrame = () => {
    const now = performance.now();
    [window.longestPause, last] = [Math.max(window.longestPause, now - last), now];
    requestAnimationFrame(onFrame);
  };
  requestAnimationFrame(onFrame);
  new MutationObserver(() => {
    if (document.querySelector("[data-testid=cube-net]")) window.drawnAt ??= performance.now();
  }).observe(document, { childList: true, subtree: true });
}

/**
 * Opens a new profile on disk, as storage in memory would flatter the figures.
 * @param {string} folder
 * @returns {Promise<import("@playwright/test").Page>}
 */
export async function newProfile(folder) {
  rmSync(folder, { recursive: true, force: true });
  const context = await chromium.launchPersistentContext(folder, { ...launchOptions, serviceWorkers: "block" });
  await context.addInitScript(watchFrames);
  return context.pages()[0];
}
