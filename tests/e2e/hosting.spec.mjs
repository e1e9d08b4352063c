import { cpSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

import { button, net } from "./support/cube.mjs";
import { SITE } from "./support/server.mjs";
import { expect, expectAccessible, test } from "./support/test.mjs";

const PAGES = ["#/cube", "#/cube/play", "#/cube/solve", "#/cube/find", "#/chess", "#/library"];
const gzipped = (files) => files.reduce((sum, file) => sum + gzipSync(readFileSync(path.join(SITE, file)), { level: 9 }).length, 0);
const scrambled = (page) => expect(page.getByTestId("play-scramble")).not.toBeEmpty();

for (const route of ["#/cube", "#/chess"]) {
  test(`the first load of ${route} is at most 400 KB gzipped`, async ({ page, host }) => {
    const loaded = new Set();
    page.on("request", (request) => loaded.add(request.url().slice(host.url.length) || "index.html"));
    await page.goto(route);
    await page.getByTestId("step-slider").waitFor();
    await page.waitForLoadState("networkidle");
    console.log(`first load of ${route}: ${gzipped([...loaded])} bytes gzipped`);
    expect(gzipped([...loaded])).toBeLessThanOrEqual(400_000);
  });
}

test("the whole site is at most 750 KB gzipped", () => {
  const files = readdirSync(SITE, { recursive: true }).filter((file) => statSync(path.join(SITE, file)).isFile());
  console.log(`whole site: ${gzipped(files)} bytes gzipped`);
  expect(gzipped(files)).toBeLessThanOrEqual(750_000);
});

test("a page that cannot be fetched is reported, and comes at the next try", async ({ page, problems }) => {
  await page.route("**/chess.wasm", (route) => route.abort(), { times: 1 });
  await page.goto("./");
  await page.getByRole("link", { name: "Chess" }).click();
  await expect(page.getByTestId("notices")).toContainText("could not be loaded");
  await expect(net(page)).toBeVisible();
  await page.getByRole("link", { name: "Replay" }).click();
  await page.getByRole("link", { name: "Chess" }).click();
  await expect(page.getByTestId("chess-board")).toBeVisible();
  problems.length = 0;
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

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  async function firstVisit(page) {
    await page.goto("./");
    await expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
  }

  test("one visit is enough to install the app and use it offline, workers included", async ({ page, host }) => {
    await firstVisit(page);
    const session = await page.context().newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

    host.close();
    await page.reload();
    await page.getByRole("link", { name: "Play", exact: true }).click();
    await scrambled(page);
    await page.getByRole("link", { name: "Chess" }).click();
    await expect.poll(() => page.locator("img.piece").first().evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  });

  test("a new release is offered, not forced, and each page keeps its own worker", async ({ page, context, host }, info) => {
    const release = readdirSync(SITE).find((name) => name.startsWith("release-"));
    const next = info.outputPath("next");
    cpSync(SITE, next, { recursive: true });
    renameSync(path.join(next, release), path.join(next, "next-release"));
    for (const file of ["index.html", "service-worker.js"]) {
      writeFileSync(path.join(next, file), readFileSync(path.join(SITE, file), "utf8").replaceAll(release, "next-release"));
    }
    const workerOf = async (tab) => {
      await tab.getByRole("link", { name: "Play", exact: true }).click();
      await button(tab, "Hint").click();
      await expect(tab.locator(".banner")).toContainText("Hint: ");
      return tab.workers()[0].url();
    };

    await firstVisit(page);
    await page.getByTestId("cube-moves").fill("R // before the update");
    const older = await context.newPage();
    await older.goto("./");
    host.root = next;
    await page.reload();
    await expect(page.getByText("A new version")).toBeVisible();
    await expect(page.locator("meta[name=cubemate-worker]")).toHaveAttribute("content", new RegExp(release));

    await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
    await expect(page.getByTestId("cube-moves")).toHaveValue("R // before the update");
    expect(await workerOf(page)).toContain("next-release");
    expect(await workerOf(older)).toContain(release);
  });
});
