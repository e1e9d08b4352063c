import { button, facelets, invert, net, project, stickerPoint } from "./support/cube.mjs";
import { expect, expectAccessible, test } from "./support/test.mjs";

const line = (page) => page.getByTestId("play-command");
const log = (page) => page.getByTestId("play-log");
const verdict = (page) => page.locator(".verdict");

async function enter(page, text) {
  await line(page).fill(text);
  await line(page).press("Enter");
}

async function scramble(page) {
  await expect(page.getByTestId("play-scramble")).not.toBeEmpty();
  return page.getByTestId("play-scramble").textContent();
}

let opening;
test.beforeEach(async ({ page }) => {
  await page.goto("#/cube/play");
  opening = await scramble(page);
});

test("finishing a scramble from the command line congratulates, and the attempt is kept", async ({ page }) => {
  await enter(page, "time 0.01");
  await expect(button(page, "Delay 0.01 s")).toBeVisible();
  await enter(page, `${invert(opening).toLowerCase().replaceAll(" ", "")}yru`);
  const length = opening.split(" ").length;
  await expect(verdict(page)).toContainText(`Congratulations! Solved in ${length} moves and`);
  await expect(net(page)).toHaveAttribute("data-pieces-off", "0");
  await expect(log(page)).toHaveText(invert(opening));
  await expectAccessible(page);

  await page.reload();
  await page.locator(".attempt a").click();
  await expect(page.getByTestId("cube-setup")).toHaveValue(opening);
  await expect(page.getByTestId("cube-moves")).toHaveValue(invert(opening));
});

test("q plays what came before it, then ends the attempt", async ({ page }) => {
  await enter(page, "fr'u2q");
  await expect(verdict(page)).toContainText(/Attempt ended after 3 moves and \d+\.\d\d s/);
  await expect(log(page)).toHaveText("F R' U2");
  await expect(page.locator(".attempt")).toContainText("DNF");
  await enter(page, "SHUFFLE");
  await expect(page.getByTestId("play-scramble")).not.toHaveText(opening);
});

test("one bad token rejects the whole line", async ({ page }) => {
  const before = await facelets(page);
  await enter(page, "r u k");
  await expect(page.getByTestId("input-error")).toContainText("Column 5");
  await expect(line(page)).toHaveValue("r u k");
  expect(await facelets(page)).toBe(before);
  await enter(page, "help");
  await expect(page.getByRole("dialog")).toContainText("shuffle");
  await expectAccessible(page);
});

test("dragging a sticker turns its layer, and undo and redo follow", async ({ page }) => {
  const box = await page.getByTestId("cube-3d").boundingBox();
  for (const [from, to] of [[26, 20], [23, 21]]) {
    const [start, end] = [from, to].map((place) => project(stickerPoint(3, place), box));
    await page.mouse.move(box.x + start.x, box.y + start.y);
    await page.mouse.down();
    await page.mouse.move(box.x + end.x, box.y + end.y, { steps: 4 });
    await page.mouse.up();
  }
  await expect(log(page)).toHaveText("R E'");
  await button(page, "Undo").click();
  await expect(page.getByTestId("play-count")).toHaveText("1 move");
  await button(page, "Redo").click();
  await button(page, "F'").click();
  await expect(log(page)).toHaveText("R E' F'");
});

test("a cube is solved by keyboard alone, with no move lost and each announced", async ({ page }) => {
  const keys = { R: "ik", U: "jf", F: "hg", L: "de", D: "sl", B: "wo" };
  const press = ([face, amount]) => (amount === "'" ? keys[face][1] : keys[face][0].repeat(amount ?? 1));
  await page.keyboard.type("ijkf".repeat(6));
  await expect(page.locator("#announcer")).toHaveText("Move 24: U'");
  await page.keyboard.type(invert(opening).split(" ").map(press).join(""));
  await expect(page.locator("#announcer")).toContainText("Congratulations");
});

test("following the hints solves a 2×2 and marks the attempt as helped", async ({ page }) => {
  await button(page, "2×2").click();
  await expect(page.getByTestId("play-scramble")).not.toHaveText(opening);
  for (let made = 1; (await verdict(page).count()) === 0; made++) {
    expect(made).toBeLessThanOrEqual(11);
    await button(page, "Hint").click();
    await enter(page, (await page.getByText(/^Hint: /).first().textContent()).slice(6));
    await expect(page.getByTestId("play-count")).toContainText(`${made} move`);
  }
  await expect(page.locator(".attempt")).toContainText("helped");
});

test("an attempt survives a reload, and a shuffle can be undone", async ({ page }) => {
  await page.keyboard.type("ij");
  await expect(log(page)).toHaveText("R U");
  await page.reload();
  await expect(log(page)).toHaveText("R U");
  await button(page, "Shuffle").click();
  await button(page, "Back to the last one").click();
  await expect(log(page)).toHaveText("R U");
  expect(await scramble(page)).toBe(opening);
});
