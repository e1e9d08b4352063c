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

async function firstVisit(page, address = "./") {
  await page.goto(address);
  await expect.poll(() => isControlled(page)).toBe(true);
}

/** Has each worker do a job, without loading the page again, and gives their addresses. */
async function runBothWorkers(page) {
  const started = new Set();
  page.on("worker", (worker) => started.add(worker.url()));
  await follow(page, "#/cube/solve");
  await expect(page.getByTestId("solution")).toBeVisible();
  await follow(page, `#/chess?${new URLSearchParams({ fen: "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1" })}`);
  await button(page, "Hint").click();
  await expect(page.locator(".suggestion")).toHaveCount(1);
  return [...started];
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
  await firstVisit(page, "index.html");
  await clearCaches(page);
  await page.goto("./");
  await expect.poll(() => hasStoredPage(page)).toBe(true);

  host.close();
  for (const address of ["index.html", "./"]) {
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
  await expect(moves(page)).toBeVisible();
  expect(await isControlled(page)).toBe(false);
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
});

test("a new release is offered, not forced, and each tab keeps the code of its own", async ({ page, context, host }, info) => {
  const next = nextRelease(info.outputPath("next"));
  const workersOf = (site) => ["cube", "chess"].map((worker) => `${host.url}${releaseOf(site)}/${worker}-worker.js`);
  await firstVisit(page);
  await moves(page).fill("R // before the update");
  const older = await context.newPage();
  await older.goto("./");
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
