import { FULL_STRENGTH, START, board, button, click, expectFen, moves, newGame, open, status } from "./support/board.mjs";
import { expect, expectAccessible, test } from "./support/test.mjs";

const arrow = (page) => board(page).locator("..").locator(".suggestion");
const lines = (page) => page.locator(".analysis-line");
const graph = (page) => page.getByRole("slider", { name: "Evaluation graph" });

test("the computer plays either colour, and mates from a set position", async ({ page }) => {
  await open(page);
  await newGame(page, "The computer", "Black", 1000);
  await expect(moves(page)).toHaveCount(1);
  await click(page, "g8 f6");
  await expect(moves(page)).toHaveCount(3);

  await open(page, { fen: "r5k1/8/8/8/8/8/1P3PPP/6K1 w - - 0 1" });
  await newGame(page, "The computer", "White", FULL_STRENGTH, "This position");
  await click(page, "b2 b3");
  await expect(moves(page)).toHaveText(["b3", "Ra1#"]);
  await expect(status(page)).toHaveText("Black wins by checkmate");
});

test("a move taken back while the computer thinks is never answered", async ({ page }) => {
  await page.clock.install();
  await open(page, { fen: "3r2k1/p4ppp/8/8/n7/8/5PPP/3Q2K1 w - - 0 1" });
  await newGame(page, "The computer", "White", FULL_STRENGTH, "This position");
  // With time stopped the computer cannot move first, however fast it is.
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await click(page, "h2 h3");
  await expect(moves(page)).toHaveText(["h3"]);
  await button(page, "Take back").click();
  await page.clock.resume();
  await expect(moves(page)).toHaveCount(0);

  // The answer to h3 would have been Rxd1+.
  await click(page, "d1 d7");
  await expect(moves(page)).toHaveText(["Qd7", "Rxd7"]);
  await button(page, "Take back").click();
  await expect(moves(page)).toHaveCount(0);
});

test("a hint is shown until the position changes", async ({ page }) => {
  await open(page, { fen: "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1" });
  await button(page, "Hint").click();
  await expect(arrow(page)).toHaveCount(1);
  await click(page, "e1 e2");
  await expect(arrow(page)).toHaveCount(0);
});

test("analysis shows a bar, an arrow and lines that can be played", async ({ page }) => {
  await open(page, { fen: "r6k/6pp/8/6N1/2Q5/8/8/7K w - - 0 1" });
  await page.getByLabel("Analysis").check();
  await expect(page.getByTestId("eval-bar")).toHaveAccessibleName("Evaluation: #4");
  await expect(lines(page)).toHaveCount(3);
  await expect(arrow(page)).toHaveCount(1);
  await button(page.getByRole("group", { name: "Lines shown" }), "1").click();
  await expect(lines(page)).toHaveCount(1);
  await expect(button(lines(page), "4. Nf7#")).toBeVisible();
  await expectAccessible(page);

  await button(lines(page), "4. Nf7#").click();
  await expect(moves(page)).toHaveText(["Nf7+", "Kg8", "Nh6+", "Kh8", "Qg8+", "Rxg8", "Nf7#"]);
  await expect(page.getByTestId("eval-bar")).toHaveAccessibleName("Evaluation: 1–0");
  await page.getByLabel("Analysis").uncheck();
  await expect(page.getByTestId("eval-bar")).toHaveCount(0);
});

test("a review finds the blunder, and is kept with the game", async ({ page }) => {
  await open(page, { moves: "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#" });
  await button(page, "Review").click();
  await button(page, "Review game").click();
  await button(page, "1 blunder").click({ timeout: 60_000 });
  await expect(graph(page)).toHaveAttribute("aria-valuetext", "3… Nf6?? #1");
  await expect(page.getByTestId("chess-moves")).toContainText(/Blunder\. Nf6 .*mate.* was best\./);
  await expectAccessible(page);

  await graph(page).click({ position: { x: 2, y: 30 } });
  await expectFen(page, START);
  await page.keyboard.press("ArrowRight");
  await expect(graph(page)).toHaveAttribute("aria-valuetext", /^1\. e4 /);

  const accuracies = await page.getByText(/accuracy \d+%/).allTextContents();
  expect(accuracies).toHaveLength(2);
  await page.reload();
  await button(page, "Review").click();
  await expect(page.getByText(/accuracy \d+%/)).toHaveText(accuracies);
});

test("a review shows its progress, and Stop keeps what it has found", async ({ page }) => {
  const pushes = [3, 4].flatMap((rank) => [..."abcdefgh"].map((file) => `${file}${rank} ${file}${9 - rank}`));
  await open(page, { moves: `${pushes.join(" ")} ${"Ra2 Ra7 Ke2 Ke7 Ra1 Ra8 Ke1 Ke8 ".repeat(3)} Nf3 Nf6` });
  await button(page, "Review").click();
  await button(page, "Review game").click();
  await expect(page.getByText(/Reviewing: [1-9]\d*%/)).toBeVisible();
  await button(page, "Stop").click();
  await expect(button(page, "Review again")).toBeVisible();
  await expect(graph(page)).toHaveAttribute("aria-valuetext", /^29… Nf6\S* \S+/);
  await expect(page.getByText("White accuracy –")).toBeVisible();
});

test("a computer whose worker cannot load says so, and can be tried again", async ({ page, context, problems }) => {
  await context.route("**/chess-worker.js", (route) => route.abort());
  await open(page);
  await newGame(page, "The computer", 1000);
  await click(page, "e2 e4");
  await expect(status(page)).toHaveText("The computer could not think");
  await context.unrouteAll();
  await button(page, "Try again").click();
  await expect(moves(page)).toHaveCount(2);
  problems.length = 0;
});
