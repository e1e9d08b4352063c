import { readFileSync } from "node:fs";

import { START, board, button, click, drag, expectFen, moves, open } from "./support/board.mjs";
import { CLUB_NIGHT, drop, error, paste, pick, rows, saved, tab } from "./support/games.mjs";
import { downloaded, expect, expectAccessible, test } from "./support/test.mjs";

const AFTER_E4_E5 = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";

test.beforeEach(({ page }) => open(page));

test("an evening's work: open a file, study a game, annotate it, come back to it and save", async ({ page }) => {
  await pick(page, CLUB_NIGHT);
  await expect(rows(page)).toHaveCount(3);
  await expect(board(page)).toHaveAttribute("data-status", "checkmate");
  await expectAccessible(page);

  await page.getByLabel("Search games").fill("muller 2023");
  await rows(page).filter({ hasText: "Endgame class" }).click();
  await expect(board(page)).toHaveAttribute("data-status", "insufficient-material");
  await page.keyboard.press("ArrowLeft");
  await click(page, "e2 e1");
  await page.locator("[data-promote=q]").click();
  await tab(page, "Annotate");
  await page.getByLabel(/^Comment on 42/).fill("Mate was there.");
  await page.getByRole("button", { name: /^!! / }).click();
  await drag(page, "e1", "h1", { button: "right" });

  await tab(page, "Games");
  await page.getByLabel("Search games").fill("");
  await rows(page).last().click();
  await expect(page.getByTestId("chess-white")).toContainText("Okafor");
  await page.reload();
  await tab(page, "Games");
  await expect(rows(page).last()).toHaveAttribute("aria-selected", "true");
  await page.getByRole("listbox").press("ArrowUp");
  await expect(rows(page).nth(1)).toContainText("edited");
  await expect(page.getByTestId("chess-moves")).toContainText("Mate was there.");

  const file = await downloaded(page, () => button(page, "Save all games").click());
  const analysis = "e1=N (42... e1=Q# $3\n{[%cal Ge1h1] Mate was there.})";
  expect(file.name).toBe("club-night.pgn");
  expect(String(file.bytes)).toBe(`${readFileSync(CLUB_NIGHT, "utf8").replace("e1=N", analysis)}\n`);
});

test("a fault is placed and explained, and the text and the moves before it stay", async ({ page }) => {
  await paste(page, "1. e4 e5\n2. Ke3 Nc6");
  await expect(error(page)).toHaveText("Line 2, column 4: 2. Ke3 is illegal: a king moves one square at a time.");
  await expect(page.getByTestId("chess-import")).toHaveValue("1. e4 e5\n2. Ke3 Nc6");
  const selected = (field) => field.value.slice(field.selectionStart, field.selectionEnd);
  await expect.poll(() => page.getByTestId("chess-import").evaluate(selected)).toBe("Ke3");
  await expectFen(page, AFTER_E4_E5);
  await paste(page, '[Variant "Crazyhouse"] 1. d4');
  await expect(error(page)).toContainText('the variant "Crazyhouse" is not supported');
  await expectFen(page, AFTER_E4_E5);

  await paste(page, "1. e4 e5 2. Lc4");
  await expect(page.getByText("read as German or Dutch")).toBeVisible();
  await expect(error(page)).toHaveCount(0);
  await button(page, "Undo").first().click();
  await expectFen(page, AFTER_E4_E5);
});

test("files open in any encoding, and a bad game spoils only itself", async ({ page }) => {
  const text = '[White "Müller"] 1. e4 e5 *\n\n[White "Bo"] 1. d4 d4 *\n';
  for (const bytes of [Buffer.from(`\ufeff${text}`, "utf16le"), Buffer.from(text, "latin1")]) {
    await pick(page, bytes);
    await expect(rows(page)).toContainText(["Müller", "Bo"]);
    await expectFen(page, AFTER_E4_E5);
    await rows(page).last().click();
    await expect(error(page)).toContainText("Line 3, column 20: 1... d4 is illegal");
  }
});

test("a file with changes stays open beside the next, and closing it can be undone", async ({ page }) => {
  await paste(page, "1. e4 *\n1. d4 *");
  await expect(rows(page)).toHaveCount(2);
  await click(page, "e7 e5");
  await drop(page, "1. c4 *\n", 3);
  await expect(rows(page)).toHaveCount(3);
  await page.getByLabel("File", { exact: true }).selectOption("Pasted games");
  await button(page, "Close file").click();
  await button(page.getByTestId("notices"), "Undo").click();
  await rows(page).filter({ hasText: "edited" }).click();
  await expectFen(page, AFTER_E4_E5);
});

