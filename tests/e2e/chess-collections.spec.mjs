import { spawnSync } from "node:child_process";

import { button, click, drag, moves, newGame, open } from "./support/board.mjs";
import { CLUB_NIGHT, paste, pick, rows, tab } from "./support/games.mjs";
import { downloaded, expect, expectAccessible, test } from "./support/test.mjs";

const NAJDORF = '[White "Petrov, Ida"] [Black "Quinn, Jo"] 1. Nf3 c5 2. e4 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 0-1';

test.beforeEach(({ page }) => open(page));

test("a coach's evening: a collection from three sources is annotated, reordered and exported", async ({ page }) => {
  await click(page, "b2 b3");
  await button(page, "Save").click();
  await paste(page, NAJDORF);
  await expect(page.getByTestId("chess-opening")).toHaveText("B90 Sicilian Defense: Najdorf Variation");

  await tab(page, "Games");
  await button(page, "New collection").click();
  await page.keyboard.type("Tuesday");
  await page.keyboard.press("Enter");
  await button(page, "Add this game").click();
  await button(page, "Add games").click();
  await page.getByLabel("Merge a file").setInputFiles(CLUB_NIGHT);
  await expect(rows(page)).toHaveCount(4);
  await button(page, "Add games").click();
  await page.getByRole("group", { name: "Add a game from the Library" }).getByRole("button").dblclick();
  await expect(rows(page)).toHaveCount(5);

  await tab(page, "Annotate");
  await page.getByLabel(/^Comment on 5/).fill("Takes b5 from the knights.");
  await page.getByRole("button", { name: /^! / }).click();
  await drag(page, "a6", "b5", { button: "right" });
  await button(page, "Move down").click();
  await rows(page).last().dragTo(rows(page).first());
  await expectAccessible(page);

  await page.reload();
  await expect(rows(page).nth(2)).toHaveAttribute("aria-selected", "true");
  const file = await downloaded(page, () => button(page, "Save all games").click());
  expect(file.name).toBe("Tuesday.pgn");
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/games` };
  const read = spawnSync("pgn-extract", ["--quiet", "-s", "-w1000"], { input: file.bytes, encoding: "utf8", env });
  expect([read.error, read.stderr]).toEqual([undefined, ""]);
  const games = read.stdout.split("\n").filter((line) => /^\d/.test(line));
  expect(games).toHaveLength(5);
  expect(games[0]).toBe("1. b3 *");
  expect(games[2]).toMatch(/5\. Nc3 a6 \$1 \{ \[%cal Ga6b5\] Takes b5 from the knights\. \} 0-1$/);
});

test("the explorer counts moves for all or one player, and leads to their games", async ({ page }) => {
  await paste(page, `${NAJDORF}\n[White "Quinn, Jo"] 1. e4 c5 2. Nf3 Nc6 1-0\n[White "Ray"] 1. e4 e5 1/2-1/2`);
  await tab(page, "Explorer");
  const continuations = page.getByRole("table", { name: "Moves played here" }).locator("tbody tr");
  await expect(continuations).toHaveText([/^1\. e4275%/, /^1\. Nf310%/]);
  for (const name of ["1. e4", "1... c5", "2. Nf3"]) await button(page.getByRole("table"), name).click();
  await expect(continuations).toContainText(["Nc6", "d6"]);
  await expectAccessible(page);

  await page.getByLabel("Player", { exact: true }).fill("quinn");
  await page.getByLabel("Colour").selectOption("As Black");
  await expect(continuations).toHaveText([/d61100%/]);
  await expect(page.getByRole("columnheader", { name: "Black scores" })).toBeVisible();
  await rows(page).click();
  await expect(moves(page)).toHaveCount(10);
  await expect(page.getByTestId("step-slider")).toHaveValue("3");

  await tab(page, "Games");
  await expect(rows(page).filter({ hasText: "edited" })).toHaveCount(0);
  await page.getByLabel("Search games").fill("najdorf");
  await expect(rows(page)).toHaveText([/Petrov – QuinnB90/]);
});

test("the explorer reads another collection, and moves tried with it change no game until asked", async ({ page }) => {
  await pick(page, Buffer.from("1. e4 c5 1-0\n\n1. d4 d5 0-1\n"));
  await expect(rows(page)).toHaveCount(2);
  await paste(page, "1. e4 e5 *\n\n1. b3 *\n\n1. c4 *");
  await expect(rows(page)).toHaveCount(3);
  await tab(page, "Explorer");
  await page.getByRole("combobox", { name: "Explore" }).selectOption("games.pgn");
  await expect(page.getByTestId("explorer-count")).toHaveText("2 games with this position");
  await click(page, "d2 d4");
  await expect(page.getByRole("table").locator("tbody tr")).toHaveText([/d5/]);
  await expectAccessible(page);
  await button(page, "Back to game").click();
  await expect(moves(page)).toHaveText(["e4", "e5"]);

  await button(page.getByRole("table"), "1. d4").click();
  await button(page, "Add to game").click();
  await tab(page, "Games");
  await expect(rows(page).filter({ hasText: "edited" })).toHaveCount(1);
});

test("a note made after Close file is in the collection", async ({ page }) => {
  await pick(page, CLUB_NIGHT);
  await button(page, "Close file").click();
  await page.reload();
  await tab(page, "Annotate");
  await page.getByLabel(/^Comment/).first().fill("Thought of later");
  await button(page, "Show its games").click();
  await tab(page, "Games");
  const file = await downloaded(page, () => button(page, "Save all games").click());
  expect(String(file.bytes)).toContain("{Thought of later}");
});

const exported = async (page) => {
  await tab(page, "Games");
  return String((await downloaded(page, () => button(page, "Save all games").click())).bytes);
};

async function note(page, text) {
  await tab(page, "Annotate");
  await page.getByLabel(/^Comment/).first().fill(text);
}

test("Undo puts a deleted game back in its collection, and later notes on it are exported", async ({ page }) => {
  await pick(page, CLUB_NIGHT);
  await button(page, "Delete from the collection").dblclick();
  await expect(rows(page)).toHaveCount(2);
  await page.keyboard.press("Control+z");
  await expect(rows(page).first()).toContainText("Müller – Okafor");
  await expect(rows(page).first()).toHaveAttribute("aria-selected", "true");
  await note(page, "Back again");
  await page.reload();
  await expect(rows(page)).toHaveCount(3);
  expect(await exported(page)).toContain("Back again");
});

test("a review that is made after Close file is in the collection", async ({ page }) => {
  await pick(page, Buffer.from("1. e4 e5 2. Ba6 Nxa6 0-1\n\n1. d4 d5 *\n"));
  await button(page, "Close file").click();
  await tab(page, "Review");
  await button(page, "Review game").click();
  await expect(button(page, "Review again")).toBeVisible();
  await page.reload();
  await button(page, "Show its games").click();
  expect(await exported(page)).toMatch(/Ba6 \$4/);
});

test("a game in progress keeps its opponent and its clock in a collection", async ({ page }) => {
  await pick(page, CLUB_NIGHT);
  await expect(rows(page)).toHaveCount(3);
  await newGame(page, "The computer", "White", 1000, "Clock");
  await click(page, "e2 e4");
  await expect(moves(page)).toHaveCount(2);
  await button(page, "Add this game").click();
  await rows(page).first().click();
  await page.reload();
  await rows(page).last().click();
  await expect(page.getByRole("timer")).toHaveCount(2);
  await button(page, "Start clock").click();
  await click(page, "g1 f3");
  await expect(moves(page)).toHaveCount(4);
  expect(await exported(page)).toMatch(/2\. Nf3/);
});

test("Delete leaves the selected games that a search hides", async ({ page }) => {
  await pick(page, CLUB_NIGHT);
  await button(page, "Select").click();
  await button(page, "All").click();
  await page.getByLabel("Search games").fill("endgame");
  await expect(page.getByTestId("game-count")).toHaveText("1 selected");
  await button(page, "Delete from the collection").click();
  await page.getByLabel("Search games").fill("");
  await expect(rows(page)).toHaveText([/Club night/, /Shuffle evening/]);
});

test("notes in the open and in the explored collection outlast Undo, Redo and reloads", async ({ page }) => {
  await pick(page, Buffer.from("1. e4 c5 1-0\n\n1. d4 d5 0-1\n"));
  await expect(rows(page)).toHaveCount(2);
  await pick(page, CLUB_NIGHT);
  await expect(rows(page)).toHaveCount(3);
  await tab(page, "Explorer");
  await page.getByRole("combobox", { name: "Explore" }).selectOption("games.pgn");
  await note(page, "In the open one");
  await rows(page).last().click();
  await note(page, "In the explored one");
  await click(page, "h2 h4");
  for (const name of ["Undo", "Redo"]) {
    for (let step = 0; step < 4; step++) await page.locator("main").getByRole("button", { name, exact: true }).click();
  }
  await button(page, "Back to game").click();
  await page.reload();
  await expect(page.getByTestId("chess-moves")).toContainText("In the explored one");
  expect(await exported(page)).toContain("In the open one");
  await button(page, "Show its games").click();
  await expect(rows(page)).toHaveCount(2);
  expect(await exported(page)).toMatch(/\{In the explored one\}\s1\. d4 d5 0-1/);
});

test("the search finds faulty games by the word that marks them in the present language", async ({ page }) => {
  await pick(page, Buffer.from("1. e4 c5 1-0\n\n1. d4 Ke3 0-1\n"));
  await expect(rows(page)).toHaveCount(2);
  await page.getByTestId("language").selectOption("it");
  for (const word of ["difettosa", "faulty"]) {
    await page.getByLabel("Cerca partite").fill(word);
    await expect(page.getByRole("listbox").getByRole("option")).toHaveText([/difettosa/]);
  }
});
