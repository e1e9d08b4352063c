import { button, facelets, invert, net, replayLink, solved } from "./support/cube.mjs";
import { corpusCases, downloaded, expect, expectAccessible, test } from "./support/test.mjs";

const moves = (page) => page.getByTestId("cube-moves");
const slider = (page) => page.getByTestId("step-slider");
const error = (page) => page.getByTestId("input-error");
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a pasted 4×4 sequence is scrubbed, and its link reproduces the step", async ({ page, context }) => {
  await page.goto("#/cube");
  await expect(net(page)).toHaveAttribute("data-pieces-off", "4");
  await button(page, "4×4").click();
  await moves(page).fill("[2R,\u00a0U’ L’ U]");
  await expect(net(page)).toHaveAttribute("data-pieces-off", "3");
  await expect(page.locator(".effect-summary")).toContainText("cycles three");
  await expect(slider(page)).toHaveValue("8");

  await slider(page).fill("0");
  await expect(net(page)).toHaveAttribute("data-facelets", solved(4));
  await page.getByText("Solved", { exact: true }).click();
  await page.keyboard.press("ArrowRight");
  const afterOne = ["UUFU", "RRRR", "FFDF", "DDBD", "LLLL", "BUBB"].map((row) => row.repeat(4)).join("");
  await expect(net(page)).toHaveAttribute("data-facelets", afterOne);
  await expect(page.locator("#announcer")).toContainText("Move 1: 2R");

  await expect(page).toHaveURL(/size=4.*step=1/);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(net(other)).toHaveAttribute("data-facelets", afterOne);
});

test("autoplay runs to the end, and a click on a move goes to it", async ({ page }) => {
  await page.goto(replayLink({ moves: "R U F D", step: 2 }));
  const marked = await page.locator(".sequence-marker:visible").boundingBox();
  await page.keyboard.press("Space");
  await expect(slider(page)).toHaveValue("4");
  await expect(button(page, "Play")).toBeVisible();
  await page.mouse.click(marked.x + marked.width / 2, marked.y + marked.height / 2);
  await expect(slider(page)).toHaveValue("2");
});

test("an error is shown at its place, and the text and last good cube stay", async ({ page }) => {
  await page.goto(replayLink({ moves: "R U" }));
  const before = await facelets(page);
  await moves(page).fill("R U\nF’ <b>K");
  await expect(error(page)).toContainText("line 2, column 4");
  await expect(page.locator(".sequence-copy mark")).toHaveText("<b");
  await expect(moves(page)).toHaveValue("R U\nF’ <b>K");
  expect(await facelets(page)).toBe(before);
  await expect(button(page, "Copy the sequence")).toBeDisabled();
  await expect(page.locator(".effect-summary")).toHaveCount(0);
  await expectAccessible(page);
  await moves(page).fill("");
  await expect(error(page)).toHaveCount(0);
});

test("the sequence is simplified, inverted, and copied in each notation", async ({ page }) => {
  await page.goto(replayLink({ moves: "R L R' U" }));
  await button(page, "Simplify").click();
  await button(page, "Invert").click();
  await expect(moves(page)).toHaveValue("U' L'");
  for (const [notation, text] of [["Grid", "R:0 U:0"], ["Codes", "0 32"], ["Standard", "U' L'"]]) {
    await button(page, notation).click();
    await button(page, "Copy the sequence").click();
    await expect.poll(() => clipboard(page)).toBe(text);
  }
  await button(page, "Undo").click();
  await expect(moves(page)).toHaveValue("L U");
});

test("a pasted link fills in everything, and the older reading of r is offered", async ({ page }) => {
  await page.goto("#/cube");
  await page.evaluate(() => navigator.clipboard.writeText("https://alg.cubing.net/?puzzle=4x4x4&setup=F-&alg=r_U&type=alg"));
  await moves(page).press("Control+v");
  await expect(moves(page)).toHaveValue("r U");
  await expect(page.getByTestId("cube-setup")).toHaveValue("F'");
  await expect(page.getByLabel("End at the setup")).toBeChecked();
  await button(page, "Read it as one inner layer").click();
  await page.getByText("Export").click();
  await expect(page.getByRole("link", { name: "Twizzle" })).toHaveAttribute("href", /4x4x4&setup-alg=F%27&alg=2R\+U&setup-anchor=end$/);
});

test("a paste replaces the example, and what a link or an example replaces outlives a reload", async ({ page }) => {
  const paste = async (text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await moves(page).press("Control+v");
  };
  await page.goto("#/cube");
  await paste("R U // first");
  await expect(moves(page)).toHaveValue("R U // first");
  await paste(`https://example.org/${replayLink({ moves: "F D B", step: 1 })}`);
  await expect(slider(page)).toHaveValue("1");
  await moves(page).fill("F D B // second");

  await page.getByLabel("Examples").focus();
  await page.getByLabel("Examples").selectOption("Sune");
  await page.keyboard.press("ArrowLeft");
  await button(page, "Go to start").click();
  await page.keyboard.press("ArrowRight");
  await expect(slider(page)).toHaveValue("1");
  await page.reload();
  await expect(moves(page)).toHaveValue("R U R' U R U2 R'");
  await expect(slider(page)).toHaveValue("1");
  await page.goto("#/library");
  for (const title of ["first", "second"]) await expect(page.getByRole("link", { name: title })).toBeVisible();
  await expect(page.getByText("R U2 R'")).toHaveCount(0);
});

