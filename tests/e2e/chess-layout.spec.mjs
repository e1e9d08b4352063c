import { board, button, click, moves, newGame, open } from "./support/board.mjs";
import { CLUB_NIGHT, pick, rows } from "./support/games.mjs";
import { expect, expectAccessible, test } from "./support/test.mjs";

const list = (page) => page.getByTestId("chess-moves");
const heightOf = async (locator) => (await locator.boundingBox()).height;
const overflow = (page) =>
  page.locator("html").evaluate((root) => [root.scrollWidth - root.clientWidth, root.scrollHeight - root.clientHeight]);

test("the moves get the height, and the games a column of their own", async ({ page }) => {
  await open(page);
  await expect(page.getByTestId("chess-import")).toBeVisible();
  await pick(page, CLUB_NIGHT);
  await expect(rows(page)).toHaveCount(3);
  await expect(page.getByTestId("chess-import")).toBeHidden();
  await moves(page).first().click();
  await expect(page.getByTestId("chess-opening")).not.toBeEmpty();
  expect(await heightOf(list(page))).toBeGreaterThanOrEqual(380);

  await page.getByLabel("Analysis").check();
  await expect(page.locator(".analysis-line")).toHaveCount(3);
  expect(await heightOf(list(page))).toBeGreaterThanOrEqual(300);
  expect(await overflow(page)).toEqual([0, 0]);

  await page.setViewportSize({ width: 1920, height: 1080 });
  await expect.poll(() => heightOf(list(page))).toBeGreaterThanOrEqual(650);
  const [left, middle, right] = await Promise.all([rows(page).first(), board(page), list(page)].map((it) => it.boundingBox()));
  expect(left.x + left.width).toBeLessThan(middle.x);
  expect(middle.x + middle.width).toBeLessThan(right.x);
  expect(await overflow(page)).toEqual([0, 0]);
});

test("in a low window the moves keep their height, whatever is open under them", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 657 });
  await open(page);
  await newGame(page, "Clock");
  await click(page, "e2 e4 e7 e5");
  await expect(moves(page)).toHaveCount(2);
  for (const tab of ["Import", "Games", "Annotate", "Tags", "Share"]) {
    await button(page, tab).click();
    await expect(button(page, tab)).toHaveAttribute("aria-pressed", "true");
    expect(await heightOf(list(page)), tab).toBeGreaterThanOrEqual(168);
    expect(await overflow(page)).toEqual([0, 0]);
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  test("the board, the move with its comment and the step buttons are on screen together", async ({ page }) => {
    await open(page);
    await button(page, "See an example").tap();
    for (const width of [390, 320]) {
      await page.setViewportSize({ width, height: 720 });
      await button(page, "Go to start").tap();
      for (let step = 0; step < 13; step += 1) {
        await expect(page.getByTestId("step-slider")).toHaveValue(String(step));
        await page.keyboard.press("ArrowRight");
      }
      const comment = list(page).getByText("Both b7 and f7 are attacked.");
      for (const part of [board(page), button(page, "Qb3"), comment, button(page, "Next move")]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      const [text, bar] = [await comment.boundingBox(), await page.getByRole("group", { name: "Timeline" }).boundingBox()];
      expect(text.y + text.height).toBeLessThanOrEqual(bar.y + 1);
      expect((await overflow(page))[0]).toBe(0);
    }
  });

  test("a game shows Hint, Flip and Take back with the board, and neither the tempo nor Import", async ({ page }) => {
    await open(page, { moves: "e4" });
    const forStudy = [page.getByLabel("Tempo"), button(page, "Import")];
    for (const control of forStudy) await expect(control).toBeVisible();
    await newGame(page, "Clock");
    for (const width of [390, 320]) {
      await page.setViewportSize({ width, height: 720 });
      await expect(board(page)).toBeInViewport({ ratio: 0.99 });
      for (const name of ["Hint", "Flip", "Take back"]) await expect(button(page, name)).toBeInViewport({ ratio: 0.99 });
      for (const control of forStudy) await expect(control).toBeHidden();
      expect((await overflow(page))[0]).toBe(0);
    }
  });
});

test("a game has its buttons and clocks, a study has none, and the comment field grows", async ({ page }) => {
  const gameButtons = page.getByRole("button", { name: /^(Resign|Take back|Agree draw)$/ });
  await open(page, { moves: "e4 e5" });
  await expect(gameButtons).toHaveCount(0);
  await button(page, "Annotate").click();
  const field = page.getByLabel(/^Comment on/);
  const low = await heightOf(field);
  await field.fill("One\nTwo\nThree\nFour\nFive");
  await expect.poll(() => heightOf(field)).toBeGreaterThan(low * 1.8);

  await newGame(page, "Clock");
  await expect(gameButtons).toHaveCount(3);
  const top = async (side) => (await page.getByTestId(`chess-${side}`).getByRole("timer").boundingBox()).y;
  const { y, height } = await board(page).boundingBox();
  expect(await top("black")).toBeLessThan(y);
  expect(await top("white")).toBeGreaterThan(y + height);
});

test("the coming moves can be hidden, and the printed view has diagrams and no buttons", async ({ page }) => {
  await open(page, { moves: "e4 e5 Bc4 {[#] Aims at f7.} Nc6 Qh5 Nf6 Qxf7#", step: 1 });
  await button(page, "Hide moves").click();
  await expect(moves(page)).toHaveText(["e4"]);
  await expect(list(page)).not.toContainText("wins");
  await page.keyboard.press("ArrowRight");
  await expect(moves(page)).toHaveText(["e4", "e5"]);
  await button(page, "Hide moves").click();
  await expect(list(page).locator(".comment")).toHaveText("Aims at f7.");

  const printout = page.getByTestId("chess-printout");
  await page.emulateMedia({ media: "print" });
  await expect(printout.getByRole("img", { name: /^Diagram/ })).toHaveCount(2);
  await expect(page.getByRole("button")).toHaveCount(0);
  await page.emulateMedia({ media: "screen" });
  await button(page, "Share").click();
  await button(page, "Print").click();
  await expect(printout).toContainText("Aims at f7.");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(board(page)).toBeVisible();
});

test("a move, a capture and a check sound differently, until the sound is switched off", async ({ page }) => {
  await page.addInitScript(() => {
    window.pitches = [];
    OscillatorNode.prototype.start = new Proxy(OscillatorNode.prototype.start, {
      apply: (start, tone, times) => window.pitches.push(tone.frequency.value) && start.apply(tone, times),
    });
  });
  await open(page, { moves: "e4" });
  const sounds = [];
  for (const move of ["f7 f5", "e4 f5", "a7 a6", "d1 h5", "Mute", "g7 g6"]) {
    await (move === "Mute" ? button(page, move).click() : click(page, move));
    sounds.push(await page.evaluate(() => window.pitches.splice(0).join()));
  }
  await expect(moves(page)).toHaveCount(6);
  expect(sounds.map((sound) => sound && sounds.indexOf(sound))).toEqual([0, 1, 0, 3, "", ""]);
});
