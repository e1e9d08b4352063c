// What users have stored must open in every later release. The sample is never regenerated.

import { moves } from "./support/board.mjs";
import { net } from "./support/cube.mjs";
import { rows, tab } from "./support/games.mjs";
import { button, expect, test } from "./support/test.mjs";

test("a real export of format version 1 opens whole", async ({ page }) => {
  const visit = (name) => page.getByRole("link", { name, exact: true }).click();
  await page.goto("#/library");
  await page.getByLabel("Import").setInputFiles("tests/data/saved-v1.json");
  await expect(page.getByTestId("notices")).toContainText("Imported 8 new items");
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
  await page.getByRole("region", { name: "Saved games" }).getByRole("link", { name: "Silva" }).click();
  await expect(page.getByTestId("chess-board")).toHaveAttribute("data-status", "insufficient-material");

  await visit("Library");
  await expect(page.getByRole("region", { name: "Backup" })).toBeVisible();
  await expect(page.getByRole("region", { name: "Set aside" })).toHaveCount(0);
});
