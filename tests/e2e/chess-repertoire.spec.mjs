// Building a repertoire on the board, and finding what it lacks.

import { board, click } from "./support/board.mjs";
import { button, expect, expectAccessible, test } from "./support/test.mjs";

const RIVAL = ["e4 e5 Nf3 Nc6", "e4 c5", "e4 c5 Nf3", "e4 e5 f4"]
  .map((moves, round) => `[White "Player ${round}"] [Black "Rival"] ${moves} 0-1`)
  .join("\n\n");

test.use({ viewport: { width: 390, height: 720 } });

test("a repertoire is started from nothing, and an opponent's commonest reply gets its answer", async ({ page }) => {
  await page.goto("#/chess");
  await page.getByLabel("Open file").setInputFiles({ name: "rival.pgn", mimeType: "text/plain", buffer: Buffer.from(RIVAL) });
  await expect(page.getByText("Player 3").first()).toBeVisible();

  await page.goto("#/chess/train?tab=repertoire");
  await button(page, "Start one for White").dblclick();
  await page.getByRole("link", { name: "Add lines on the board" }).click();
  const add = page.getByTestId("repertoire-add");
  await expect(add).toBeDisabled();
  await click(page, "e2 e4 e7 e5 g1 f3");
  await page.reload();
  for (const part of [board(page), add]) await expect(part).toBeInViewport({ ratio: 1 });
  await add.click();
  await expect(add).toHaveText("Added");
  await expectAccessible(page);

  await page.getByRole("link", { name: "White repertoire" }).click();
  await page.getByLabel("Compare with").selectOption("rival.pgn");
  const gaps = page.getByTestId("repertoire-gaps").locator("li");
  await expect(gaps).toHaveText([/e4 c5\s*2 games/, /Nf3 Nc6\s*1 game/]);
  await expect(page.getByTestId("repertoire-covered").locator("li")).toHaveText([/e4 e5\s*2 games/]);
  await expectAccessible(page);

  await gaps.first().getByRole("link", { name: "Choose an answer" }).click();
  await expect(add).toBeEnabled();
  await click(page, "c2 c3");
  await add.click();
  await page.goBack();
  await expect(gaps).toHaveText([/Nf3 Nc6/]);
  await expect(page.getByTestId("repertoire-lines").locator("li")).toHaveText([/c5 2.\sc3/, /e5 2.\sNf3/]);
});
