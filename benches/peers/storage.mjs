// Restoring a backup of many attempts, and starting up with them beside an empty profile.

import { writeFileSync } from "node:fs";
import path from "node:path";

import { serve } from "../../tests/e2e/support/server.mjs";
import { importBackup, oldAttempts } from "../../tests/e2e/support/storage.mjs";
import { newProfile } from "./storage/profile.mjs";

const [FEW, MANY] = [25_000, 100_000];
const ROUNDS = 15;
const [MOST_PAUSE_MS, MOST_START_RATIO, MOST_GROWTH] = [250, 1.2, 1.25];

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} url
 * @param {string} file where to write the backup
 * @param {number} count
 * @returns {Promise<{ ms: number, pause: number }>}
 */
async function restore(page, url, file, count) {
  writeFileSync(file, JSON.stringify({ format: "cubemate-backup", version: 1, settings: [], records: oldAttempts(count), files: [] }));
  await page.goto(`${url}#/library`);
  await page.getByLabel("Import").waitFor({ state: "attached" });
  await page.evaluate(() => (window.longestPause = 0));
  const start = performance.now();
  await importBackup(page, file);
  await page.getByText(`Imported ${count.toLocaleString("en")} new items`).waitFor({ timeout: 300_000 });
  return { ms: performance.now() - start, pause: await page.evaluate(() => window.longestPause) };
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} url
 * @returns {Promise<number>} the milliseconds until Replay is drawn
 */
async function startUp(page, url) {
  await page.goto("about:blank");
  await page.goto(`${url}#/cube`);
  return (await page.waitForFunction(() => window.drawnAt)).jsonValue();
}

/**
 * @param {import("../run.mjs").Bench} bench
 * @returns {Promise<import("../run.mjs").Figure[]>}
 */
export default async function measure(bench) {
  const [host, file] = [await serve(), path.join(bench.scratch, "backup.json")];
  const pages = await Promise.all(["few", "many", "empty"].map((name) => newProfile(path.join(bench.scratch, `profile-${name}`))));
  try {
    const few = await restore(pages[0], host.url, file, FEW);
    const many = await restore(pages[1], host.url, file, MANY);
    /** @type {[number[], number[]]} */
    const starts = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, times] of starts.entries()) times.push(await startUp(pages[index + 1], host.url));
    }
    const [full, empty] = starts.map((times) => times.sort((a, b) => a - b)[ROUNDS >> 1]);
    const [growth, attempts] = [many.ms / MANY / (few.ms / FEW), `${MANY.toLocaleString("en")} attempts`];
    return [
      {
        name: `Restoring a backup of ${attempts} in format 1`,
        ours: `${(many.ms / 1000).toFixed(1)} s`,
        peer: `${FEW.toLocaleString("en")}: ${(few.ms / 1000).toFixed(1)} s`,
        target: `${growth.toFixed(2)} times as long an attempt; linear, so at most ${MOST_GROWTH}`,
        met: growth <= MOST_GROWTH,
      },
      {
        name: "The longest pause meanwhile",
        ours: `${many.pause.toFixed(0)} ms`,
        target: `at most ${MOST_PAUSE_MS} ms`,
        met: many.pause <= MOST_PAUSE_MS,
      },
      {
        name: `Start-up with ${attempts}, median of ${ROUNDS}`,
        ours: `${full.toFixed(0)} ms`,
        peer: `an empty profile: ${empty.toFixed(0)} ms`,
        target: `${(full / empty).toFixed(2)} times; at most ${MOST_START_RATIO}`,
        met: full <= MOST_START_RATIO * empty,
      },
    ];
  } finally {
    await Promise.all(pages.map((page) => page.context().close()));
    host.close();
  }
}
