// Two devices share a folder and a very long session. One times a solve, and the other takes it in.

import { writeFileSync } from "node:fs";
import path from "node:path";

import { filesIn, focus, keepCopy, offerFolder, putFile } from "../../tests/e2e/support/folder.mjs";
import { serve } from "../../tests/e2e/support/server.mjs";
import { csTimerFile } from "./storage/cstimer.mjs";
import { newProfile } from "./storage/profile.mjs";

const SOLVES = Number(process.env.CUBEMATE_BENCH_SOLVES ?? 100_000);
const ROUNDS = 5;
const MOST_PAUSE_MS = 100;
/** Long enough for a device to have written its own file again, which belongs to taking one in. */
const SETTLING_MS = 4000;

/** @typedef {import("@playwright/test").Page} Page */

/** @type {(page: Page, count: number) => Promise<void>} */
const showing = (page, count) => page.locator(`[data-testid=timer-solves][data-count="${count}"]`).waitFor();

/**
 * @param {Page} page
 * @param {() => Promise<unknown>} work
 * @returns {Promise<{ ms: number, pause: number }>} how long it took, and the longest time between frames
 */
async function watch(page, work) {
  await page.waitForTimeout(SETTLING_MS);
  await page.evaluate(() => (window.longestPause = 0));
  const start = performance.now();
  await work();
  const ms = performance.now() - start;
  await page.waitForTimeout(SETTLING_MS);
  return { ms, pause: await page.evaluate(() => window.longestPause) };
}

/**
 * Times a solve, and waits until the device's file has it.
 * @param {Page} page
 * @param {string} name
 * @returns {Promise<string>} the file's text
 */
async function timeSolve(page, name) {
  const before = (await filesIn(page))[name].length;
  await page.keyboard.down("Space");
  await page.locator("[data-testid=timer][data-state=ready]").waitFor();
  await page.keyboard.up("Space");
  await page.waitForTimeout(300);
  await page.keyboard.press("Space");
  for (;;) {
    await focus(page);
    await page.waitForTimeout(1500);
    const text = (await filesIn(page))[name];
    if (text.length > before) return text;
  }
}

/**
 * @param {import("../run.mjs").Bench} bench
 * @returns {Promise<import("../run.mjs").Figure[]>}
 */
export default async function measure(bench) {
  const [host, file] = [await serve(), path.join(bench.scratch, "cstimer.txt")];
  writeFileSync(file, csTimerFile(SOLVES));
  const pages = await Promise.all(["phone", "laptop"].map((name) => newProfile(path.join(bench.scratch, `profile-${name}`))));
  const [phone, laptop] = pages;
  try {
    for (const page of pages) {
      page.setDefaultTimeout(120_000);
      await page.addInitScript(offerFolder);
    }
    await phone.goto(`${host.url}#/cube/timer`);
    await showing(phone, 0);
    await phone.getByLabel("Import", { exact: true }).setInputFiles(file);
    await phone.getByTestId("import-confirm").click();
    await showing(phone, SOLVES);
    for (const page of pages) await page.goto(`${host.url}#/library`);
    const name = await keepCopy(phone);
    await putFile(laptop, name, (await filesIn(phone))[name]);
    await keepCopy(laptop);
    for (const page of pages) {
      await page.goto(`${host.url}#/cube/timer`);
      await showing(page, SOLVES);
      await page.getByTestId("timer-scramble").filter({ hasText: /\S/ }).waitFor();
    }

    const rounds = [];
    while (rounds.length < ROUNDS) {
      await putFile(laptop, name, await timeSolve(phone, name));
      rounds.push(await watch(laptop, () => focus(laptop).then(() => showing(laptop, SOLVES + rounds.length + 1))));
    }
    const idle = await watch(laptop, () => focus(laptop));
    const pause = Math.max(...rounds.map((round) => round.pause));
    const ms = rounds.map((round) => round.ms).sort((a, b) => a - b)[ROUNDS >> 1];
    return [
      {
        name: `Taking in one solve from a folder beside ${SOLVES.toLocaleString("en")}, longest pause in ${ROUNDS} rounds`,
        ours: `${pause.toFixed(0)} ms; on show after ${(ms / 1000).toFixed(1)} s`,
        peer: `a folder with nothing new: ${idle.pause.toFixed(0)} ms`,
        target: `${(pause / idle.pause).toFixed(1)}× the peer; at most ${MOST_PAUSE_MS} ms`,
        met: pause <= MOST_PAUSE_MS,
      },
    ];
  } finally {
    await Promise.all(pages.map((page) => page.context().close()));
    host.close();
  }
}
