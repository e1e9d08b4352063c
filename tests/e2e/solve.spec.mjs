import { test, expect, expectAccessible } from "./support/test.mjs";

const SOLVED = [..."URFDLB"].map((face) => face.repeat(9)).join("");
const COLOURS = { U: "white", R: "red", F: "green", D: "yellow", L: "orange", B: "blue" };

const net = (page) => page.getByTestId("cube-net");
const solution = (page) => page.getByTestId("solution");
const paste = (page) => page.getByLabel("Paste a scramble");
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const pot = (page, face) => page.getByRole("button", { name: `${COLOURS[face]},` });

async function centreOf(page, sticker) {
  const box = await net(page).locator(`[data-sticker="${sticker}"]`).boundingBox();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

async function paint(page, face, stickers) {
  await pot(page, face).click();
  for (const sticker of stickers) await page.mouse.click(...(await centreOf(page, sticker)));
}

async function expectSolutionToWork(page) {
  await expect(solution(page)).toBeVisible({ timeout: 30_000 });
  await press(page, "Go to end");
  await expect(net(page)).toHaveAttribute("data-pieces-off", "0");
}

test("it opens on an example, which it solves", async ({ page }) => {
  await page.goto("#/cube/solve");
  await expect(page.getByRole("heading", { name: /\d+-move solution/ })).toBeVisible();
  await expectAccessible(page);
  await expectSolutionToWork(page);
});

test("a painted cube is solved", async ({ page }) => {
  const facelets = "UUFFUBRRRRFDDBDBFDLLLLUB";
  await page.goto("#/cube/solve");
  await press(page, "2×2");
  await press(page, "Clear");
  await expect(page.getByRole("heading", { name: "24 stickers to paint" })).toBeVisible();
  for (const face of "URFDLB") {
    await expect(pot(page, face)).toHaveText(/4 left/);
    await paint(page, face, [...facelets].flatMap((colour, sticker) => (colour === face ? [sticker] : [])));
    await expect(pot(page, face)).toHaveText(/0 left/);
  }
  await expect(net(page)).toHaveAttribute("data-facelets", facelets);
  await expect(solution(page)).toHaveText("U' R'");
  await expectSolutionToWork(page);
});

test("a cube can be painted and solved by keyboard alone", async ({ page }) => {
  await page.goto("#/cube/solve?facelets=--UUBBRRRRFFDDDDFFLLLLBB");
  await net(page).focus();
  for (const key of ["2", "ArrowRight", "Enter", "1", "Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(solution(page)).toHaveText("U'");
  await page.keyboard.press("End");
  await expect(net(page)).toHaveAttribute("data-pieces-off", "0");
  await expect(page.locator("#announcer")).toHaveText(/Solved/);
});

test("an impossible cube is refused with its reason, and undo mends it", async ({ page }) => {
  await page.goto(`#/cube/solve?facelets=${SOLVED}`);
  await expect(page.getByRole("heading", { name: "Already solved" })).toBeVisible();
  await paint(page, "F", [7]);
  await expect(page.getByTestId("input-error")).toContainText("white has 8 and green has 10");
  await expect(pot(page, "F")).toHaveText(/1 over/);
  await paint(page, "U", [19]);
  await expect(page.getByTestId("input-error")).toContainText("An edge is flipped");
  await expectAccessible(page);
  await press(page, "Undo");
  await press(page, "Undo");
  await expect(net(page)).toHaveAttribute("data-facelets", SOLVED);
  await expect(page.getByTestId("input-error")).toHaveCount(0);
});

test("bad text is an error that keeps the cube, and a reload keeps the place", async ({ page }) => {
  await page.goto("#/cube/solve");
  await paste(page).fill("R U F");
  await expect(solution(page)).toHaveText("F' U' R'");
  await paste(page).fill("R U F Q");
  await expect(page.getByTestId("input-error")).toContainText("column 7");
  await solution(page).getByText("U'").click();
  await expect(net(page)).toHaveAttribute("data-pieces-off", "8");
  await page.reload();
  await expect(paste(page)).toHaveValue("R U F Q");
  await expect(page.getByTestId("step-slider")).toHaveValue("2");
  await expect(net(page)).toHaveAttribute("data-pieces-off", "8");
});

test("a long search can be stopped, and the next one works", async ({ page }) => {
  await page.goto("#/cube/solve");
  // The superflip with four spots takes many seconds.
  await paste(page).fill("((M' U)4 x y')3 F2 B2 U D' R2 L2 U D'");
  await expect(page.getByRole("heading", { name: "Searching…" })).toBeVisible();
  await press(page, "Stop");
  await expect(page.getByRole("button", { name: "Solve", exact: true })).toBeVisible();
  await paste(page).fill("R");
  await expect(solution(page)).toHaveText("R'");
});

test("random large cubes are solved, and the solution opens in Replay", async ({ page }) => {
  await page.goto("#/cube/solve");
  await press(page, "Clear");
  for (const size of ["4×4", "7×7"]) {
    await press(page, size);
    await press(page, "Random");
    await expect(paste(page)).toHaveValue(/w/, { timeout: 30_000 });
    await expectSolutionToWork(page);
    await press(page, "Clear");
  }
  await press(page, "Undo");
  await expect(net(page)).toHaveAttribute("data-pieces-off", "0");
  await press(page, "Go to start");
  await expect(net(page)).not.toHaveAttribute("data-pieces-off", "0");
  const facelets = await net(page).getAttribute("data-facelets");
  await page.getByRole("link", { name: "Open in Replay" }).click();
  await expect(page.getByTestId("cube-moves")).toBeVisible();
  await expect(net(page)).toHaveAttribute("data-facelets", facelets);
});

test("a paste replaces the example, and a stray colour does not lose the place", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#/cube/solve");
  await paste(page).click();
  await page.evaluate(() => navigator.clipboard.writeText("R U F"));
  await page.keyboard.press("ControlOrMeta+v");
  await expect(solution(page)).toHaveText("F' U' R'");
  await solution(page).getByText("U'").click();
  await pot(page, "R").click();
  await press(page, "Back to move 2");
  await expect(net(page)).toHaveAttribute("data-pieces-off", "8");
  await paint(page, "R", [4]);
  await expect(page.getByTestId("input-error")).toBeVisible();
  await page.reload();
  await page.getByRole("button", { name: "Back to move 2" }).click();
  await expect(page.getByTestId("step-slider")).toHaveValue("2");
  await expect(net(page)).toHaveAttribute("data-pieces-off", "8");
  await page.evaluate(() => navigator.clipboard.writeText("L"));
  await page.keyboard.press("ControlOrMeta+v");
  await expect(solution(page)).toHaveText("L'");
});

test("one click asks Find for algorithms that solve the cube", async ({ page }) => {
  await page.goto("#/cube/solve");
  await paste(page).fill("R U2 R' U' R U' R'");
  await expect(solution(page)).toHaveText("R U R' U R U2 R'");
  await page.getByRole("link", { name: "Find algorithms" }).click();
  await expect(page).toHaveURL(/#\/cube\/find/);
  await expect(page.getByRole("heading", { name: "Find", exact: true })).toBeAttached();
  await expect(page.getByText("R U R' U R U2 R'").first()).toBeVisible();
});
