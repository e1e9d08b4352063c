// The main job in a stock Firefox. Playwright can only drive a build of its own, so this uses Puppeteer.

import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";

import { firefoxPath } from "./support/browser.mjs";
import { solved } from "./support/cube.mjs";
import { serve } from "./support/server.mjs";

const byTestId = (id) => `[data-testid=${id}]`;

test("Firefox replays, solves, keeps its work offline and plays chess", async () => {
  test.skip(!firefoxPath, "there is no Firefox");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: firefoxPath, defaultViewport: { width: 1280, height: 720 } });
  const host = await serve();
  try {
    const page = await browser.newPage();
    const problems = [];
    page.on("pageerror", (error) => problems.push(String(error)));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    const attribute = (id, name) => () => page.evaluate((selector, name) => document.querySelector(selector)?.getAttribute(name), byTestId(id), name);
    const facelets = attribute("cube-net", "data-facelets");
    const press = (name) => page.locator(`::-p-aria([name="${name}"][role="button"])`).click();
    const follow = (route) => page.evaluate((route) => (location.hash = route), route);

    await test.step("a typed sequence is replayed", async () => {
      await page.goto(`${host.url}#/cube?moves=R`);
      await page.locator(byTestId("cube-moves")).click();
      await page.keyboard.press("End");
      await page.keyboard.type(" R' U");
      await expect.poll(facelets).toBe("UUUUUUUUUBBBRRRRRRRRRFFFFFFDDDDDDDDDFFFLLLLLLLLLBBBBBB");
    });

    await test.step("it is still there after a reload without the host", async () => {
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      host.close();
      await page.reload();
      expect(await page.locator(byTestId("cube-moves")).map((field) => field.value).wait()).toBe("R R' U");
    });

    await test.step("the cube worker solves a cube", async () => {
      await follow("#/cube/solve");
      await page.waitForSelector(byTestId("solution"));
      expect(await facelets()).not.toBe(solved(3));
      await press("Go to end");
      await expect.poll(facelets).toBe(solved(3));
    });

    await test.step("it makes and keeps a table for a proof", async () => {
      await press("Go to start");
      for (const name of ["Prove the shortest", "30 MB", "Make the table"]) await press(name);
      await page.waitForFunction(() => /About .* left/.test(document.body.innerText));
      expect(await page.evaluate(() => caches.keys())).toContainEqual(expect.stringMatching(/^cubemate-table /));
      // Firefox is slow to find a button by its name while the page keeps changing.
      await page.click(`${byTestId("proof")} button`);
      await page.waitForSelector(byTestId("prove"));
    });

    await test.step("the chess worker finds a mate, which is then played", async () => {
      await follow(`#/chess?${new URLSearchParams({ fen: "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1" })}`);
      await page.waitForSelector(byTestId("chess-board"));
      await press("Hint");
      await page.waitForSelector(".suggestion");
      for (const square of ["a1", "a8"]) await page.click(`[data-square=${square}]`);
      await expect.poll(attribute("chess-board", "data-status")).toBe("checkmate");
    });
    expect(problems).toEqual([]);
  } finally {
    await browser.close();
    host.close();
  }
});
