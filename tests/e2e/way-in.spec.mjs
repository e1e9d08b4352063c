import { readFileSync } from "node:fs";

import { CLUB_NIGHT, error, rows } from "./support/games.mjs";
import { button, expect, test } from "./support/test.mjs";

const SCRAMBLE = "D2 F' R2 F U L'";
const AFTER_U = "UUUUUUUUUBBBRRRRRRRRRFFFFFFDDDDDDDDDFFFLLLLLLLLLBBBBBB";
const FEN = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
const GAME = "1. d4 Nf6 2. c4 e6";
const TIMES = "12.34\n11.02\n13.55";
const GAMES = readFileSync(CLUB_NIGHT, "utf8");

const cubeMoves = (page) => page.getByTestId("cube-moves");
const chessMoves = (page) => page.getByTestId("chess-moves");
const notices = (page) => page.getByTestId("notices");
const expectPage = (page, path) => expect(page).toHaveURL(new RegExp(`#/${path}(\\?|$)`));

async function open(page, path) {
  await page.goto(`#/${path}`);
  await page.locator("main .button").first().waitFor();
  await page.evaluate(() => document.activeElement.blur());
}

/** Pastes by the keyboard, into whatever has the focus. */
async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

/** Sends a drag event with files, given by name and text, and says whether the app claimed it. */
function drag(page, type, files) {
  return page.evaluate(
    ([type, files]) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
      return !document.body.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
    },
    [type, files],
  );
}

/** A file is imported at once, and a text waits in the dialog. */
async function expectPuzzles(page) {
  const addressAndText = () => page.evaluate(() => location.hash + document.querySelector("dialog[open] textarea")?.value);
  await expect.poll(addressAndText).toMatch(/tab=puzzles|FEN,Solution/);
}

const KINDS = [
  ["moves", SCRAMBLE, "chess", "cube", (page) => expect(cubeMoves(page)).toHaveValue(SCRAMBLE)],
  ["a link to Twizzle", "https://alpha.twizzle.net/edit/?alg=R+F2", "cube/timer", "cube", (page) => expect(cubeMoves(page)).toHaveValue("R F2")],
  ["our own link", "https://example.org/app/#/chess?moves=d4+Nf6", "cube/play", "chess", (page) => expect(chessMoves(page)).toContainText("f6")],
  ["facelets", AFTER_U, "cube", "cube/solve", (page) => expect(page).toHaveURL(new RegExp(AFTER_U))],
  ["a game", GAME, "cube/solve", "chess", (page) => expect(chessMoves(page)).toContainText("e6")],
  ["a FEN", FEN, "cube/find", "chess", (page) => expect(page.getByTestId("chess-board")).toHaveAttribute("data-fen", FEN)],
  ["times", TIMES, "chess/train", "cube/timer", (page) => expect(page.getByRole("dialog")).toContainText("11.02")],
  ["algorithms", "Mine: R U R' U R U2 R'\nYours: F R U R' U' F'", "library", "cube/train", (page) => expect(page.getByRole("dialog")).toContainText("Yours")],
  ["puzzles", `FEN,Solution\n${FEN},Ra8#`, "cube/train", "chess/train", expectPuzzles],
  ["a backup", readFileSync("tests/data/saved-v3.json", "utf8"), "cube", "library", (page) => expect(page.getByRole("dialog")).toBeVisible()],
];

for (const [kind, text, from, to, expectOpened] of KINDS) {
  test(`${kind}, pasted or dropped on ${from}, opens in ${to}`, async ({ page }) => {
    for (const bring of [() => paste(page, text), () => drag(page, "drop", { "file.dat": text })]) {
      await page.goto("about:blank");
      await open(page, from);
      await bring();
      await expectPage(page, to);
      await expectOpened(page);
    }
  });
}

test("a photo that is chosen on the Timer opens in Solve", async ({ page }) => {
  await open(page, "cube/timer");
  await page.getByLabel("Import", { exact: true }).setInputFiles("static/icons/icon-192.png");
  await expectPage(page, "cube/solve");
  await expect(notices(page)).toContainText("photos of a cube");
});

test("a game that is pasted into Replay's box opens on the board, and Back finds the box as it was", async ({ page }) => {
  await open(page, "cube");
  await cubeMoves(page).fill("R U // mine");
  await paste(page, GAME);
  await expect(chessMoves(page)).toContainText("e6");
  await expect(notices(page)).toContainText("so this is the board");
  await page.goBack();
  await expect(cubeMoves(page)).toHaveValue("R U // mine");
});