test("when a stored file has gone, the games that were changed are kept", async ({ page }) => {
  await paste(page, "1. e4 *\n1. d4 *");
  await expect(rows(page)).toHaveCount(2);
  await click(page, "e7 e5");
  await expect(rows(page).first()).toContainText("edited");
  await page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("cubemate"));
    await done(database.transaction("files", "readwrite").objectStore("files").clear());
  });
  await page.reload();
  await expect(page.getByTestId("notices")).toContainText("Pasted games is no longer stored");
  await paste(page, "c4");
  await tab(page, "Games");
  await rows(page).click();
  await expectFen(page, AFTER_E4_E5);
});

test("50,000 games open with progress, and are searched, sorted and scrolled a few rows at a time", async ({ page }) => {
  const game = (_, number) => `[White "Player ${String(number).padStart(5, "0")}"]\n\n1. e4 e5 *\n\n`;
  await page.evaluate(() => {
    const look = () => (globalThis.sawProgress ||= Boolean(document.querySelector("progress")));
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
  });
  await pick(page, Buffer.from(Array.from({ length: 50_000 }, game).join("")));
  await expect(page.getByTestId("game-count")).toHaveText("50,000 games", { timeout: 60_000 });
  expect(await page.evaluate(() => globalThis.sawProgress)).toBe(true);

  await page.getByRole("listbox").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await expect(rows(page).filter({ hasText: "Player 49999" })).toBeInViewport();
  expect(await rows(page).count()).toBeLessThan(30);
  await page.getByLabel("Search games").fill("player 1234");
  await page.getByLabel("Sort by").selectOption("White");
  await button(page, "Reverse the order").click();
  await expect(page.getByTestId("game-count")).toHaveText("15 of 50,000 games");
  await expect(rows(page).first()).toContainText("Player 41234");
});

test("each limit is refused by name, and the page goes on", async ({ page }) => {
  for (const [text, times, limit] of [
    [" ".repeat(1_000_001), 100, "100 MB"],
    ["{long} ".repeat(1000), 900, "5 MB"],
    ["Nf3 Nf6 Ng1 Ng8 ", 5001, "20,000 plies"],
    [`e4${" (d4)".repeat(200_000)}`, 1, "200,000 nodes"],
    [`e4${" (d4".repeat(1001)}`, 1, "1,000 nested variations"],
  ]) {
    await drop(page, text, times);
    await expect(error(page)).toContainText(`over the limit of ${limit}`, { timeout: 60_000 });
  }
  await paste(page, START);
  await expectFen(page, START);
});

test("hostile text in a PGN stays text, in the page and in what it saves", async ({ page }) => {
  const hostile = "</title><img src=x onerror=alert(1)><script>alert(2)</script>&lt;";
  await paste(page, `[White "${hostile}"]\n[Event "${hostile}"]\n1. e4 {${hostile}} *\n`.repeat(2));
  for (const place of [rows(page).first(), page.getByTestId("chess-white"), page.getByTestId("chess-moves")]) {
    await expect(place).toContainText(hostile);
  }
  await expect(page.locator("img[onerror], main script")).toHaveCount(0);

  const parsed = await page.evaluate((text) => {
    const svg = new DOMParser().parseFromString(text, "image/svg+xml");
    return [svg.querySelector("title").textContent, svg.querySelectorAll("parsererror, script, img").length];
  }, String((await saved(page, "SVG")).bytes));
  expect(parsed).toEqual([hostile, 0]);
  const pgn = await saved(page, "PGN");
  expect(pgn.name).toMatch(/^[\w-]+\.pgn$/);
  expect(String(pgn.bytes)).toContain(`1. e4 {${hostile}} *`);
});

test("the game is copied in every form, and pasting any of them anywhere replays it", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await paste(page, "e2e4 e7e5");
  for (const [name, contents] of [
    ["PGN", '[Result "*"]\n\n1. e4 e5 *'],
    ["FEN", AFTER_E4_E5],
    ["SAN", "1. e4 e5"],
    ["UCI", "e2e4 e7e5"],
    ["Link", "#/chess?moves="],
    ["Text", "4 · · · · ♙ · · ·"],
  ]) {
    await tab(page, "Share");
    await button(page.getByRole("group", { name: "Copy" }), name).click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain(contents);
    if (name === "Text") break;
    await paste(page, "d4");
    await expect(moves(page)).toHaveText(["d4"]);
    await page.keyboard.press("Control+v");
    await expectFen(page, AFTER_E4_E5);
    await paste(page, "e4 e5");
  }
  await expectAccessible(page);
  const { bytes } = await saved(page, "PNG");
  expect([bytes.toString("latin1", 1, 4), bytes.readUInt32BE(16)]).toEqual(["PNG", 1200]);
  // An empty board would be far smaller.
  expect(bytes.length).toBeGreaterThan(60_000);
});
