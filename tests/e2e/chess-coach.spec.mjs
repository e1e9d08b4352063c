import { board, button, click, moves, newGame, open, rating, status } from "./support/board.mjs";
import { expect, expectAccessible, test } from "./support/test.mjs";

const coach = (page) => page.getByTestId("chess-coach");
const arrow = (page) => board(page).locator("..").locator(".suggestion");

test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

test("a coached game on a phone: a question through a reload, a hint and the mate", async ({ page }) => {
  await open(page, { fen: "6k1/5ppp/2n5/8/8/8/5PPP/3Q2K1 w - - 0 1" });
  await newGame(page, "The computer", 400, "This position");
  await click(page, "d1 d8");
  await expect(coach(page)).toContainText("Your queen can be taken. Take that back?");
  await page.reload();
  await expect(coach(page)).toContainText("Qd8+ hangs the queen: Nxd8 takes it.");
  for (const part of [board(page), coach(page)]) await expect(part).toBeInViewport({ ratio: 0.99 });
  await expectAccessible(page);
  await button(page, "Play on").dblclick();
  await expect(moves(page)).toHaveText(["Qd8+", "Nxd8"]);

  await open(page, { fen: "6k1/5ppp/8/8/8/8/5PPP/3Q2K1 w - - 0 1" });
  await newGame(page, "The computer", 400, "This position");
  await click(page, "d1 d2");
  await expect(coach(page)).toContainText("You had checkmate in one move.");
  await button(page, "Take back").dblclick();
  await expect(moves(page)).toHaveCount(0);
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText("You can give checkmate in one move.");
  await expect(arrow(page)).toHaveCount(0);
  await button(page, "Show the move").click();
  await expect(coach(page)).toHaveText("Qd8# is a back-rank mate.");
  await expect(arrow(page)).toHaveCount(1);
  await click(page, "d1 d8");
  await expect(status(page)).toHaveText("White wins by checkmate");
});

test("a link offers its opponent over the game on show, and a loss lowers the suggestion", async ({ page }) => {
  await open(page);
  await click(page, "d2 d4");
  await expect(moves(page)).toHaveText(["d4"]);
  await page.goto("#/chess?opponent=600");
  await expect(rating(page)).toHaveValue("600, Beginner");
  await expect(page.getByLabel("A coach warns of blunders")).toBeChecked();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(moves(page)).toHaveText(["d4"]);

  await newGame(page, "The computer", 600);
  await click(page, "e2 e4");
  await expect(moves(page)).toHaveCount(2);
  await button(page, "Resign").dblclick();
  await expect(button(page, "Next opponent: 500, Just started")).toBeInViewport({ ratio: 0.99 });
  await page.reload();
  await button(page, "Next opponent: 500, Just started").click();
  await expect(page.getByTestId("chess-black")).toContainText("Computer, rated 500");
  await button(page, "New game").click();
  await expect(rating(page)).toHaveValue("500, Just started (suggested)");
});
