import { START, board, centre, click, drag, expectFen, moves, open, square, status, swipe } from "./support/board.mjs";
import { corpusCases, expect, test } from "./support/test.mjs";

const PROMOTING = "6k1/1P6/8/8/8/8/8/K7 w - - 0 1";
const chooser = (page) => page.locator("[data-promote]");
const scrolled = (page) => page.evaluate(() => window.scrollY);

async function tap(page, name) {
  const { x, y } = await centre(page, name);
  await page.touchscreen.tap(x, y);
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("the corpus's gestures", async ({ page }) => {
    const cases = corpusCases("chess/gestures.jsonl");
    test.skip(cases.length === 0, "there is no corpus");
    const steps = {
      drag,
      click,
      tap,
      "touch-drag": swipe,
      cancel: () => page.keyboard.press("Escape"),
      flip: () => page.keyboard.press("f"),
      choose: (_, letter) => page.locator(`[data-promote=${letter.toLowerCase()}]`).click(),
    };
    for (const [index, { id, fen, steps: script, after }] of cases.entries()) {
      await test.step(id, async () => {
        await open(page, { fen, case: index });
        await expectFen(page, fen);
        for (const [verb, ...rest] of script.map((step) => step.split(" "))) await steps[verb](page, ...rest);
        await expectFen(page, after);
        await expect(chooser(page)).toHaveCount(0);
        expect(await scrolled(page)).toBe(0);
      });
    }
  });

  test("a piece is dragged with the page still, and an empty square scrolls it", async ({ page }) => {
    await open(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await swipe(page, "c2", "c4");
    await expect(moves(page)).toHaveText(["c4"]);
    expect(await scrolled(page)).toBe(0);
    await swipe(page, "f3", "f6");
    await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
    await expect(moves(page)).toHaveText(["c4"]);
  });

  test("the tap that opens the chooser does not also choose", async ({ page }) => {
    await open(page, { fen: PROMOTING });
    await tap(page, "b7");
    await tap(page, "b8");
    await expect(chooser(page)).toHaveCount(4);
    await page.locator("[data-promote=r]").tap();
    await expect(moves(page)).toHaveText(["b8=R+"]);
  });
});

test("a selected piece shows dots and rings, and a moved one slides", async ({ page }) => {
  await open(page, { moves: "e4 d5" });
  await click(page, "e4");
  await expect(board(page).locator(".destination")).toHaveCount(2);
  await expect(board(page).locator(".capture")).toHaveAttribute("data-square", "d5");
  await click(page, "d5");
  await expect(square(page, "d5").locator(".sliding")).toHaveCSS("animation-duration", "0.2s");
  await expect(board(page).locator(".moved")).toHaveCount(2);
  await expect(page.getByTestId("chess-white")).toContainText("+1");
  await expect(page.getByRole("img", { name: "Captured: pawn" })).toBeVisible();
});

test("a drag begins at three pixels, and one that leaves the board moves nothing", async ({ page }) => {
  await open(page);
  const { x, y } = await centre(page, "e2");
  const dragged = board(page).locator(".dragged");
  await page.mouse.move(Math.round(x), Math.round(y));
  await page.mouse.down();
  await page.mouse.move(Math.round(x) + 2, Math.round(y));
  await expect(dragged).toHaveCount(0);
  await page.mouse.move(Math.round(x) + 3, Math.round(y));
  await expect(dragged).toHaveCount(1);
  await page.mouse.move(1200, y);
  await page.mouse.up();
  await expect(dragged).toHaveCount(0);
  await expectFen(page, START);
});

test("a refused move says why, on a flipped board too", async ({ page }) => {
  await open(page, { moves: "e4 e5 Nc3 Bb4 d3 a6" });
  // The key of f on a Russian keyboard.
  await page.locator("body").dispatchEvent("keydown", { key: "а", code: "KeyF" });
  await expect(board(page)).toHaveAttribute("data-orientation", "black");
  await drag(page, "c3", "d5");
  await expect(status(page)).toContainText("pinned");
  await drag(page, "a6", "a5");
  await expect(status(page)).toHaveText("It is White’s move");
  await drag(page, "a2", "a3");
  await expect(moves(page).last()).toHaveText("a3");
});

test("Escape or a click elsewhere cancels a promotion", async ({ page }) => {
  await open(page, { fen: PROMOTING });
  for (const cancel of [() => page.keyboard.press("Escape"), () => square(page, "e4").click()]) {
    await drag(page, "b7", "b8");
    await expect(chooser(page)).toHaveCount(4);
    await cancel();
    await expect(chooser(page)).toHaveCount(0);
    await expectFen(page, PROMOTING);
  }
});
