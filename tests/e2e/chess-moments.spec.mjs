import { FULL_STRENGTH, board, button, click, moves, newGame, open, status } from "./support/board.mjs";
import { expect, expectAccessible, test } from "./support/test.mjs";

const SCHOLARS_MATE = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#";
const moments = (page) => page.getByTestId("moments");
const said = (page) => page.getByTestId("moment-status");
const verdict = (page) => page.getByTestId("review-verdict");
const arrows = (page) => board(page).locator(".shapes > path");
const expectStage = (page, stage) => expect(moments(page)).toHaveAttribute("data-stage", stage, { timeout: 60_000 });
const overflow = (page) =>
  page.locator("html").evaluate((root) => [root.scrollWidth - root.clientWidth, root.scrollHeight - root.clientHeight]);

test("a game lost to the computer offers its key moments, and those lead to training", async ({ page }) => {
  await open(page, { fen: "r5k1/5ppp/8/8/8/8/5PPP/1R4K1 w - - 0 1" });
  await newGame(page, "The computer", "White", FULL_STRENGTH, "This position");
  await click(page, "b1 b7");
  await expect(moves(page)).toHaveCount(2);
  await click(page, "b7 b1");
  await expect(status(page)).toHaveText("Black wins by checkmate");

  await page.getByTestId("key-moments").dblclick();
  await expectStage(page, "asking");
  await expect(said(page)).toHaveText("In the game, 1. Rb7 was a blunder. Find a better move for White.");
  await click(page, "b1 b6");
  await expectStage(page, "wrong");
  await expect(said(page)).toContainText(/not the answer\. Rb6 .*mate/);
  await expect(arrows(page)).not.toHaveCount(0);
  await page.keyboard.press("Space");
  await page.getByTestId("chess-command").fill("h3");
  await page.keyboard.press("Enter");
  await expect(said(page)).toContainText(/^Yes, .*h3/);
  await expect(verdict(page)).toContainText(/Rb7 .*mate/);
  expect(await overflow(page)).toEqual([0, 0]);
  await expectAccessible(page);

  await page.keyboard.press("Enter");
  await expect(said(page)).toHaveText("You found 0 of 1 at the first try.");
  await button(page, "Train these").click();
  await expect(page.getByTestId("drill-status")).toContainText("Rb7");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  async function expectTogether(page, parts) {
    for (const width of [320, 390]) {
      await page.setViewportSize({ width, height: 720 });
      for (const part of [board(page), ...parts]) await expect(part).toBeInViewport({ ratio: 0.99 });
      await expect(arrows(page)).not.toHaveCount(0);
      expect((await overflow(page))[0]).toBe(0);
    }
  }

  test("the verdict, the arrow and the board are on screen together, and Back leaves the game as it was", async ({ page }) => {
    await open(page, { moves: SCHOLARS_MATE, moments: "black" });
    await expectStage(page, "asking");
    await click(page, "g8 f6");
    await expect(said(page)).toContainText("That is the move of the game. Nf6");
    await expectTogether(page, [said(page), page.getByTestId("moment-retry")]);

    await page.goBack();
    await expect(moments(page)).toHaveCount(0);
    await expect(button(page, "Undo")).toBeDisabled();
    await button(page, "Review").tap();
    await button(page, "1 blunder").tap();
    await expect(verdict(page)).toContainText(/Blunder\. Nf6 .*mate/);
    await expectTogether(page, [verdict(page).locator(".verdict-text"), button(page, "Next move")]);
    const [text, squares] = [await verdict(page).boundingBox(), await board(page).boundingBox()];
    expect(text.y).toBeGreaterThanOrEqual(squares.y + squares.height);
    await expectAccessible(page);

    const fen = await board(page).getAttribute("data-fen");
    const better = page.getByRole("group", { name: "Better" }).getByRole("button");
    await better.first().tap();
    await button(page, "Next move").tap();
    await expect(better.nth(1)).toHaveAttribute("aria-pressed", "true");
    await button(page, "Back to game").tap();
    await expect(board(page)).toHaveAttribute("data-fen", fen);
    await expect(moves(page)).toHaveCount(7);
  });
});
