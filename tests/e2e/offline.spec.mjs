import { readFileSync, rmSync } from "node:fs";
import path from "node:path";

import { developmentBuild, nextRelease, releaseOf } from "./support/builds.mjs";
import { expectEveryPage } from "./support/pages.mjs";
import { SITE } from "./support/server.mjs";
import { button, expect, test } from "./support/test.mjs";

test.use({ serviceWorkers: "allow" });

const moves = (page) => page.getByTestId("cube-moves");
const offer = (page) => page.getByText("A new version");
const isControlled = (page) => page.evaluate(() => Boolean(navigator.serviceWorker.controller));
const hasStoredPage = (page) => page.evaluate(async () => Boolean(await caches.match("index.html")));
const clearCaches = (page) => page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
const follow = (page, route) => page.evaluate((route) => (location.hash = route), route);

/** A message of one line, from the catalogue that its id names. */
function message(language, id) {
  const catalogue = readFileSync(`static/locales/${language}/${id.split("-")[0]}.ftl`, "utf8");
  return catalogue.match(new RegExp(`^${id} = (.+)$`, "m"))[1];
}

async function firstVisit(page, address = "#/cube") {
  await page.goto(address);
  await expect.poll(() => isControlled(page)).toBe(true);
}

async function expectHint(page, language) {
  await follow(page, `#/chess?${new URLSearchParams({ fen: "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1" })}`);
  await expect(page.getByTestId("chess-board")).toHaveAttribute("data-fen", /^6k1/);
  await button(page, message(language, "common-hint")).click();
  await expect(page.locator(".suggestion")).toHaveCount(1);
}

/** Has each worker do a job, without loading the page again, and gives their addresses. */
async function runBothWorkers(page) {
  const started = new Set();
  page.on("worker", (worker) => started.add(worker.url()));
  await follow(page, "#/cube/solve");
  await expect(page.getByTestId("solution")).toBeVisible();
  await expectHint(page, "en");
  return [...started];
}

/** Uses the algorithms, the names of openings, the engine's network and the puzzles. */
async function useAllData(page, language) {
  await follow(page, "#/cube/train");
  await expect(page.locator("main")).toContainText(/Aa|OLL 1|F2L 1/);
  await follow(page, `#/chess?${new URLSearchParams({ moves: "e4 c5" })}`);
  await expect(page.getByTestId("chess-opening")).toContainText("Sicilian Defense");
  await expectHint(page, language);
  await follow(page, "#/chess/train?tab=puzzles");
  await button(page, message(language, "training-solve")).click();
  await expect(page.getByTestId("drill-status")).toHaveAttribute("data-asking", "true");
  await expect(button(page, message(language, "training-show-move"))).toBeVisible();
  await button(page, message(language, "training-end-session")).click();
  await expect(page.getByTestId("puzzle-count")).toBeVisible();
}

test("one visit is enough to install the app and use it offline, workers included", async ({ page, host }) => {
  await firstVisit(page);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  host.close();
  await page.reload();
  await expect(moves(page)).toBeVisible();
  await runBothWorkers(page);
  await expect.poll(() => page.locator("img.piece").first().evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
});

for (const language of ["en", "ko", "it"]) {
  test(`after one visit in English, everything works offline in "${language}"`, async ({ page, host }) => {
    await firstVisit(page);
    host.close();
    await page.getByTestId("language").selectOption(language, { force: true });
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    await expectEveryPage(page);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    await useAllData(page, language);
  });
}

test("an update that changes only code fetches no data again", async ({ page, host }, info) => {
  await firstVisit(page);
  const next = nextRelease(info.outputPath("next"));
  // A release is offered only once all its files are stored, so asking the host for one would fail.
  rmSync(path.join(next, "data"), { recursive: true });
  host.root = next;
  await page.reload();
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  await expect(page.locator("html")).toHaveCSS("--release", "next");

  host.close();
  await page.getByTestId("language").selectOption("it", { force: true });
  await expect(page.locator("html")).toHaveAttribute("lang", "it");
  await useAllData(page, "it");
});

test("data that is damaged in the cache is fetched again", async ({ page }) => {
  await firstVisit(page);
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.put(document.querySelector("meta[name=cubemate-data-network]").content, new Response("cut short"));
  });
  await expectHint(page, "en");
});

test("a cleared cache is filled again on the next visit, and on coming back online", async ({ page, host }) => {
  await firstVisit(page);
  await clearCaches(page);
  await page.reload();
  await expect.poll(() => hasStoredPage(page)).toBe(true);

  await clearCaches(page);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect.poll(() => hasStoredPage(page)).toBe(true);

  host.close();
  await page.reload();
  await follow(page, "#/cube/solve");
  await expect(page.getByTestId("solution")).toBeVisible();
});

test("a host with no directory index works offline, and at the address that an installed app opens", async ({ page, host }) => {
  host.directoryIndex = false;
  await firstVisit(page, "index.html#/cube");
  await clearCaches(page);
  await page.goto("./");
  await expect.poll(() => hasStoredPage(page)).toBe(true);

  host.close();
  for (const address of ["index.html#/cube", "./#/cube"]) {
    await page.goto(address);
    await expect(moves(page)).toBeVisible();
  }
});

test("wasm that was stored under another type works offline", async ({ page, host }) => {
  host.types[".wasm"] = "application/octet-stream";
  await firstVisit(page);
  host.close();
  await expectEveryPage(page);
  await runBothWorkers(page);
});

test("a release that was previewed makes way for the development server", async ({ page, host }, info) => {
  await firstVisit(page);
  host.root = developmentBuild(info.outputPath("development"));
  await page.goto("about:blank");
  await page.goto("#/cube");
  await expect(page.locator("meta[name=cubemate-page]")).toHaveAttribute("data-wasm", new RegExp(releaseOf(host.root)));
  await expect(page).toHaveTitle("Start · Cubemate");
  expect(await isControlled(page)).toBe(false);
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
});

test("a new release is offered, not forced, and each tab keeps the code of its own", async ({ page, context, host }, info) => {
  const next = nextRelease(info.outputPath("next"));
  const workersOf = (site) => ["cube", "chess"].map((worker) => `${host.url}${releaseOf(site)}/${worker}-worker.js`);
  await firstVisit(page);
  await moves(page).fill("R // before the update");
  const older = await context.newPage();
  await older.goto("#/cube");
  await expect(moves(older)).toBeVisible();

  host.root = next;
  await page.reload();
  await expect(offer(page)).toBeVisible();
  await expect(page).toHaveTitle(/· Cubemate/);

  // All of the new release must have been stored by now.
  host.close();
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  await expect(page).toHaveTitle(/· CubeNEXT/);
  await expect(page.locator("html")).toHaveCSS("--release", "next");
  expect(await page.evaluate(async () => (await fetch("icons/icon.svg")).text())).toContain("<!-- next -->");
  await expect(moves(page)).toHaveValue("R // before the update");
  await expect(offer(page)).toBeHidden();
  expect(await runBothWorkers(page)).toEqual(workersOf(next));
  expect(await runBothWorkers(older)).toEqual(workersOf(SITE));
});
