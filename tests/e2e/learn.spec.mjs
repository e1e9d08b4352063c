import { board, square } from "./support/board.mjs";
import { invert } from "./support/cube.mjs";
import { simulatedCube } from "./support/smart-cube.mjs";
import { button, expect, expectAccessible, test } from "./support/test.mjs";

test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

const [sitting, next, hint, verdict, lessons] = ["sitting", "learn-next", "learn-hint", "lesson-verdict", "lesson"].map((id) => (page) => page.getByTestId(id));
const cube = (page) => page.getByTestId("lesson-cube");
const expectStep = (page, step) => expect(sitting(page)).toHaveAttribute("data-step", String(step));
const expectDone = (page) => expect(sitting(page)).toHaveAttribute("data-done", "true");

async function goOn(page, ...steps) {
  for (const step of steps) {
    await next(page).click();
    await expectStep(page, step);
  }
}

async function followHints(page) {
  while (await hint(page).isEnabled()) await hint(page).click();
  await expectDone(page);
}

async function tap(page, squares) {
  for (const name of squares.split(" ")) await square(page, name).tap();
}

async function expectInView(...things) {
  for (const thing of things) await expect(thing).toBeInViewport({ ratio: 0.99 });
}

test("the cube course, from its first lesson through a reload", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Learn the cube" }).click();
  await expect(lessons(page)).toHaveCount(12);
  await expectAccessible(page);
  await goOn(page, 1, 2, 3, 4);
  await button(page, "Corner").click();
  await expect(verdict(page)).toContainText("this piece has two");
  await expect(next(page)).toBeDisabled();
  for (const [kind, step] of [["Edge", 5], ["Centre", 6], ["Corner", 7]]) {
    await button(page, kind).click();
    await goOn(page, step);
  }
  await button(page, "U'").click();
  await goOn(page, 1);

  await expect(sitting(page)).toHaveAttribute("data-lesson", "turns");
  await button(page, "R'").click();
  await expect(verdict(page)).toHaveText("That was R', but the turn to make is R.");
  const slipped = await cube(page).getAttribute("data-facelets");
  await page.reload();
  await expect(cube(page)).toHaveAttribute("data-facelets", slipped);
  await expectInView(cube(page), verdict(page), button(page, "Undo"), next(page));
  await expectAccessible(page);
  await button(page, "Undo").click();
  await page.keyboard.press("r");
  await expectDone(page);

  await page.goBack();
  await expect(lessons(page).first()).toHaveAttribute("data-done", "true");
  await expect(lessons(page).nth(1)).toHaveAttribute("data-done", "false");
  await expect(next(page)).toHaveText("Next: The turns");
});

test("a case is shown, tried with hints in steps, and set up on a real and on a smart cube", async ({ page }) => {
  const smart = await simulatedCube(page, "qiyi");
  await page.goto("#/cube/learn?lesson=middle");
  await goOn(page, 2);
  await expect(page.getByTestId("lesson-moves")).toContainText("Edge to the right");
  await goOn(page, 3);
  await hint(page).click();
  await expect(verdict(page)).toContainText("which is ringed");
  await hint(page).click();
  await expect(verdict(page)).toContainText("it goes to the right");
  await expectInView(cube(page), verdict(page), hint(page));
  await followHints(page);

  await goOn(page, 4, 5);
  await button(page, "On my cube").click();
  const [setup, said] = [await page.getByTestId("lesson-setup").textContent(), await sitting(page).textContent()];
  // With yellow on top, the colour in front decides which centre each letter turns.
  const sides = "FLBR".repeat(2).slice(["green", "orange", "blue", "red"].indexOf(/and (\w+) in front/.exec(said)[1]));
  const reported = setup.replace(/[UDFRBL]/g, (face) => ({ U: "D", D: "U" })[face] ?? sides["FRBL".indexOf(face)]);
  await smart.connect();
  await expect(page.getByText("First make these turns")).toBeVisible();
  await smart.turn(reported);
  await expect(page.getByTestId("lesson-setup")).toBeHidden();
  await expect(next(page)).toBeDisabled();
  await smart.turn(invert(reported));
  await expectDone(page);
});

test("the summary prints on one page in every language, and leads on", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto("#/cube/learn?lesson=summary");
  for (const language of ["it", "ko", "en"]) {
    await page.getByTestId("language").selectOption(language);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    await expect(page.getByTestId("method-sheet").locator("svg")).toHaveCount(23);
    const pdf = (await page.pdf({ format: "Letter" })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g), language).toHaveLength(1);
  }
  await page.getByRole("link", { name: "Drill these algorithms" }).click();
  await expect(page.getByText("R' F R' B2 R F' R' B2 R2")).toBeVisible();
});

test("the chess course, from its first lesson through a reload", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Learn chess" }).click();
  await goOn(page, 1, 2, 3);
  await tap(page, "d4");
  await expect(verdict(page)).toContainText("That is d4");
  for (const [name, step] of [["e4", 4], ["a1", 5], ["g6", 1]]) {
    await tap(page, name);
    await goOn(page, step);
  }
  await goOn(page, 2);
  await tap(page, "b2 c3");
  await expect(verdict(page)).toContainText("a rook moves along ranks and files");
  await tap(page, "b7");
  await goOn(page, 3);
  await tap(page, "a6");
  await page.reload();
  await expectStep(page, 3);
  await tap(page, "f6 f2");
  await expectDone(page);
  await expectInView(board(page), verdict(page), next(page));
  await expectAccessible(page);
  await button(page, "All lessons").click();
  await expect(lessons(page).first()).toHaveAttribute("data-done", "true");
  await expect(next(page)).toHaveText("Next: The rook");
});

test("a wrong move is shown failing, and the right one is answered", async ({ page }) => {
  await page.goto("#/chess/learn?lesson=fork");
  await goOn(page, 2);
  await tap(page, "d5 c7");
  await expect(verdict(page)).toHaveText("Black takes your knight on c7. That costs you points.");
  await expect(board(page)).toHaveAttribute("data-fen", /^6k1\/2r2ppp/);
  await button(page, "Try again").click();
  await tap(page, "d5 e7");
  await expect(verdict(page)).toContainText("Now finish it");
  await tap(page, "e7 c8");
  await expectDone(page);
});
