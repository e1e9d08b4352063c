import { button, expectFen, moves, open } from "./support/board.mjs";
import { expect, expectAccessible, test } from "./support/test.mjs";

const GAME = "e4 e5 Nf3 {Nc3 is playable too.} Nc6 Bc4 Bc5";
const ENGLISH = ["e4", "e5", "Nf3", "Nc6", "Bc4", "Bc5"];

async function choose(page, name) {
  await page.getByTestId("chess-letters").click();
  await page.getByRole("dialog").getByRole("button", { name }).click();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
}

async function type(page, move) {
  await page.getByTestId("chess-command").fill(move);
  await page.keyboard.press("Enter");
}

test("figurines show at once, on paper too, and are remembered; comments and links keep their letters", async ({ page }) => {
  const figurines = ["e4", "e5", "♘f3", "♘c6", "♗c4", "♗c5"];
  await open(page, { moves: GAME });
  await expect(moves(page)).toHaveText(ENGLISH);
  await choose(page, /^Figurines/);
  await expect(moves(page)).toHaveText(figurines);
  await expect(page.getByTestId("chess-moves")).toContainText("Nc3 is playable too.");
  await page.reload();
  await expect(moves(page)).toHaveText(figurines);

  await type(page, "♕e2");
  await expect(moves(page).last()).toHaveText("♕e2");
  await expect(page).toHaveURL(/Qe2/);
  await button(page, "Share").click();
  await button(page, "Print").click();
  await expect(page.getByTestId("chess-printout")).toContainText("4.♕e2");
});

test("English letters are offered once, and the command help never asks for a figurine to be typed", async ({ page }) => {
  await open(page);
  await page.getByTestId("chess-letters").click();
  await expect(page.getByRole("dialog").getByRole("button", { name: /f3/ })).toHaveText([/^Letters: Nf3/, /^Figurines/]);
  await button(page, /^Figurines/).click();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await type(page, "help");
  await expect(page.locator(".command-answer")).toContainText("Nf3, g1f3");
});

test.describe("in Italian", () => {
  test.use({ locale: "it-IT" });

  test("moves are shown and typed in Italian letters, until English ones are chosen", async ({ page }) => {
    await open(page, { moves: GAME });
    await expect(moves(page)).toHaveText(["e4", "e5", "Cf3", "Cc6", "Ac4", "Ac5"]);
    // Both the king and a rook can go to f1, and then to f8.
    await type(page, "Rf1");
    await expect(moves(page).last()).toHaveText("Rf1");
    await type(page, "Cf6");
    await type(page, "d3");
    await choose(page, /^Inglesi/);
    await type(page, "Rf8");
    await expect(moves(page)).toHaveText([...ENGLISH, "Kf1", "Nf6", "d3", "Rf8"]);
    await expectFen(page, "r1bqkr2/pppp1ppp/2n2n2/2b1p3/2B1P3/3P1N2/PPP2PPP/RNBQ1K1R w q - 1 6");
  });
});