test("moves pasted outside the boxes replace the work, and Undo returns to it", async ({ page }) => {
  await page.goto("#/cube");
  await moves(page).fill("R U // mine");
  await moves(page).blur();
  await page.evaluate(() => navigator.clipboard.writeText("Scramble: F R\nSolution: R' F'"));
  await page.keyboard.press("Control+v");
  await expect(page.getByTestId("cube-setup")).toHaveValue("F R");
  await expect(moves(page)).toHaveValue("R' F'");
  await button(page, "Undo").click();
  await expect(moves(page)).toHaveValue("R U // mine");
});

test("Space after a tool plays, and typing is undone and redone by key", async ({ page }) => {
  await page.goto(replayLink({ moves: "R U F D" }));
  await button(page, "Mirror").dblclick();
  await page.keyboard.press("Space");
  await expect(button(page, "Pause")).toBeVisible();
  await expect(moves(page)).toHaveValue("L' U' F' D'");
  await moves(page).press("End");
  await page.keyboard.insertText("\nB\nB\nB");
  await page.keyboard.press("Control+z");
  await expect(moves(page)).toHaveValue("L' U' F' D'");
  await page.keyboard.press("Control+Shift+z");
  await expect(moves(page)).toHaveValue("L' U' F' D'\nB\nB\nB");
});

test("a 200-line text scrolls, with its marks on their lines and in view", async ({ page }) => {
  const lines = Array.from({ length: 200 }, (_, line) => `R U // line ${line + 1}`);
  const frame = page.locator(".moves-box");
  const expectOnLine = async (mark, line) => {
    await expect(mark).toBeInViewport({ ratio: 1 });
    const [text, { y }] = [await moves(page).boundingBox(), await mark.boundingBox()];
    expect(Math.ceil(((y - text.y) / text.height) * lines.length + 0.25)).toBe(line);
  };
  // On a busy machine, Chromium can drop a turn of the wheel that nothing listens for.
  await page.addInitScript(() => addEventListener("wheel", () => {}, { passive: true }));
  await page.goto(replayLink({ moves: lines.join("\n") }));
  await slider(page).fill("239");
  await expectOnLine(frame.locator(".sequence-marker"), 120);
  const before = await frame.evaluate((box) => box.scrollTop);
  await frame.hover();
  await page.mouse.wheel(0, -600);
  await expect.poll(() => frame.evaluate((box) => box.scrollTop)).toBe(before - 600);
  await moves(page).fill(lines.with(29, "R K").join("\n"));
  await expectOnLine(frame.locator("mark"), 30);
});

test("a pasted reconstruction is split into its stages", async ({ page }) => {
  const solution = "D R' F D2 L B2 U R U' R' y R U R' y U R U2 R' y R U R' R U R' U R U2 R' M2 U M2 U2 M2 U M2";
  await page.goto("#/cube");
  await moves(page).fill(`Scramble: ${invert(solution)}\nSolution: ${solution}`);
  await expect(page.getByTestId("cube-setup")).toHaveValue(invert(solution));
  const stages = page.getByTestId("cube-stages").getByRole("button");
  await expect(stages).toContainText(["Cross", "Pair 1", "Pair 2", "Pair 3", "Pair 4", "OLL 27", "PLL"]);
  await stages.nth(1).click();
  await expect(slider(page)).toHaveValue("6");
  await expectAccessible(page);
});

test.describe("in Italian on a small phone", () => {
  test.use({ locale: "it-IT", viewport: { width: 320, height: 640 } });

  test("the cube's controls stay in one row, and the cube stays put as its caption grows", async ({ page }) => {
    await page.goto(replayLink({ moves: "R U F' D2 L B'", step: 0 }));
    const top = async (locator) => (await locator.boundingBox()).y;
    await expect(net(page)).toHaveAttribute("data-pieces-off", "0");
    const before = await top(net(page));
    await page.keyboard.press("End");
    await expect(page.locator(".last-move")).toHaveText("B'");
    expect(await top(net(page))).toBe(before);
    expect(await top(button(page, "Aspetto"))).toBe(await top(button(page, "3D")));
  });
});

test("on a phone nothing covers the current move", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(replayLink({ size: 7, moves: "R U F 2R 2U 3-4Lw'" }));
  const move = page.locator(".last-move");
  await expect(move).toHaveText("3-4Lw'");
  const isOnTop = (mark) => {
    const { right, top, height } = mark.getBoundingClientRect();
    return document.elementFromPoint(right - 3, top + height / 2) === mark && mark.scrollWidth <= mark.clientWidth;
  };
  expect(await move.evaluate(isOnTop)).toBe(true);
});

