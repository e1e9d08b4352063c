import { CLUB_NIGHT, error, rows } from "./support/games.mjs";
import { importBackup } from "./support/storage.mjs";
import { button, expect, expectAccessible, test } from "./support/test.mjs";

const choices = (page) => page.locator(".start-choice");
const box = (page) => page.getByRole("textbox", { name: "Paste anything" });
const moves = (page) => page.getByTestId("cube-moves");

test("Replay and the board are one click away, and a released link without a page still opens Replay", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Replay cube moves" }).click();
  await expect(moves(page)).toBeVisible();
  await page.goBack();
  await page.getByRole("link", { name: "Chess board" }).click();
  await expect(page.getByTestId("chess-board")).toBeVisible();
  await page.goto("#/?moves=R+F2");
  await expect(moves(page)).toHaveValue("R F2");
});

test("the last work is listed, and opens", async ({ page }) => {
  await page.goto("#/cube");
  await moves(page).fill("R U // mine");
  await page.goto("#/");
  await expectAccessible(page);
  await page.getByRole("region", { name: "Your last work" }).getByRole("link", { name: "mine" }).click();
  await expect(moves(page)).toHaveValue("R U // mine");
});

test("past work and due cards move no choice, and the due card leads to its training", async ({ page }) => {
  await page.goto("./");
  const first = await choices(page).first().boundingBox();
  await page.goto("#/library");
  for (const [backup, item] of [["saved-v3.json", "club-night.pgn"], ["saved-v2-chess-training.json", "mates.csv"]]) {
    await importBackup(page, `tests/data/${backup}`);
    await expect(page.getByRole("link", { name: item }).first()).toBeVisible();
  }
  await page.goto("#/");
  const due = page.getByRole("region", { name: "Due today" });
  await expect(due).toContainText(/\d+ chess cards/);
  await expect(page.getByRole("link", { name: "All your work" })).toBeInViewport();
  expect(await choices(page).first().boundingBox()).toEqual(first);
  await expectAccessible(page);
  await due.click({ position: { x: 8, y: 8 } });
  await expect(page).toHaveURL(/#\/chess\/train/);
});

test("what is typed or chosen opens on its page, and what is not recognised stays in the box", async ({ page }) => {
  await page.goto("./");
  await box(page).fill("what is this");
  await button(page, "Open").click();
  await expect(error(page)).toContainText("does not recognise");
  await expect(box(page)).toHaveValue("what is this");
  await box(page).fill("R U F2");
  await button(page, "Open").click();
  await expect(moves(page)).toHaveValue("R U F2");
  await page.goBack();
  await page.getByLabel("Choose a file").setInputFiles(CLUB_NIGHT);
  await expect(rows(page)).toHaveCount(3);
});

for (const [width, height, inView] of [[320, 640, 2], [1280, 720, 8], [1920, 1080, 8]]) {
  test(`at ${width}×${height} the pictures load, and ${inView} choices are in view`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto("./");
    await expect(choices(page)).toHaveCount(8);
    for (let index = 0; index < inView; index++) await expect(choices(page).nth(index)).toBeInViewport({ ratio: 0.99 });
    await expect.poll(() => choices(page).locator("img").evaluateAll((all) => all.every((it) => it.naturalWidth > 0))).toBe(true);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  });
}
