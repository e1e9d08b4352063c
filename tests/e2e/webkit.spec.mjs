// Every page's main task in Safari's engine, and what that engine does differently.

import { webKitDriverPath, xvfbPath } from "./support/browser.mjs";
import { invert, solved } from "./support/cube.mjs";
import { byTestId, expect, KEYS, test } from "./support/webkit.mjs";

test.skip(!webKitDriverPath || !xvfbPath, "there is no WebKitWebDriver, or no Xvfb");

const [NET, MOVES, TIMER, BOARD] = ["cube-net", "cube-moves", "timer", "chess-board"].map(byTestId);

/** Runs in the page: notes the pitch of each tone that has been played to its end. */
function listenForTones() {
  const { start } = OscillatorNode.prototype;
  window.heard = [];
  OscillatorNode.prototype.start = function (time) {
    this.addEventListener("ended", () => window.heard.push(this.frequency.value));
    start.call(this, time);
  };
}

/** Runs in the page: notes WebKit's answer to each request for a wake lock. */
function watchWakeLocks() {
  const { request } = WakeLock.prototype;
  window.answers = [];
  WakeLock.prototype.request = function (kind) {
    const asked = request.call(this, kind);
    asked.catch(() => null).then((lock) => window.answers.push(lock));
    return asked;
  };
}

/** Runs in the page: a PNG, in Base64, that a face of a 2×2 fills to the edges. */
function drawPhoto(paints) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 300, height: 300 });
  const pen = canvas.getContext("2d");
  paints.forEach((paint, cell) => {
    pen.fillStyle = paint;
    pen.fillRect(150 * (cell % 2), 150 * (cell >> 1), 150, 150);
  });
  return canvas.toDataURL().split(",")[1];
}

