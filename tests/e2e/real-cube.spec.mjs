// Solve, as someone uses it with a cube in one hand and a phone in the other.

import { facelets, net, replayLink } from "./support/cube.mjs";
import { button, corpus, corpusCases, expect, expectAccessible, test } from "./support/test.mjs";

test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

const SCRAMBLE = "R U F' D2 L B R2";
const COLOURS = { U: "white", R: "red", F: "green", D: "yellow", L: "orange", B: "blue" };
const GUIDE_ORDER = "FRBLUD";

const heading = (page, name) => page.getByRole("heading", { name });
const faceOf = (cube, face) => cube.substr(("URFDLB".indexOf(face) * cube.length) / 6, cube.length / 6);

async function scrambled(page) {
  await page.goto(replayLink({ moves: SCRAMBLE }));
  await expect(net(page)).not.toHaveAttribute("data-pieces-off", "0");
  return facelets(page);
}

/** Runs in the page: a camera that sees whatever `showToCamera` was last given, in warm and uneven light. */
function installCamera() {
  const paints = { U: "#e6dcc8", R: "#b01e22", F: "#2a9646", D: "#dcc832", L: "#eb6e23", B: "#1c46a5" };
  const canvas = Object.assign(document.createElement("canvas"), { width: 400, height: 300 });
  const pen = canvas.getContext("2d");
  let [face, shade] = ["", 0];
  setInterval(() => {
    pen.fillStyle = "#6b625a";
    pen.fillRect(0, 0, 400, 300);
    [...face].forEach((colour, cell) => {
      const [x, y] = [86 + 78 * (cell % 3), 29 + 78 * Math.floor(cell / 3)];
      pen.fillStyle = "#111";
      pen.fillRect(x, y, 78, 78);
      pen.fillStyle = paints[colour];
      pen.fillRect(x + 5, y + 5, 68, 68);
    });
    pen.fillStyle = `rgb(0 0 0 / ${shade})`;
    pen.fillRect(0, 0, 400, 300);
  }, 80);
  window.showToCamera = (shown) => ([face, shade] = [shown, (shade + 0.17) % 0.45]);
  navigator.mediaDevices.getUserMedia = async () => (window.cameraStream = canvas.captureStream());
}

