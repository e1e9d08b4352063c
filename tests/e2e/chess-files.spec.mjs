import { START, button, click, expectFen, moves, open } from "./support/board.mjs";
import { CLUB_NIGHT, drop, error, paste, pick, rows, saved, tab } from "./support/games.mjs";
import { failures } from "./support/storage.mjs";
import { downloaded, expect, expectAccessible, test } from "./support/test.mjs";

const AFTER_E4_E5 = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";

test.beforeEach(({ page }) => open(page));

test("a fault is placed and explained, and the text and the moves before it stay", async ({ page }) => {
  await paste(page, "1. e4 e5\n2. Ke3 Nc6");
  await expect(error(page)).toHaveText("Line 2, column 4: 2. Ke3 is illegal: a king moves one square at a time.");
  await expect(page.getByTestId("chess-import")).toHaveValue("1. e4 e5\n2. Ke3 Nc6");
  const selected = (field) => field.value.slice(field.selectionStart, field.selectionEnd);
  await expect.poll(() => page.getByTestId("chess-import").evaluate(selected)).toBe("Ke3");
  await expectFen(page, AFTER_E4_E5);
  await page.reload();
  await expect(error(page)).toContainText("2. Ke3 is illegal");
  await expect(page.getByTestId("chess-import")).toHaveValue("1. e4 e5\n2. Ke3 Nc6");
  await paste(page, '[Variant "Crazyhouse"] 1. d4');
  await expect(error(page)).toContainText('the variant "Crazyhouse" is not supported');
  await expectFen(page, AFTER_E4_E5);

  await paste(page, "1. e4 e5 2. Lc4");
  await expect(page.getByText("read as German or Dutch")).toBeVisible();
  await expect(error(page)).toHaveCount(0);
  await button(page, "Undo").first().click();
  await expectFen(page, AFTER_E4_E5);
});

test("a file of any name and encoding opens, and the arrow keys pass a bad game, which can be mended", async ({ page }) => {
  await expect(page.getByLabel("Open file")).not.toHaveAttribute("accept");
  const text = '[White "Müller"] 1. e4 e5 *\n\n[White "Bo"] 1. d5 d5 1-0\n\n[White "Cy"] 1. c4 *\n';
  // The texts differ, since the same one would be the collection that is open already.
  for (const bytes of [Buffer.from(`\ufeff${text}`, "utf16le"), Buffer.from(`[Round "2"] ${text}`, "latin1")]) {
    await pick(page, bytes);
    await expect(moves(page)).toHaveText(["e4", "e5"]);
    await expect(rows(page)).toContainText(["Müller", "Bo", "Cy"]);
    await page.getByRole("listbox").press("ArrowDown");
    await expect(error(page)).toContainText("Line 3, column 17: 1. d5 is illegal");
    await page.keyboard.press("ArrowDown");
    await expect(moves(page)).toHaveText(["c4"]);
  }
  await page.keyboard.press("ArrowUp");
  await button(page, "Mend the text").click();
  await page.getByLabel("The game's text").fill('[White "Bo"] 1. d4 d5 1-0');
  await button(page, "Use this text").click();
  await expect(moves(page)).toHaveText(["d4", "d5"]);
  await expect(error(page)).toHaveCount(0);
});

test("the search keeps the focus while the bar of the games' progress comes and goes", async ({ page }) => {
  await drop(page, '[White "Ana"] 1. e4 c5 *\n\n', 3000);
  await expect(page.getByTestId("game-count")).toHaveText("3,000 games");
  const search = await page.getByLabel("Search games").elementHandle();
  await search.type("sicilian");
  await expect(rows(page).first()).toContainText("B20");
  await expect(page.locator(".file-work")).toHaveCount(0);
  expect(await search.evaluate((field) => [field === document.activeElement, field.value])).toEqual([true, "sicilian"]);
});

test("a closed file is in the Library under its name, with its changes", async ({ page }) => {
  await drop(page, "1. e4 *\n1. d4 *");
  await expect(rows(page)).toHaveCount(2);
  await click(page, "e2 e4 e7 e5");
  await button(page, "Close file").click();
  await page.goto("#/library");
  await page.reload();
  await page.getByRole("link", { name: "dropped.pgn" }).click();
  await expect(rows(page).first()).toContainText("edited");
  await expect(moves(page)).toHaveText(["e4", "e5"]);
});

test("with storage full, a file stays open from page to page and is in the backup", async ({ page }) => {
  await page.evaluate(failures.full);
  await pick(page, CLUB_NIGHT);
  await expect(rows(page)).toHaveCount(3);
  await page.goto("#/library");
  const backup = await downloaded(page, () => page.getByRole("main").getByRole("button", { name: /^Export/ }).click());
  expect(String(backup.bytes)).toContain("Okafor");
  await page.goBack();
  await expect(rows(page)).toHaveCount(3);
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
