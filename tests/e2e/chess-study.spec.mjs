import { readFileSync } from "node:fs";

import { START, board, button, click, drag, expectFen, moves, open, square } from "./support/board.mjs";
import { corpus, expect, expectAccessible, test } from "./support/test.mjs";

const current = (page) => page.getByTestId("chess-moves").locator("[aria-current]");
const slider = (page) => page.getByTestId("step-slider");
const expectMovetext = (page, text) =>
  expect.poll(() => new URLSearchParams(page.url().split("?")[1]).get("moves")).toBe(text);

async function load(page, text) {
  // Set at once: typing a long text into a field is slow.
  await page.getByTestId("chess-import").evaluate((field, value) => {
    field.value = value;
    field.dispatchEvent(new InputEvent("input", { bubbles: true }));
  }, text);
  await page.getByTestId("chess-load").click();
}

test("a variation is added by playing, then promoted, deleted and brought back", async ({ page }) => {
  await open(page, { moves: "e4 e5 Nf3", step: 1 });
  await click(page, "c7 c5 c2 c3");
  await expectMovetext(page, "1. e4 e5 (1... c5 2. c3) 2. Nf3");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowUp");
  await expect(current(page)).toHaveText("e5");
  await button(page, "1…c5").click();
  await button(page, "Promote").click();
  await expectMovetext(page, "1. e4 c5 (1... e5 2. Nf3) 2. c3");
  await button(page, "1…e5").click();
  await button(page, "Delete").click();
  await expect(moves(page)).toHaveText(["e4", "c5", "c3"]);
  await page.keyboard.press("Control+z");
  await expect(moves(page)).toHaveText(["e4", "c5", "1…e5", "2.Nf3", "c3"]);
});

test("comments, glyphs, arrows and tags are edited, and survive a reload", async ({ page }) => {
  await open(page, { moves: "e4 e5 (c5)" });
  await button(page, "e4").click({ button: "right" });
  await page.getByLabel("Comment on 1. e4").pressSequentially("<b>Best</b> by far");
  await page.getByRole("button", { name: /^!\? / }).click();
  await square(page, "d5").click({ button: "right", modifiers: ["Shift"] });
  await drag(page, "g1", "f3", { button: "right" });
  await button(page, "Draw in blue").click();
  await drag(page, "d2", "d4");
  await expectMovetext(page, "1. e4 $5 {[%csl Rd5] [%cal Gg1f3,Bd2d4] <b>Best</b> by far} 1... e5 (1... c5)");
  await expectAccessible(page);

  await button(page, "Tags").click();
  await page.getByRole("textbox", { name: "White" }).pressSequentially("Vera Menchik");
  await page.getByLabel("Add tag").fill("WhiteElo");
  await page.keyboard.press("Enter");
  await page.getByRole("textbox", { name: "WhiteElo" }).fill("2350");
  await expectAccessible(page);

  await page.reload();
  await expect(page.getByTestId("chess-white")).toContainText("Vera Menchik2350");
  await expect(current(page)).toHaveText("e4!?");
  await expect(page.getByTestId("chess-moves")).toContainText("<b>Best</b> by far");
  await expect(board(page).locator(".shapes path")).toHaveCount(3);
});

test("a link shows its step, and a bad one keeps its good moves and its text", async ({ page }) => {
  await open(page, { moves: "d2d4 d7d5 c2c4", step: 2 });
  await expect(current(page)).toHaveText("d5");
  await page.keyboard.press("Home");
  await expectFen(page, START);
  await expect(page).toHaveURL(/step=0/);

  await open(page, { moves: "e4 e5 Ke3 Nc6" });
  await expect(page.getByTestId("input-error")).toContainText("Ke3");
  await expect(moves(page)).toHaveText(["e4", "e5"]);
  await expectMovetext(page, "e4 e5 Ke3 Nc6");
});

test("a saved game opens from the library", async ({ page }) => {
  await open(page, { moves: "c4 e5" });
  await button(page, "Save").click();
  await button(page, "Open library").click();
  await page.getByRole("link", { name: "White – Black, 1 move" }).first().click();
  await expect(moves(page)).toHaveText(["c4", "e5"]);
});

test("a game of 17,697 plies opens, scrubs and scrolls with few moves drawn, and survives a reload", async ({ page }) => {
  const file = corpus("chess/pgn/chesslib-longest.pgn");
  await open(page);
  await load(page, file ? readFileSync(file, "utf8") : `${"Nf3 Nf6 Ng1 Ng8 ".repeat(4424)}e4`);
  await expect(slider(page)).toHaveValue("17697");
  for (const step of [17697, 9001, 401, 16001]) {
    await slider(page).fill(String(step));
    await expect(board(page)).toHaveAttribute("data-fen", new RegExp(` b .* ${(step + 1) / 2}$`));
    await expect(current(page)).toBeInViewport();
    expect(await page.locator(".move").count()).toBeLessThan(500);
  }
  const list = page.getByTestId("chess-moves");
  await list.evaluate((element) => element.scrollTo(0, element.scrollHeight / 2));
  await expect(list.getByText("4435", { exact: true })).toBeInViewport();
  await page.reload();
  await expect(slider(page)).toHaveAttribute("max", "17697");
});
