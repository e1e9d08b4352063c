// My games: one collection that grows, whoever has it open.

import { button, expect, expectAccessible, test } from "./support/test.mjs";

const game = (day, white, black, moves) => `[White "${white}"] [Black "${black}"] [Date "2026.03.0${day}"] ${moves}\n`;
const LAST_WEEK = game(1, "Bo", "Ana", "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0") + game(2, "Ana", "Cy", "1. d4 1-0");
const THIS_WEEK = game(2, "Ana", "Cy", "1. d4 1-0") + game(9, "Ana", "Dee", "1. e4 e5 2. Ba6 Nxa6 0-1") + game(8, "Eve", "Fay", "1. c4 *");

async function add(page, text) {
  await button(page, "Add a file").click();
  await page.getByLabel("Open file").setInputFiles({ name: "games.pgn", mimeType: "text/plain", buffer: Buffer.from(text) });
}

test("a second file joins the first while another tab has them open, and a weakness is trained", async ({ page, context }) => {
  const list = page.getByTestId("my-games");
  await page.goto("#/chess/train?tab=mistakes");
  await expect(list).toHaveAttribute("data-count", "0");
  await add(page, LAST_WEEK);
  await expect(page.getByTestId("own-names")).toContainText("Ana");
  await expect(button(page, "Train 1 new mistake")).toBeVisible();

  const board = await context.newPage();
  await board.goto(await page.getByRole("link", { name: "Open on the board" }).getAttribute("href"));
  await expect(board.getByRole("option")).toContainText(["Ana – Cy", "Bo – Ana"]);
  await page.bringToFront();
  await add(page, THIS_WEEK);
  await expect(list.locator("li")).toContainText(["Ana – Dee", "Not counted", "Ana – Cy", "Bo – Ana"]);
  await expect(button(page, "Train 2 new mistakes")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Not mine: remove it").click();
  await expect(list).toHaveAttribute("data-count", "3");
  await expect(board.getByRole("option")).toContainText(["Ana – Dee", "Ana – Cy", "Bo – Ana"]);
  await board.close();

  await expect(page.getByTestId("weakness-lead")).toContainText("cost you most");
  await page.getByTestId("weaknesses").locator("li", { hasText: "Checkmate" }).getByRole("button", { name: "Train this" }).click();
  await expect(page.getByTestId("drill-status")).toContainText("The game went 3… Nf6");
});
