import { board, button, click, moves, newGame, open } from "./support/board.mjs";
import { CLUB_NIGHT, error, paste, pick, rows, tab } from "./support/games.mjs";
import { leaveApp } from "./support/storage.mjs";
import { expect, test } from "./support/test.mjs";

const list = (page) => page.getByTestId("chess-moves");
const games = (page) => page.getByRole("main").getByRole("link", { name: / – / });
const openLibrary = (page) => page.getByRole("link", { name: "Library" }).click();

async function comment(page, text) {
  await tab(page, "Annotate");
  await page.getByLabel(/^Comment on/).fill(text);
}

test("an annotated game stays in the Library when another is opened, and looking adds none", async ({ page }) => {
  await open(page, { moves: "e4 e5" });
  await comment(page, "My own idea");
  await paste(page, "1. d4 d5 2. c4");
  await expect(moves(page)).toHaveCount(3);
  await button(page, "Previous move").click();
  await openLibrary(page);
  await expect(games(page)).toHaveCount(1);
  await games(page).click();
  await expect(list(page)).toContainText("My own idea");
});

test("Back in a first tab finds its own game, whatever a second tab has played", async ({ page, context }) => {
  await open(page);
  await newGame(page);
  await click(page, "e2 e4");
  await expect(page).toHaveURL(/e4/);
  await leaveApp(page);

  const second = await context.newPage();
  await open(second);
  await newGame(second);
  await click(second, "d2 d4 d7 d5");
  await expect(second).toHaveURL(/d5/);
  await page.goBack();
  await expect(moves(page)).toHaveText(["e4"]);
  await expect(button(page, "Resign")).toBeEnabled();
});

test("a bookmark opens the game itself, with its players, its file and its place", async ({ page, context }) => {
  await open(page);
  await pick(page, CLUB_NIGHT);
  await rows(page).nth(1).click();
  await button(page, "dxe3").click();
  await button(page, "Flip").click();
  await expect(page).toHaveURL(/step=2&flip=1/);
  const bookmark = page.url();
  await leaveApp(page);

  const later = await context.newPage();
  await later.goto(bookmark);
  await expect(later.getByTestId("chess-white")).toContainText("Silva");
  await expect(board(later)).toHaveAttribute("data-orientation", "black");
  await expect(rows(later).nth(1)).toHaveAttribute("aria-selected", "true");
  await comment(later, "In passing");
  await rows(later).first().click();
  await expect(list(later)).not.toContainText("In passing");
  await rows(later).nth(1).click();
  await expect(list(later)).toContainText("In passing");
});

test("a link with a typo can be mended after a step and a reload", async ({ page }) => {
  await open(page, { moves: "e4 e5 Ke3 Nc6 1-0" });
  await button(page, "Previous move").click();
  await page.reload();
  await expect(error(page)).toContainText("Ke3");
  await expect(list(page)).not.toContainText("wins");
  await button(page, "Mend").click();
  await expect(page.getByTestId("chess-import")).toHaveValue("e4 e5 Ke3 Nc6 1-0");
  await paste(page, "e4 e5 Ke2 Nc6 1-0");
  await expect(moves(page)).toHaveCount(4);
  await expect(error(page)).toHaveCount(0);
});