test("a time stays in Replay's box, and a game in an ordinary field or under a dialog is left alone", async ({ page }) => {
  await open(page, "cube");
  await cubeMoves(page).fill("R U // ");
  await paste(page, "12.34");
  await expect(cubeMoves(page)).toHaveValue("R U // 12.34");

  await page.goto("#/library");
  await page.getByRole("searchbox").focus();
  await paste(page, GAME);
  await expect(page.getByRole("searchbox")).toHaveValue(GAME);
  await button(page, "Help").click();
  await paste(page, GAME);
  await expect(page.getByRole("dialog")).toBeVisible();
  await expectPage(page, "library");
});

test("what is not recognised gets its page's error, or else a notice", async ({ page }) => {
  await open(page, "cube");
  await paste(page, "what is this");
  await expect(error(page)).toContainText("column 1");
  await open(page, "cube/play");
  expect(await drag(page, "drop", { "a.zip": "PK\x03\x04\0\0" })).toBe(true);
  await expect(notices(page)).toContainText("does not recognise “a.zip”");
  await expectPage(page, "cube/play");
});

test("a file that is dragged over any page is welcomed, until it leaves or is dropped", async ({ page }) => {
  await open(page, "library");
  for (const ending of ["dragleave", "drop"]) {
    expect(await drag(page, "dragover", { a: SCRAMBLE })).toBe(true);
    await expect(page.getByText("Drop it anywhere")).toBeVisible();
    await drag(page, ending, { a: SCRAMBLE });
    await expect(page.getByText("Drop it anywhere")).toHaveCount(0);
  }
});

test("of several files, the games open together and the rest wait their turn", async ({ page }) => {
  await open(page, "cube/play");
  await drag(page, "drop", { "a.pgn": GAMES, "moves.txt": SCRAMBLE, "b.pgn": GAME });
  await expect(rows(page)).toHaveCount(4);
  await expect(notices(page)).toContainText("“moves.txt” has not been opened yet");
  await button(page, "Open next").click();
  await expect(cubeMoves(page)).toHaveValue(SCRAMBLE);
  await expect(notices(page)).not.toContainText("not been opened");
});

test.describe("the installed app", () => {
  test.use({ serviceWorkers: "allow" });

  // No test can make the system launch an app, so a queue with a real file's handle stands in.
  test("opens the file that it is launched with, and not again after a reload", async ({ page }) => {
    await page.addInitScript((text) => {
      const setConsumer = async (consume) => {
        const handle = await (await navigator.storage.getDirectory()).getFileHandle("club.pgn", { create: true });
        await new Response(text).body.pipeTo(await handle.createWritable());
        consume({ files: [handle] });
        globalThis.hasLaunched = true;
      };
      Object.defineProperty(window, "launchQueue", { value: { setConsumer } });
    }, GAMES);
    await page.goto("./");
    await expect(rows(page)).toHaveCount(3);
    await open(page, "cube");
    await page.reload();
    await page.waitForFunction(() => globalThis.hasLaunched);
    await cubeMoves(page).fill("R");
    await expect(page).toHaveURL(/#\/cube\?.*moves=R/);
  });

  test("has a manifest that Chromium reads without complaint", async ({ page }) => {
    await page.goto("./");
    const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect(Object.values(JSON.parse(data).file_handlers[0].accept).flat()).toContain(".pgn");
  });

  test("takes a shared file or text once, offline too", async ({ page, host }) => {
    await page.goto("./");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.close();
    const { action, method, enctype, params } = JSON.parse(readFileSync("static/manifest.webmanifest", "utf8")).share_target;
    /** Posts the form that the share sheet would, from a page that is not under the app's policy. */
    const share = async (fill) => {
      await page.goto("about:blank");
      await page.setContent(`<form action="${new URL(action, host.url)}" method="${method}" enctype="${enctype}">
        <textarea name="${params.text}"></textarea><input type="file" name="${params.files[0].name}"><button>Share</button></form>`);
      await fill();
      await button(page, "Share").click();
    };

    await share(() => page.locator("input").setInputFiles(CLUB_NIGHT));
    await expect(rows(page)).toHaveCount(3);
    await share(() => page.locator("textarea").fill("Look at this: https://alg.cubing.net/?alg=R_F2"));
    await expect(cubeMoves(page)).toHaveValue("R F2");
    const waiting = await page.evaluate(async (scope) => (await (await caches.open(`cubemate-shared ${scope}`)).keys()).length, host.url);
    expect(waiting).toBe(0);
  });
});

test("a file of moves in an older Korean encoding keeps its remark", async ({ page }) => {
  await open(page, "");
  const remark = Buffer.from("c5a9b7cebdbab8a620b8c2c3e4b4cfb4d9", "hex");
  await page.locator("input[type=file]").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.concat([Buffer.from(`${SCRAMBLE} // `), remark]) });
  await expect(cubeMoves(page)).toHaveValue(`${SCRAMBLE} // 크로스를 맞춥니다`);
});
