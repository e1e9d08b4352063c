// What users have stored must open in every later release. A sample is never regenerated.

import { readFileSync } from "node:fs";

import { moves } from "./support/board.mjs";
import { net } from "./support/cube.mjs";
import { rows, tab } from "./support/games.mjs";
import { importBackup, leaveApp, oldAttempts, oldSequence, plant, storedAsVersion2 } from "./support/storage.mjs";
import { button, downloaded, expect, test } from "./support/test.mjs";

const VERSION_1 = "tests/data/saved-v1.json";
const VERSION_2 = "tests/data/saved-v2.json";
const CHESS_TRAINING = "tests/data/saved-v2-chess-training.json";
const VERSION_3 = "tests/data/saved-v3.json";

const readSample = (file) => JSON.parse(readFileSync(file, "utf8"));
const documents = (page) => page.getByRole("region", { name: /^(Saved|Recent)$/ }).locator(".library-name");

async function expectSampleOfVersion1(page) {
  const visit = (name) => page.getByRole("link", { name, exact: true }).click();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");

  await visit("Replay");
  await expect(page.getByTestId("cube-moves")).toHaveValue("Rw U2 // in progress");
  await expect(page.getByLabel("End at the setup")).toBeChecked();
  await expect(page.getByLabel("Tempo").locator(":checked")).toHaveText("2×");
  await expect(button(page, "Grid")).toHaveAttribute("aria-pressed", "true");
  await expect(net(page).locator('[data-sticker="63"]')).toHaveAttribute("fill", "#2468e8");

  await visit("Play");
  await expect(page.getByTestId("play-log")).toHaveText("F R' U2");
  await expect(page.locator(".attempt")).toContainText("0.9720 moves");
  await expect(button(page, "Delay 0.05 s")).toBeVisible();

  await visit("Solve");
  await expect(page.getByRole("textbox")).toHaveValue("R U F2");
  await expect(page.getByTestId("step-slider")).toHaveValue("1");

  await visit("Find");
  await expect(page.getByRole("heading", { name: "5 results" })).toBeVisible();
  await expect(page.getByLabel("Most moves")).toHaveValue("5");

  await visit("Chess");
  await expect(page.getByTestId("chess-black")).toContainText("Computer, level 3");
  await expect(moves(page)).toHaveCount(2);
  await tab(page, "Games");
  await rows(page).filter({ hasText: "edited" }).click();
  await expect(page.getByTestId("chess-moves")).toContainText("Mate was there.");

  await visit("Library");
  await page.getByRole("link", { name: "// kept" }).click();
  await expect(page.getByTestId("cube-moves")).toHaveValue("[r, U’ L’ U] // kept");
  await expect(button(page, "Read it as wide")).toBeVisible();
  await visit("Library");
  await page.getByRole("region", { name: "Saved", exact: true }).getByRole("link", { name: "Silva" }).click();
  await expect(page.getByTestId("chess-board")).toHaveAttribute("data-status", "insufficient-material");

  await visit("Library");
  await expect(page.getByRole("region", { name: "Backup" })).toBeVisible();
  await expect(page.getByRole("region", { name: "Set aside" })).toHaveCount(0);
}

test("a real export of format 1 opens whole", async ({ page }) => {
  await page.goto("#/library");
  await importBackup(page, VERSION_1);
  await expect(page.getByTestId("notices")).toContainText("Imported 9 new items");
  await expectSampleOfVersion1(page);
});