// The last is what the keyboard leaves of the first.
for (const [width, height] of [[390, 720], [320, 640], [390, 440]]) {
  test(`at ${width}×${height} the pinned cube leaves a pasted error and its button in view`, async ({ page }) => {
    const isUncovered = (element) => {
      const { left, top, bottom } = element.getBoundingClientRect();
      // The text area lies over its own mark.
      const own = element.closest(".marked-text") ?? element;
      return [top + 2, bottom - 2].every((y) => own.contains(document.elementFromPoint(left + 5, y)));
    };
    const parts = [page.locator("mark"), error(page), button(page, "Go to the error")];
    const uncovered = () => Promise.all(parts.map((part) => part.evaluate(isUncovered)));
    const lines = Array.from({ length: 30 }, (_, line) => (line === 2 ? "R K" : "R U R' U'")).join("\n");
    await page.setViewportSize({ width, height });
    for (const field of ["cube-moves", "cube-setup"]) {
      await page.goto(replayLink({ moves: "U " }));
      await page.evaluate((text) => navigator.clipboard.writeText(text), lines);
      await page.getByTestId(field).click();
      await page.keyboard.press("Control+v");
      await expect(error(page)).toContainText("line 3, column 3");
      await expect.poll(uncovered).toEqual([true, true, true]);
      await expect(page.getByTestId("cube-3d")).toBeInViewport();
      await button(page, "Go to the error").click();
      await expect(page.getByTestId(field)).toBeFocused();
      await expect.poll(uncovered).toEqual([true, true, true]);
      await button(page, "Clear").click();
    }
  });
}

test("with a setup, the panel tells what is left unsolved", async ({ page }) => {
  await page.goto(replayLink({ setup: "M2 U M U2 M' U M2 R F", moves: "F' R'" }));
  await expect(page.locator(".effect-summary")).toHaveText("Left unsolved: a cycle of three edges");
  await expect(page.locator(".cycles")).toHaveText("UF → UL → UR");
});

test("the net is saved in the chosen colours, which hold on other pages", async ({ page }) => {
  await page.goto(replayLink({ size: 2, moves: "" }));
  await button(page, "Appearance").click();
  await page.getByLabel("Colours").selectOption("Japanese");
  await page.getByLabel("On top").selectOption("blue");
  await page.getByLabel("Letters on stickers").check();
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await page.getByText("Export").click();
  const svg = await downloaded(page, () => button(page, "Net as SVG").click());
  expect(svg.bytes.toString()).toMatch(/data-sticker="0"[^>]*fill="#2468e8"\/><text[^>]*>U</);
  const png = await downloaded(page, () => button(page, "Net as PNG").click());
  expect(png.bytes.subarray(1, 4).toString()).toBe("PNG");
  await button(page, "Net as text").click();
  await expect.poll(() => clipboard(page)).toContain("L L  F F  R R  B B");

  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expect(net(page).locator("text:not(.net-label)")).toHaveCount(54);
});

test("a long sequence is scrubbed, and each limit is refused by name", async ({ page }) => {
  await page.goto(replayLink({ moves: "(R U)50000" }));
  await slider(page).fill("99960");
  await expect(net(page)).toHaveAttribute("data-facelets", solved(3));
  for (const [text, limit] of [
    ["((R U)99999)99999", "1,000,000 moves"],
    ["(".repeat(101), "limit of 100"],
    [`// ${"comment ".repeat(125_000)}`, "1 MB"],
  ]) {
    await moves(page).fill(text);
    await expect(error(page)).toContainText(limit);
  }
});

test("a broken address still gives a working page", async ({ page }) => {
  await page.goto("#main");
  await expect(page.locator("main:not(.splash) > :not(h1)").first()).toBeVisible();
  await page.goto("#/cube?size=99&moves=R%&step=-1");
  await expect(page.getByTestId("notices")).toContainText("2 to 7");
  await expect(moves(page)).toHaveValue("R%");
});

test("every corpus sequence gives its answer in the page", async ({ page }) => {
  const cases = ["cube/sequences.jsonl", "cube/reported.jsonl"].flatMap(corpusCases);
  test.skip(cases.length === 0, "no corpus");
  await page.goto("#/cube");
  await net(page).waitFor();
  const answers = await page.evaluate(async (cases) => {
    const find = (id) => document.querySelector(`[data-testid=${id}]`);
    const tick = () => new Promise((done) => setTimeout(done));
    const type = async (id, text) => {
      find(id).value = text;
      find(id).dispatchEvent(new InputEvent("input", { bubbles: true }));
      // The copy behind the field follows once the text has been read; a link is replaced by its parts.
      const copy = find(id).previousElementSibling;
      do await tick();
      while (copy.textContent !== `${find(id).value} `);
    };
    const answers = {};
    for (const { id, size, moves } of cases) {
      await type("cube-moves", "");
      await type("cube-setup", "");
      document.querySelectorAll("[aria-label='Cube size'] button")[size - 2].click();
      await type("cube-moves", moves);
      answers[id] = find("input-error") ? "error" : find("cube-net").dataset.facelets;
    }
    return answers;
  }, cases);
  expect(answers).toEqual(Object.fromEntries(cases.map(({ id, facelets }) => [id, facelets ?? "error"])));
});
