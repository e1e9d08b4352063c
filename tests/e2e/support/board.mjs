// The chess board, handled as a person handles it.

import { button, expect } from "./test.mjs";

export { button };

export const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

export const board = (page) => page.getByTestId("chess-board");
export const square = (page, name) => board(page).locator(`[data-square=${name}]`);
export const status = (page) => page.getByTestId("chess-status");
export const moves = (page) => page.getByTestId("chess-moves").getByRole("button");
export const expectFen = (page, fen) => expect(board(page)).toHaveAttribute("data-fen", fen);

export async function open(page, params = {}) {
  await page.goto(`#/chess?${new URLSearchParams(params)}`);
  await expect(board(page)).toBeVisible();
}

export async function centre(page, name) {
  const { x, y, width, height } = await square(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Clicks each of the squares in "e2 e4". */
export async function click(page, names) {
  for (const name of names.split(" ")) {
    const { x, y } = await centre(page, name);
    await page.mouse.click(x, y);
  }
}

export async function drag(page, from, to, options = {}) {
  const [start, end] = [await centre(page, from), await centre(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down(options);
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await page.mouse.up(options);
}

export const swipe = async (page, from, to) => touchDrag(page, await centre(page, from), await centre(page, to));

/** Real touch input, which the browser may take for scrolling. */
export async function touchDrag(page, start, end) {
  const browser = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [start]);
  for (const part of [0.2, 0.4, 0.6, 0.8, 1]) {
    await touch("touchMove", [{ x: start.x + (end.x - start.x) * part, y: start.y + (end.y - start.y) * part }]);
  }
  await touch("touchEnd", []);
}

/** The place of full strength among the ratings. */
export const FULL_STRENGTH = 2300;
export const rating = (page) => page.getByRole("dialog").getByRole("combobox", { name: "Rating" });

/** Starts a game, after pressing the named choices in the dialog. A number is the computer's rating. */
export async function newGame(page, ...choices) {
  await button(page, "New game").click();
  for (const choice of [...choices, "Start game"]) {
    if (typeof choice === "number") await rating(page).selectOption({ index: (choice - 400) / 100 });
    else await button(page.getByRole("dialog"), choice).click();
  }
}
