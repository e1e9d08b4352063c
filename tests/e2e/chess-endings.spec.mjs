// The endings of chess Train on a phone, and exact analysis on the board.

import { board, centre, click, expectFen, open } from "./support/board.mjs";
import { button, expect, expectAccessible, test } from "./support/test.mjs";

const status = (page) => page.getByTestId("drill-status");
const row = (page, id) => page.locator(`[data-testid=ending][data-id=${id}]`);

async function play(page, ...moves) {
  for (const squares of moves) {
    await expect(status(page)).toHaveAttribute("data-asking", "true");
    for (const name of squares.split(" ")) {
      const { x, y } = await centre(page, name);
      await page.touchscreen.tap(x, y);
    }
    await expect(board(page).locator(`[data-square=${squares.split(" ")[0]}] .piece`)).toHaveCount(0);
  }
}

async function expectOnScreen(page, main) {
  for (const part of [board(page), status(page), button(page, main)]) await expect(part).toBeInViewport({ ratio: 1 });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  test("an ending is won through a reload, and leads to the next", async ({ page }) => {
    await page.goto("#/chess/train?tab=endings");
    await expect(row(page, "lucena")).toContainText("Lucena’s position");
    await expectAccessible(page);
    await button(page, "Play: The ladder mate").tap();
    await expect(status(page)).toHaveText("White to move and win.");
    await expect(page.getByText("One rook guards a rank")).toBeInViewport();
    await play(page, "b2 b4", "a1 a5", "b4 h4");
    await expectFen(page, /^8\/8\/1k6\/R7\/7R/);
    await page.reload();
    await expect(status(page)).toHaveText("You are still winning. With the best play, it is mate in 4.");
    await play(page, "a5 g5", "h4 h6", "g5 g7", "h6 h8");
    await expect(status(page)).toHaveText("You have won. That is checkmate.");
    await expectOnScreen(page, "Next");
    await expectAccessible(page);

    await button(page, "Next").dblclick();
    await expect(page.getByRole("heading", { name: "Queen and rook" })).toBeVisible();
    await expect(status(page)).toHaveText("White to move and win.");
    await page.goBack();
    await expect(row(page, "ladder-mate")).toHaveAttribute("data-state", "learning");
    await expect(row(page, "queen-and-rook")).toHaveAttribute("data-state", "new");
  });

  test("a spoilt ending is named at once, taken back, and due under Today", async ({ page }) => {
    await page.goto("#/chess/train?tab=endings&ending=opposition");
    await play(page, "d3 d4");
    await expect(status(page)).toHaveText("Kd4 throws the win away. Kd6 now draws. Ke4 keeps the win.");
    await expectOnScreen(page, "Take back");
    await expectAccessible(page);
    await button(page.getByTestId("reason-line"), "1. Ke4").tap();
    await expectFen(page, /^8\/8\/4k3\/8\/4K3\/4P3/);
    await button(page, "Take back").dblclick();
    await button(page, "Hint").tap();
    await expect(status(page)).toHaveText("Move the white king on d3.");
    await play(page, "d3 e4");
    await expect(status(page)).toContainText("mate in 18");

    await page.getByRole("button", { name: "End the session" }).tap();
    await button(page, "Today").tap();
    await expect(page.getByTestId("due-today")).toContainText("The opposition");
  });

  test("a larger ending is played by the engine, until the tables can judge it", async ({ page }) => {
    await page.goto("#/chess/train?tab=endings&ending=philidor");
    await play(page, "h1 h6");
    await expect(status(page)).toHaveText("Hold on for 14 more moves.");
    await play(page, "h6 e6");
    await expect(status(page)).toHaveText("After Rxe6, the draw is gone. Kxe6 now wins for the other side.");
    await expectOnScreen(page, "Take back");
    await button(page, "Start again").tap();
    await expect(status(page)).toHaveText("Black to move. Hold the draw for 15 moves.");
  });
});

test("the analysis of queen against rook is exact, and follows the moves", async ({ page }) => {
  await open(page, { fen: "8/8/8/3rk3/8/8/8/2Q1K3 w - - 0 1" });
  await page.getByLabel("Analysis", { exact: true }).check();
  await expect(page.locator(".analysis-head")).toContainText(/#30\s*Exact: mate in 30/);
  await expect(page.locator(".line-score")).toHaveText([/#30/, /#3\d/, /#3\d/]);
  await expect(page.getByTestId("eval-bar")).toHaveAttribute("aria-label", /#30/);
  await click(page, "c1 c5");
  await expect(page.locator(".analysis-head")).toContainText(/#−\d+\s*Exact: mate in/);
  await expect(page.locator(".analysis-line").first()).toContainText("Rxc5");
});