/** Presses Next to the end, and checks in Replay that the turns which were shown solve the scramble. */
async function followToSolved(page) {
  const turns = await button(page, "Next").evaluate(async (next) => {
    const shown = [];
    while (!next.disabled) {
      shown.push(document.querySelector("[data-testid=next-turn]").textContent);
      next.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
    return shown;
  });
  await expect(heading(page, "Solved. Well done!")).toBeVisible();
  await page.goto(replayLink({ setup: SCRAMBLE, moves: turns.join(" ") }));
  await expect(net(page)).toHaveAttribute("data-pieces-off", "0");
}

test("a cube is scanned by camera and followed to solved", async ({ page }) => {
  await page.addInitScript(installCamera);
  const cube = await scrambled(page);
  await page.goto("#/cube/solve");
  await expect(button(page, "Clear")).toBeInViewport();
  await button(page, "Scan it").tap();
  for (const [index, face] of [...GUIDE_ORDER].entries()) {
    await expect(heading(page, `Face ${index + 1} of 6`)).toBeVisible();
    await page.evaluate((shown) => window.showToCamera(shown), faceOf(cube, face));
  }
  await expect(net(page)).toHaveAttribute("data-facelets", cube);
  await expect.poll(() => page.evaluate(() => window.cameraStream.active)).toBe(false);
  await button(page, "Follow it").tap();
  for (const part of [page.getByTestId("cube-3d"), heading(page, /^Turn the \w+, \w+ side/), button(page, "Next")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await followToSolved(page);
});

test("with the camera refused, a cube is tapped in with a face upside down, and repaired", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  const cube = await scrambled(page);
  await page.goto("#/cube/solve");
  await button(page, "Scan it").tap();
  await expect(page.getByRole("alert")).toContainText("Permission to use the camera was refused");
  await button(page, "Tap the colours in").tap();
  for (const face of GUIDE_ORDER) {
    const colours = [...faceOf(cube, face)].toSpliced(4, 1);
    if (face === "U") colours.reverse();
    await page.getByRole("button", { name: `${COLOURS[colours.shift()]},` }).tap();
    await page.keyboard.type(colours.map((colour) => "URFDLB".indexOf(colour) + 1).join(""));
    await button(page, face === "D" ? "Finish" : "Next face").tap();
  }
  await expect(page.getByText("The top, white face seems to have been entered upside down.")).toBeInViewport();
  await expect(net(page)).toBeInViewport({ ratio: 1 });
  await button(page, "Repair").tap();
  await expect(net(page)).toHaveAttribute("data-facelets", cube);
  await expect(button(page, "Follow it")).toBeInViewport();
});

test("the beginner's method is followed, with an algorithm practised on the way", async ({ page }) => {
  await page.goto(`#/cube/solve?facelets=${await scrambled(page)}`);
  await button(page, "Beginner’s").tap();
  await page.getByLabel("Colour to start with").selectOption("green first");
  await button(page, "Follow it").tap();
  await expect(page.getByText("so that green is built at the bottom")).toBeInViewport();
  await button(page, "Second layer").tap();
  await expectAccessible(page);
  await page.getByRole("button", { name: /^Practise/ }).tap();
  await page.getByLabel("Algorithm", { exact: true }).selectOption("Fish");
  await expect(page.getByRole("dialog")).toContainText("6 times in a row");
  await button(page, "Close").tap();
  await page.keyboard.press("Home");
  await followToSolved(page);
});

test("Follow fits a phone on its side", async ({ page }) => {
  const cube = await scrambled(page);
  for (const method of ["", "&method=beginner"]) {
    await page.goto(`#/cube/solve?facelets=${cube}${method}`);
    await expect(page.getByTestId("solution")).toContainText(method ? "Cross" : "R");
    await button(page, "Follow it").tap();
    for (const [width, height] of [[844, 390], [667, 375], [568, 320]]) {
      await page.setViewportSize({ width, height });
      const parts = [page.getByTestId("cube-3d"), page.getByTestId("next-turn"), heading(page, /^Turn the/), page.getByText(/old \w+ on top/)];
      for (const part of [...parts, ...["Next", "Back", "Autoplay", "I am lost"].map((name) => button(page, name))]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
      expect((await page.getByTestId("cube-3d").boundingBox()).height).toBeGreaterThan(height / 2.2);
      expect(await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight])).toEqual([width, height]);
    }
    await button(page, "Show the whole solution").tap();
  }
});

test("a swipe over the net scrolls, and only a tap paints", async ({ page, context }) => {
  await page.goto("#/cube/solve?facelets=------------------------");
  const sticker = net(page).locator('[data-sticker="12"]');
  const { x, y } = await sticker.boundingBox();
  const touch = await context.newCDPSession(page);
  await page.evaluate(() => addEventListener("scrollend", () => (window.hasSettled = true)));
  for (const [type, rise] of [["touchStart", 0], ["touchMove", 40], ["touchMove", 90], ["touchEnd"]]) {
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints: rise === undefined ? [] : [{ x: x + 9, y: y + 9 - rise }] });
  }
  // A touch on a page that is still gliding only stops it.
  await page.waitForFunction(() => window.hasSettled && scrollY > 0);
  await expect(heading(page, "24 stickers to paint")).toBeVisible();
  await sticker.tap();
  await expect(heading(page, "23 stickers to paint")).toBeVisible();
});

test("the first tap on a blank net moves nothing, and presses nothing else", async ({ page }) => {
  await page.goto("#/cube/solve");
  await button(page, "Clear").tap();
  await expect(heading(page, "48 stickers to paint")).toBeVisible();
  const before = await net(page).boundingBox();
  for (const sticker of [12, 14]) await net(page).locator(`[data-sticker="${sticker}"]`).tap();
  await expect(button(page, "white, 6 left")).toBeVisible();
  expect(await net(page).boundingBox()).toEqual(before);
});

test("the grid is moved and sized onto a face in a photo, and another file is refused", async ({ page }) => {
  await page.goto("#/cube/solve?facelets=------------------------");
  await button(page, "One face at a time").tap();
  await button(page, "Photos").tap();
  const choose = (name, buffer) => page.locator("input[type=file]").setInputFiles({ name, mimeType: "image/png", buffer });
  await choose("notes.png", Buffer.from("not a picture"));
  await expect(page.getByRole("alert")).toContainText("cannot read that file as a picture");
  const photo = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 400, height: 300 });
    const pen = canvas.getContext("2d");
    ["#b01e22", "#2a9646", "#1c46a5", "#dcc832"].forEach((paint, cell) => {
      pen.fillStyle = paint;
      pen.fillRect(260 + 60 * (cell % 2), 30 + 60 * (cell >> 1), 58, 58);
    });
    return canvas.toDataURL().split(",")[1];
  });
  await choose("cube.png", Buffer.from(photo, "base64"));
  await page.getByLabel("Grid size").fill("40");
  const { x, y, width, height } = await page.getByTestId("photo").boundingBox();
  await page.mouse.move(x + 0.5 * width, y + 0.5 * height);
  await page.mouse.down();
  await page.mouse.move(x + 0.8 * width, y + 0.3 * height, { steps: 3 });
  await page.mouse.up();
  await button(page, "Use this face").tap();
  await expect(page.getByTestId("guide")).toHaveAttribute("data-facelets", "--------RFBD------------");

  await page.getByLabel("Grid size").fill("40");
  await page.mouse.click(x + 0.8 * width, y + 0.3 * height);
  await expect(page.getByText("This is the front face, which is done.")).toBeVisible();
  await expect(button(page, "Use this face")).toBeDisabled();
  await button(page, "Show the whole cube").tap();
  await expect(heading(page, "1 of 6 faces scanned")).toBeVisible();
  await page.reload();
  await button(page, "Go on scanning").tap();
  await expect(heading(page, "Face 2 of 6")).toBeVisible();
});

