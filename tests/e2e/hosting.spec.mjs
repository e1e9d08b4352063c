import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

import { button } from "./support/cube.mjs";
import { SITE } from "./support/server.mjs";
import { expect, expectAccessible, test } from "./support/test.mjs";

const PAGES = ["#/cube", "#/cube/play", "#/cube/solve", "#/cube/find", "#/chess", "#/library"];
const gzipped = (files) => files.reduce((sum, file) => sum + gzipSync(readFileSync(path.join(SITE, file)), { level: 9 }).length, 0);

for (const route of ["#/cube", "#/chess"]) {
  test(`the first load of ${route} is at most 800 KB gzipped`, async ({ page, host }) => {
    const loaded = new Set();
    page.on("request", (request) => loaded.add(request.url().slice(host.url.length) || "index.html"));
    await page.goto(route);
    await page.getByTestId("step-slider").waitFor();
    await page.waitForLoadState("networkidle");
    console.log(`first load of ${route}: ${gzipped([...loaded])} bytes gzipped`);
    expect(gzipped([...loaded])).toBeLessThanOrEqual(800_000);
  });
}

test("the whole site is at most 3 MB gzipped", () => {
  const files = readdirSync(SITE, { recursive: true }).filter((file) => statSync(path.join(SITE, file)).isFile());
  console.log(`whole site: ${gzipped(files)} bytes gzipped`);
  expect(gzipped(files)).toBeLessThanOrEqual(3_000_000);
});

test("the Content-Security-Policy stops an injected script", async ({ page, problems }) => {
  await page.goto("./");
  await page.evaluate(() => document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" })));
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect.poll(() => problems.join()).toContain("Content Security Policy");
  problems.length = 0;
});

for (const route of PAGES) {
  test(`${route} is accessible, and fits a desktop and a phone`, async ({ page }) => {
    const overflow = () => page.locator("html").evaluate((root) => [root.scrollWidth - root.clientWidth, root.scrollHeight - root.clientHeight]);
    await page.goto(route);
    await page.locator("main .button").first().waitFor();
    await expectAccessible(page);
    expect(await overflow()).toEqual([0, 0]);
    await page.setViewportSize({ width: 390, height: 844 });
    await expect.poll(async () => (await overflow())[0]).toBe(0);
  });
}

test("help opens on ? and gives the focus back", async ({ page }) => {
  await page.goto("./");
  await button(page, "Invert").press("?");
  await expect(page.getByRole("dialog", { name: "Help" })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(button(page, "Invert")).toBeFocused();
});
