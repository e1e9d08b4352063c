import { START, board, button, click, drag, expectFen, moves, newGame, open, square, status } from "./support/board.mjs";
import { expect, expectAccessible, test } from "./support/test.mjs";

const clock = (page, side) => page.getByTestId(`chess-${side}`).getByRole("timer");

test("a game is played to mate by clicking, and a new game can be undone", async ({ page }) => {
  await open(page);
  await newGame(page);
  await click(page, "e2 e4 e7 e5 f1 c4 b8 c6 d1 h5 g8 f6 h5 f7");
  await expect(board(page)).toHaveAttribute("data-status", "checkmate");
  await expect(status(page)).toHaveText("White wins by checkmate");
  await expect(square(page, "e8")).toHaveClass(/danger/);
  await newGame(page);
  await expectFen(page, START);
  await button(page, "Game replaced. Undo").click();
  await expect(moves(page).last()).toHaveText("Qxf7#");
  await button(page, "Take back").click();
  await expect(status(page)).toHaveText("White to move");
});

test("castling, en passant and under-promotion", async ({ page }) => {
  await open(page, { fen: "r3k3/2p4P/8/3P4/8/8/8/4K2R w Kq - 0 1" });
  await click(page, "e1 g1 c7 c5 d5 c6");
  await drag(page, "e8", "a8");
  await click(page, "h7 h8");
  await expectAccessible(page);
  await page.locator("[data-promote=n]").click();
  await expect(moves(page)).toHaveText(["O-O", "c5", "dxc6", "O-O-O", "h8=N"]);
  await expectFen(page, "2kr3N/8/2P5/8/8/8/8/5RK1 b - - 0 3");
});

test("resigning, agreeing and claiming", async ({ page }) => {
  await open(page);
  await newGame(page);
  await click(page, "g1 f3 g8 f6 f3 g1 f6 g8 g1 f3 g8 f6 f3 g1");
  for (const [action, result] of [["Resign", "White wins by resignation"], ["Agree draw", "Draw by agreement"]]) {
    await button(page, action).click();
    await expect(status(page)).toHaveText(result);
    await button(page, "Undo").click();
  }
  await click(page, "f6 g8");
  await expect(board(page)).toHaveAttribute("data-status", "threefold");
  await button(page, "Claim draw").click();
  await expect(status(page)).toHaveText("Draw by threefold repetition");
});

test("a setting ends the game at fifty moves without a claim", async ({ page }) => {
  await open(page, { fen: "4k3/8/8/8/8/8/8/R3K3 w - - 99 80" });
  await newGame(page, "This position");
  await button(page, "New game").click();
  await page.getByLabel("without a claim").check();
  for (const choice of ["The computer", "Clock"]) await button(page, choice).click();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await click(page, "a1 a2");
  await expect(status(page)).toContainText("Draw");
  await expect(button(page, "Resign")).toBeDisabled();
});

test("the clock goes by the time that passed, through a reload and with no timer firing", async ({ page }) => {
  // The date stands still and then jumps, as it does for a tab that was hidden or asleep.
  const setSeconds = (seconds) => page.clock.setFixedTime(Date.UTC(2030, 0, 1) + seconds * 1000);
  await setSeconds(0);
  await open(page);
  await newGame(page, "Clock");
  await click(page, "e2 e4");
  await setSeconds(65);
  await click(page, "e7 e5");
  await expect(clock(page, "black")).toHaveText("9:00");
  await setSeconds(165);
  await page.reload();
  await expect(clock(page, "white")).toHaveText("8:25");
  await button(page, "Pause clock").click();
  await setSeconds(5000);
  await button(page, "Start clock").click();
  await expect(clock(page, "white")).toHaveText("8:25");
  await setSeconds(5505);
  await expect(status(page)).toHaveText("Black wins on time");
});

test("a whole game by keyboard alone, with its moves announced", async ({ page }) => {
  const press = async (key, times = 1) => {
    for (let count = 0; count < times; count += 1) await page.keyboard.press(key);
  };
  let at = "e2";
  async function pick(names) {
    for (const name of names.split(" ")) {
      const [files, ranks] = [0, 1].map((index) => name.charCodeAt(index) - at.charCodeAt(index));
      await press(files > 0 ? "ArrowRight" : "ArrowLeft", Math.abs(files));
      await press(ranks > 0 ? "ArrowUp" : "ArrowDown", Math.abs(ranks));
      await press("Enter");
      at = name;
    }
  }
  const announcer = page.locator("#announcer");
  await open(page);
  await page.getByRole("button", { name: "Help" }).focus();
  await press("Tab");
  await pick("e2");
  await expect(announcer).toHaveText("White pawn e2 selected. Moves: e3, e4");
  await pick("e4 f7 f5 e4 f5");
  await expect(announcer).toHaveText("White pawn e4 takes pawn f5. Black to move");
  await pick("g7 g6 f5 g6 e7 e6 g6 h7 f8 e7 h7 g8");
  await expect(button(page, "queen")).toBeFocused();
  await press("ArrowDown", 2);
  await press("Enter");
  await expect(announcer).toContainText("promotes to bishop");
  await expect(square(page, "g8")).toBeFocused();
  await pick("h8 h7 g8 h7 d7 d6 d1 h5");
  await expect(announcer).toContainText("Check.");
  await pick("e8 f8 h7 g6 c7 c6 h5 h8");
  await expect(announcer).toHaveText("White queen h5 to h8. White wins by checkmate");
});

test("a Chess960 game keeps its start in the address and through a reload", async ({ page, context }) => {
  await open(page);
  await newGame(page, "Chess960");
  await click(page, "a2 a4");
  const fen = await board(page).getAttribute("data-fen");
  await expect(page).toHaveURL(/fen=.*moves=1\.\+a4/);
  const other = await context.newPage();
  await other.goto(page.url());
  await expectFen(other, fen);
  await page.reload();
  await expectFen(page, fen);
});

test("a premove is played as soon as the computer has answered", async ({ page }) => {
  await page.clock.install();
  await open(page);
  await newGame(page, "The computer", 1000);
  // The computer waits a moment before it moves; with time stopped, it cannot be first.
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await click(page, "e2 e3 a2 a3");
  await expect(board(page).locator(".premove")).toHaveCount(2);
  await page.clock.resume();
  await expect(moves(page).nth(2)).toHaveText("a3");
});