async function timeASolve(page) {
  await page.poll(byTestId("timer-scramble")).toMatch(/[URF]['2]? /);
  await page.keys(["keyDown", " "]);
  await page.poll(TIMER, "data-state").toBe("ready");
  await page.keys(["keyUp", " "]);
  await page.poll(TIMER, "data-state").toBe("running");
  await page.type(" ");
  await page.poll(TIMER, "data-state").toBe("idle");
}

async function play(page, squares) {
  for (const square of squares.split(" ")) await page.click(`[data-square=${square}]`);
}

test("Replay plays what is typed and underlines an error, and the Library brings it back", async ({ webKit: page }) => {
  await page.open("#/cube?moves=R");
  await page.click(MOVES);
  await page.type(`${KEYS.end} R' U`);
  await page.poll(NET, "data-facelets").toBe("UUUUUUUUUBBBRRRRRRRRRFFFFFFDDDDDDDDDFFFLLLLLLLLLBBBBBB");
  await page.type(" K");
  await page.poll("mark").toBe("K");
  const underline = (mark) => ["line", "style"].map((part) => getComputedStyle(mark).getPropertyValue(`text-decoration-${part}`));
  expect(await page.run(underline, await page.find("mark"))).toEqual(["underline", "wavy"]);
  expect(await page.run((net) => getComputedStyle(net).webkitUserSelect, await page.find(NET))).toBe("none");

  await page.follow("#/library");
  await page.poll(".library-name").toContain("R R' U K");
  await page.open("#/library");
  await page.click(".library-name");
  await page.poll(MOVES, "value").toBe("R R' U K");
});

test("Play congratulates when its scramble is undone", async ({ webKit: page }) => {
  await page.open("#/cube/play");
  await page.poll(byTestId("play-scramble")).toMatch(/\w/);
  const scramble = await page.run((line) => line.textContent, await page.find(byTestId("play-scramble")));
  await page.click(byTestId("play-command"));
  await page.type(`time 0.01${KEYS.enter}${invert(scramble).toLowerCase()}${KEYS.enter}`);
  await page.poll(".verdict").toContain("Congratulations!");
});

test("a step of each course is done by hand", async ({ webKit: page }) => {
  await page.open("#/cube/learn?lesson=turns");
  await page.press("R");
  await page.poll(byTestId("lesson-verdict")).toBe("Well done!");
  await page.follow("#/chess/learn?lesson=pawn");
  await play(page, "e4 e5");
  await page.poll(byTestId("lesson-verdict")).toBe("Well done!");
});

test("Solve solves a cube, and reads a photo whose grid is at its edge", async ({ webKit: page }) => {
  await page.open("#/cube/solve");
  await page.find(byTestId("solution"));
  await page.poll(NET, "data-facelets").not.toBe(solved(3));
  await page.press("Go to end");
  await page.poll(NET, "data-facelets").toBe(solved(3));

  await page.open(`#/cube/solve?facelets=${"-".repeat(24)}`);
  await page.press("One face at a time");
  await page.press("Photos");
  await page.find("label", "Choose a photo");
  const photo = await page.run(drawPhoto, ["#b01e22", "#2a9646", "#1c46a5", "#dcc832"]);
  await page.choose("main input[type=file]", "cube.png", Buffer.from(photo, "base64"));
  await page.run((grid) => grid.focus(), await page.find("[role=application]"));
  await page.type(KEYS.right.repeat(2));
  await page.poll(".viewfinder-grid", "offsetLeft").toBeGreaterThan(0);
  await page.press("Use this face");
  await page.poll(byTestId("guide"), "data-facelets").toBe("--------RFBD------------");
});

test("Find searches for effects and for a case", async ({ webKit: page }) => {
  await page.open("#/cube/find?max-moves=5&max-pieces=3&keep-face=1");
  await page.poll(byTestId("find-standing")).toMatch(/Finished.*Complete up to 5 moves/);
  await page.poll(byTestId("find-count")).toBe("2 results on the 3×3");
  await page.open("#/cube/find?cycle=C+P+L&generators=R+U+D&max-moves=8");
  await page.poll(`${byTestId("find-result")} code`).toBe("R U R' D R U' R' D'");
});

test("Solve makes and keeps a table for a proof", async ({ webKit: page }) => {
  await page.open("#/cube/solve");
  for (const name of ["Prove the shortest", "30 MB", "Make the table"]) await page.press(name);
  const text = () => page.run(() => document.body.innerText);
  await expect.poll(text, { timeout: 40_000 }).toMatch(/About .* left/);
  expect(await text()).toContain("The table for proofs");
});

test("the Timer keeps the screen awake from the first key, and keeps a solve", async ({ webKit: page }) => {
  const held = () => page.run(() => window.answers.filter((lock) => lock && !lock.released).length);
  await page.open("#/cube");
  await page.run(watchWakeLocks);
  await page.follow("#/cube/timer");
  await expect.poll(() => page.run(() => window.answers), "WebKit refuses it without a gesture").toEqual([null]);
  await timeASolve(page);
  await page.poll(byTestId("timer-solves"), "data-count").toBe("1");
  await expect.poll(held).toBe(1);

  await page.follow("#/library");
  await page.poll(".library-row").toContain("1 solve");
  await expect.poll(held).toBe(0);
  await page.open("#/cube/timer");
  await page.poll(byTestId("timer-solves"), "data-count").toBe("1");
});

test("the Timer's inspection is called aloud", async ({ webKit: page }) => {
  await page.open("#/cube/timer");
  await page.run(listenForTones);
  await page.press("Settings");
  // This switch comes with the devices' code, and moves the others.
  await page.find("dialog .device-stackmat");
  await page.press("Inspection of 15 seconds, by the WCA's rules");
  await page.press("Close");
  await page.poll(byTestId("timer-scramble")).toMatch(/[URF]['2]? /);
  await page.type(" ");
  // One beep after 8 seconds, and two after 12.
  await expect.poll(() => page.run(() => window.heard)).toEqual([880, 880, 880]);
});

test("Train drills a case", async ({ webKit: page }) => {
  await page.open("#/cube/train?set=pll");
  await page.click("article label", "T");
  await page.press("Drill 1 case");
  await timeASolve(page);
  await page.poll(`${byTestId("train-last")} :is(h2, h3)`).toBe("T");
});

test("Chess finds a mate, which is then played", async ({ webKit: page }) => {
  await page.open(`#/chess?${new URLSearchParams({ fen: "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1" })}`);
  await page.press("Hint");
  await page.find(".suggestion");
  await play(page, "a1 a8");
  await page.poll(BOARD, "data-status").toBe("checkmate");
});

test("a chess move is heard long after the last gesture, as the computer's is", async ({ webKit: page }) => {
  await page.open("#/chess?moves=e4");
  await page.run(listenForTones);
  await page.press("Go to start");
  await expect.poll(() => page.run(() => navigator.userActivation.isActive)).toBe(false);
  await page.run((move) => move.click(), await page.find(`${byTestId("chess-moves")} button`, "e4"));
  await expect.poll(() => page.run(() => window.heard.toSorted((a, b) => a - b))).toEqual([190, 470, 1130]);
});

test("chess training asks a puzzle from a file, and takes its answer", async ({ webKit: page }) => {
  const puzzle = "PuzzleId,FEN,Moves,Rating,Themes\none,6k1/p4ppp/8/8/8/8/8/4R1K1 b - - 0 30,a7a6 e1e8,700,mate";
  await page.open("#/chess/train?tab=puzzles");
  await page.press("Import");
  await page.choose("dialog input[type=file]", "mine.csv", Buffer.from(puzzle));
  await page.poll("dialog[open]").toBeFalsy();
  await page.press("Solve");
  await page.poll(byTestId("drill-status"), "data-asking").toBe("true");
  await play(page, "e1 e8");
  await page.poll(byTestId("drill-status")).toContain("Re8# is right");
});