test("Back closes Follow and the scanner, keeps their work, and only then leaves the page", async ({ page }) => {
  await page.addInitScript(installCamera);
  const cube = await scrambled(page);
  await page.goto(`#/cube/solve?facelets=${cube}`);
  await button(page, "Follow it").tap();
  await button(page, "Next").tap();
  await page.goBack();
  await expect(page.getByTestId("follow")).toHaveCount(0);
  await expect(page.getByTestId("step-slider")).toHaveValue("1");

  await button(page, "Scan it").tap();
  await expect(heading(page, "Face 1 of 6")).toBeVisible();
  await page.goBack();
  await expect(page.getByTestId("step-slider")).toHaveValue("1");

  // Another tap on the same spot so soon would be the second of a double tap.
  await button(page, "Scan it").click();
  await expect(heading(page, "Face 1 of 6")).toBeVisible();
  await page.evaluate((shown) => window.showToCamera(shown), faceOf(cube, "F"));
  await expect(heading(page, "Face 2 of 6")).toBeVisible();
  await page.goBack();
  await expect(heading(page, "1 of 6 faces scanned")).toBeVisible();
  await expect.poll(() => page.evaluate(() => window.cameraStream.active)).toBe(false);

  await page.goBack();
  await expect(page.getByTestId("cube-moves")).toBeVisible();
});

test("photos that are dropped on the page go to the scanner, one for each face", async ({ page }) => {
  await page.goto("#/cube/solve?facelets=------------------------");
  await expect(heading(page, "24 stickers to paint")).toBeVisible();
  await page.evaluate(async () => {
    const dataTransfer = new DataTransfer();
    for (const [index, paint] of ["#2a9646", "#b01e22"].entries()) {
      const canvas = Object.assign(document.createElement("canvas"), { width: 300 + index, height: 300 });
      Object.assign(canvas.getContext("2d"), { fillStyle: paint }).fillRect(0, 0, 301, 300);
      const picture = await new Promise((resolve) => canvas.toBlob(resolve));
      dataTransfer.items.add(new File([picture], `face-${index}.png`, { type: "image/png" }));
    }
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  for (const width of ["300", "301"]) {
    await expect(page.getByTestId("photo")).toHaveAttribute("width", width);
    await button(page, "Use this face").click();
  }
  await expect(page.getByTestId("guide")).toHaveAttribute("data-facelets", "----RRRRFFFF------------");
});

test("the corpus's photos are read, and any misreading is doubted", async ({ page }) => {
  const cases = corpusCases("cube/scan/photos.jsonl");
  test.skip(cases.length === 0, "needs the corpus");
  let exact = 0;
  for (const { file, size, facelets: truth } of cases) {
    // The address may still be that of the last blank cube, and going there would change nothing.
    await page.goto("#/library");
    await page.goto(`#/cube/solve?facelets=${"-".repeat(6 * size * size)}`);
    await button(page, "One face at a time").dispatchEvent("click");
    await button(page, "Photos").dispatchEvent("click");
    await page.locator("input[type=file]").setInputFiles(corpus(`cube/scan/${file}`));
    for (let face = 0; face < 6; face++) await button(page, "Use this face").and(page.locator(":enabled")).dispatchEvent("click");
    await expect(net(page).or(page.getByRole("alert")).first()).toBeVisible();
    if (!(await net(page).isVisible())) continue;
    const read = [...(await facelets(page))];
    const meetings = (place) => read.filter((colour, other) => colour === read[place] && truth[other] === truth[place]).length;
    const wrong = [...read.keys()].filter((place) => 2 * meetings(place) <= size * size);
    if (size === 3) {
      expect(wrong, file).toEqual([]);
      // Its white and yellow are both overexposed, and two pairs of edges could be each other.
      await expect(page.getByTestId("doubts")).toHaveAttribute("data-stickers", "[5, 19, 21, 25]");
    }
    if (wrong.length === 0) exact++;
    else if (!(await page.getByText("Impossible cube").isVisible())) {
      expect(JSON.parse(await page.getByTestId("doubts").getAttribute("data-stickers")), file).toEqual(expect.arrayContaining(wrong));
    }
  }
  test.info().annotations.push({ type: "read exactly", description: `${exact} of ${cases.length}` });
  expect(exact).toBeGreaterThanOrEqual(12);
});
