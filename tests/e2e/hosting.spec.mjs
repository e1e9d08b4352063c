import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

import { releaseOf } from "./support/builds.mjs";
import { button } from "./support/cube.mjs";
import { expectEveryPage, PAGES } from "./support/pages.mjs";
import { SITE } from "./support/server.mjs";
import { expect, expectAccessible, test } from "./support/test.mjs";

const gzipped = (files) => files.reduce((sum, file) => sum + gzipSync(readFileSync(path.join(SITE, file)), { level: 9 }).length, 0);

test("no page needs more than 1 MB gzipped on a first visit", async ({ context, host }) => {
  // Workers and their data are fetched for the first long task. Holding them back shows that no page waits for one.
  await context.route(/-worker|data\/(network|openings|puzzles)-/, () => {});
  for (const route of [...PAGES, "#/chess/train?tab=mistakes"]) {
    const [page, loaded] = [await context.newPage(), new Set()];
    page.on("requestfinished", (request) => loaded.add(request.url().slice(host.url.length) || "index.html"));
    await page.goto(route);
    await page.locator("main .button").first().waitFor();
    await page.close();
    console.log(`first load of ${route}: ${gzipped([...loaded])} bytes gzipped, in ${loaded.size} files`);
    expect(gzipped([...loaded])).toBeLessThanOrEqual(1_000_000);
  }
});

test("Replay's files do not wait for the shell, and each is fetched once", async ({ page }) => {
  const requested = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && requested.push(request.url()));
  const shell = new Promise((held) => page.route(/app_bg\.wasm/, held));
  await page.goto("#/cube");
  await expect.poll(() => requested.join()).toContain("split_replay.wasm");
  await (await shell).continue();
  await expect(page.getByTestId("cube-moves")).toBeVisible();
  expect(requested).toEqual([...new Set(requested)]);
});

test("a page whose code cannot be fetched says so, and leaves the others working", async ({ page, problems }) => {
  await page.route(/split_chess/, (route) => route.abort());
  await page.goto("#/cube");
  await page.getByTestId("cube-moves").fill("R // mine");
  await page.getByRole("link", { name: "Chess" }).click();
  await expect(page.getByTestId("input-error")).toContainText("could not be loaded");
  await page.goBack();
  await expect(page.getByTestId("cube-moves")).toHaveValue("R // mine");
  await page.goForward();
  await expect(button(page, "Try again")).toBeVisible();
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(page.getByTestId("chess-board")).toBeVisible();
  problems.length = 0;
});

test("a page whose styles cannot be fetched says so, and has them at the next visit", async ({ page, problems }) => {
  await page.route(/chess\.css/, (route) => route.abort());
  await page.goto("#/chess");
  await expect(page.getByTestId("input-error")).toContainText("could not be loaded");
  await page.unrouteAll();
  await page.goto("#/chess/learn?lesson=rook");
  await expect(page.getByTestId("chess-board")).toHaveCSS("aspect-ratio", "1 / 1");
  problems.length = 0;
});

test("no data is compiled into the wasm", () => {
  const folder = path.join(SITE, releaseOf(SITE));
  const code = readdirSync(folder).filter((file) => file.endsWith(".wasm"));
  for (const data of readdirSync("static/data")) {
    const sample = readFileSync(path.join("static/data", data)).subarray(4000, 4200);
    expect(code.filter((file) => readFileSync(path.join(folder, file)).includes(sample)), data).toEqual([]);
  }
});

const BAD_ANSWERS = { fails: (route) => route.abort(), "is a page of the host's": (route) => route.fulfill({ body: "<!doctype html>" }) };
for (const [what, answer] of Object.entries(BAD_ANSWERS)) {
  test(`a download of data that ${what} is reported, and can be tried again`, async ({ page, problems }) => {
    await page.route(/data\/(algorithms|network|puzzles)-/, answer);
    await page.goto("#/cube/train");
    await expect(page.getByTestId("input-error")).toContainText("could not be loaded");
    await page.goto(`#/chess?${new URLSearchParams({ fen: "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1" })}`);
    await button(page, "Hint").click();
    await expect(page.getByTestId("notices")).toContainText("The chess engine could not be downloaded.");
    await page.goto("#/chess/train?tab=puzzles");
    await expect(page.getByTestId("notices")).toContainText("The puzzles could not be downloaded.");

    await page.unrouteAll();
    await button(page, "Try again").click();
    await expect(page.getByTestId("puzzle-count")).toHaveText("3,000 puzzles");
    problems.length = 0;
  });
}

for (const type of ["application/octet-stream", "application/wasm; charset=utf-8"]) {
  test(`every page and the workers run on a host that serves wasm as ${type}`, async ({ page, host }) => {
    host.types[".wasm"] = type;
    await expectEveryPage(page);
    await page.goto("#/cube/solve");
    await expect(page.getByTestId("solution")).toBeVisible();
  });
}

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
    await page.setViewportSize({ width: 320, height: 640 });
    await expect.poll(async () => (await overflow())[0]).toBe(0);
  });
}

test("help opens on ? and gives the focus back", async ({ page }) => {
  await page.goto("#/cube");
  await button(page, "Invert").press("?");
  await expect(page.getByRole("dialog", { name: "Help" })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(button(page, "Invert")).toBeFocused();
});