test("a browser that holds format 1 opens it whole, while a tab of that release stays open and goes on writing", async ({ page, context }) => {
  const oldTab = await context.newPage();
  await leaveApp(oldTab);
  await plant(oldTab, readSample(VERSION_1));
  await page.goto("#/library");
  await expectSampleOfVersion1(page);

  await plant(oldTab, { records: [oldSequence("1a2ab9e09f0-9d251dbbab791b23", "B2 // typed in the old tab")] });
  await page.reload();
  await expect(page.getByRole("link", { name: "typed in the old tab" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Rw U2 // in progress" })).toBeVisible();
});

test("a migration that is cut off by a reload loses and repeats nothing", async ({ page }) => {
  await leaveApp(page);
  await plant(page, { records: oldAttempts(2000) });
  await page.addInitScript(() => {
    if (sessionStorage.wasCutOff) return;
    const remove = IDBObjectStore.prototype.delete;
    let steps = 0;
    IDBObjectStore.prototype.delete = function (range) {
      if (++steps < 3) return remove.call(this, range);
      sessionStorage.wasCutOff = true;
      location.reload();
      throw new DOMException("closed", "InvalidStateError");
    };
  });
  await page.goto("./#/library", { waitUntil: "commit" });
  await page.waitForFunction(() => sessionStorage.wasCutOff && performance.getEntriesByType("navigation")[0].type === "reload");
  const { bytes } = await downloaded(page, () => button(page, "Export everything").click());
  const ids = JSON.parse(bytes).parts.flatMap(({ key, text }) => (key.startsWith("rows/") ? JSON.parse(text).map(([, changed]) => changed) : []));
  expect([ids.length, new Set(ids).size]).toEqual([2000, 2000]);
});

async function expectSampleOfVersion2(page) {
  const visit = (name) => page.getByRole("link", { name, exact: true }).click();
  await expect(documents(page)).toHaveText([/club-night/, "Renamed", /the case of/, /to solve/, /3 moves/]);
  await button(page, "Bin (2)").click();
  await page.locator(".library-row").filter({ hasText: "55.55" }).getByRole("button", { name: "Restore" }).click();
  await expect(page.locator(".library-name")).toHaveText([/F2 \/\/ deleted/]);

  await visit("Replay");
  await expect(page.getByTestId("cube-moves")).toHaveValue("[R, U] F // kept");
  await expect(page.getByTestId("step-slider")).toHaveValue("4");

  await visit("Play");
  await expect(page.getByTestId("play-log")).toHaveText("F R' U2");
  await expect(page.locator(".attempt")).toContainText("19 moves");

  await visit("Timer");
  await expect(page.getByTestId("timer-solves").locator("li")).toContainText(["55.55", "9.87", "12.34"]);

  await visit("Solve");
  await expect(page.getByRole("textbox")).toHaveValue("R U F2");
  await expect(page.getByTestId("step-slider")).toHaveValue("1");

  await visit("Find");
  await expect(page.getByTestId("find-result")).toContainText("R U R' U R U2 R'");

  await page.goto("#/cube/train?set=pll");
  await expect(page.getByRole("article").filter({ hasText: "Learning" })).toContainText("R U R' U' R' F R2");
  await page.getByRole("combobox", { name: "Set", exact: true }).selectOption("Mine");
  await button(page, "Drill").click();
  await expect(page.getByTestId("train-ranking")).toContainText("1.21");

  await visit("Library");
  await button(page, "Your work").click();
  await visit("club-night.pgn");
  await rows(page).filter({ hasText: "edited" }).click();
  await expect(page.getByTestId("chess-moves")).toContainText("A good start.");
}

test("a real export of format 2 opens whole", async ({ page }) => {
  await page.goto("#/library");
  await importBackup(page, VERSION_2);
  await expectSampleOfVersion2(page);
});

test("a browser that holds format 2 opens it whole, while a tab of that release stays open and goes on writing", async ({ page, context }) => {
  const oldTab = await context.newPage();
  await leaveApp(oldTab);
  await plant(oldTab, storedAsVersion2(readSample(VERSION_2)));
  await page.goto("#/library");
  await expectSampleOfVersion2(page);

  const text = JSON.stringify({ version: 1, rows: [[1, 1_799_000_000_000, { millis: 7770, scramble: "R" }]] });
  await plant(oldTab, { records: [{ key: "v2/rows/timer-solves/group-1885585391999511218/later", text }] });
  await page.goto("#/cube/timer");
  await expect(page.getByTestId("timer-solves").locator("li")).toContainText(["55.55", "9.87", "12.34", "7.77"]);
});

test("a real export of format 2 with chess training opens whole", async ({ page }) => {
  // Before the page loads: the test's clock cannot cancel a timer that the real one started.
  await page.clock.setFixedTime("2027-06-01");
  await page.goto("#/library");
  await importBackup(page, CHESS_TRAINING);
  await expect(documents(page)).toHaveText([/mates.csv/, /white.pgn/, /games.pgn/]);

  await page.goto("#/chess/train");
  await expect(page.getByRole("heading", { name: "3 cards due today" })).toBeVisible();
  for (const name of ["white.pgn", "3… Nf6 in Bo – Ana", "Puzzle one"]) await expect(button(page, name)).toBeVisible();
  await button(page, "Mistakes").click();
  await expect(page.getByTestId("my-games").locator("li")).toHaveText([/Bo – Cy.*Not counted/, /Bo – Ana.*1 blunder/]);
  await button(page, "Puzzles").click();
  await button(page, "Solve").click();
  await expect(page.getByRole("heading", { name: "Puzzle two" })).toBeVisible();
});

test("a real export of format 3 opens whole", async ({ page }) => {
  const visit = (name) => page.getByRole("link", { name, exact: true }).click();
  await page.goto("#/library");
  await importBackup(page, VERSION_3);
  await expect(page.locator(".library-title")).toContainText([
    "club-night.pgn",
    "mates.csv",
    "white.pgn",
    "games.pgn",
    "on the phone",
    /on the laptop.*The other version/,
    /Queen's Gambit.*As White/,
    /Evenings.*2 solves/,
  ]);
  await button(page, "Bin (2)").click();
  await page.getByLabel("Select all").check();
  await button(page, "Restore selected").click();
  await button(page, "Your work").click();

  await visit("Evenings");
  await expect(page.getByTestId("timer-solves").locator("li")).toContainText(["55.55", "9.87", "14.34+"]);
  await page.getByTestId("timer-solves").getByRole("button", { name: "14.34+" }).click();
  await expect(page.getByRole("textbox", { name: "Comment" })).toHaveValue("PLL skip");
  await page.keyboard.press("Escape");

  await visit("Library");
  await visit("club-night.pgn");
  await expect(rows(page)).toContainText(["Müller – Okafor", "Okafor – Silva"]);
  await visit("Library");
  await visit("1 game from club-night.pgn");
  await expect(rows(page)).toContainText(["Silva – Müller"]);
  await visit("Library");
  await visit("Queen's Gambit");
  await expect(page.getByRole("option", { name: "Queen's Gambit, for White" })).toBeAttached();
  await button(page, "Puzzles").click();
  await button(page, "Solve").click();
  await expect(page.getByRole("heading", { name: "Puzzle two" })).toBeVisible();
});
