// The app's pages.

import { expect } from "./test.mjs";

export const PAGES = ["#/", "#/cube", "#/cube/play", "#/cube/solve", "#/cube/find", "#/cube/timer", "#/cube/train", "#/cube/learn", "#/chess", "#/chess/train", "#/chess/learn", "#/library"];

/** Loads each page afresh, and checks that it got its code. */
export async function expectEveryPage(page) {
  for (const route of PAGES) {
    await page.goto("about:blank");
    await page.goto(route);
    await page.locator("main .button").first().waitFor();
    await expect(page.locator(".page-unavailable"), route).toHaveCount(0);
  }
}
