// Shortening in the background, the proof with its table, and a big cube's stages.

import { expect, expectAccessible, test } from "./support/test.mjs";

/** It needs all of its 17 moves, which is beyond what is proved without a table. */
const SEVENTEEN = "R U2 F' L D2 B R' U F2 D' L2 B' U R D F L";

const net = (page) => page.getByTestId("cube-net");
const standing = (page) => page.getByTestId("standing");
const proof = (page) => page.getByTestId("proof");
const button = (page, name) => page.getByRole("button", { name, exact: true });
const paste = (page, text) => page.getByLabel("Paste a scramble").fill(text);
const tables = (page) => page.evaluate(async () => (await caches.keys()).filter((name) => name.startsWith("cubemate-table")));

/** Gives Solve the cube alone, as a scan would. */
async function withoutItsScramble(page, scramble) {
  await page.goto("#/cube/solve");
  const before = await net(page).getAttribute("data-facelets");
  await paste(page, scramble);
  await expect(net(page)).not.toHaveAttribute("data-facelets", before);
  const facelets = await net(page).getAttribute("data-facelets");
  await page.goto("about:blank");
  await page.goto(`#/cube/solve?facelets=${facelets}`);
}

async function expectSolutionToWork(page) {
  await button(page, "Go to end").click();
  await expect(net(page)).toHaveAttribute("data-pieces-off", "0");
}

async function agreeToTheSmallTable(page) {
  await button(page, "Prove the shortest").click();
  await button(page, "30 MB").click();
  await button(page, "Make the table").click();
}

test("a near cube gets its shortest solution by itself, and lists them all", async ({ page }) => {
  await withoutItsScramble(page, "R U2 F' L D2 B R' U");
  await expect(standing(page)).toContainText("8 moves, the shortest possible");
  await expect(page.getByTestId("solution")).toHaveText("U' R B' D2 L' F U2 R'");

  await paste(page, "M2 E2 S2");
  await expect(page.getByRole("heading", { name: "3-move solution" })).toBeVisible();
  await button(page, "Face turns only").click();
  await button(page, "List them all").click();
  await expect(proof(page)).toContainText("All 6 solutions of length 6");
  await expectAccessible(page);
  await button(page, "F2 B2 R2 L2 U2 D2").click();
  await expect(page.getByTestId("solution")).toHaveText("F2 B2 R2 L2 U2 D2");
  await expectSolutionToWork(page);
  expect(await tables(page)).toEqual([]);
});

test("a proof asks for a table, which is kept, mended and removed", async ({ page }) => {
  test.slow();
  await page.goto("#/cube/solve");
  await paste(page, SEVENTEEN);
  await button(page, "Prove the shortest").click();
  await expect(proof(page)).toContainText("A proof needs a table");
  await expectAccessible(page);
  await button(page, "Cancel").click();
  expect(await tables(page)).toEqual([]);

  await agreeToTheSmallTable(page);
  await expect(proof(page)).toContainText("Making the table");
  await expect(standing(page)).toContainText("17 moves, the shortest possible", { timeout: 60_000 });
  await page.reload();
  await expect(standing(page)).toContainText("17 moves, the shortest possible");
  await expectSolutionToWork(page);

  const [name] = await tables(page);
  await page.evaluate(async (name) => {
    const cache = await caches.open(name);
    const [piece] = await cache.keys();
    const bytes = new Uint8Array(await (await cache.match(piece)).arrayBuffer());
    bytes[12_345] ^= 1;
    await cache.put(piece, new Response(bytes));
  }, name);
  await paste(page, "D2 F' R2 B U2 F2 L2 D' R B' L U' F D2 R' B2 U L' F2 D B R");
  await button(page, "Prove the shortest").click();
  await expect(proof(page)).toContainText("The table was damaged");
  await expect(proof(page)).toContainText(/Trying every solution of 17 moves.*About .* left/s, { timeout: 60_000 });
  await button(page, "Stop").click();
  await expect(standing(page)).toContainText("none under 17");

  await page.getByText("The table for proofs").click();
  await button(page, "Remove it").click();
  await expect(page.getByText("The table was removed.").first()).toBeVisible();
  expect(await tables(page)).toEqual([]);
});

test("with no room to store the table the proof still ends, and work is still saved", async ({ page, context, host }) => {
  test.slow();
  await page.goto("#/cube/solve");
  const browser = await context.newCDPSession(page);
  await browser.send("Storage.overrideQuotaForOrigin", { origin: new URL(host.url).origin, quotaSize: 20e6 });
  await paste(page, SEVENTEEN);
  await agreeToTheSmallTable(page);
  await expect(standing(page)).toContainText("17 moves, the shortest possible", { timeout: 60_000 });
  await expect(proof(page)).toContainText("no room to store the table");
  expect(await tables(page)).toEqual([]);
  await page.reload();
  await expect(standing(page)).toContainText("17 moves, the shortest possible");
});

test("a 5×5 gets shorter, and is then followed in stages with a picture to check", async ({ page }) => {
  test.slow();
  await page.goto("#/cube/solve");
  await button(page, "Clear").click();
  await button(page, "5×5").click();
  await button(page, "Random").click();
  await button(page, "Solve in stages").click();
  await expect(page.getByRole("heading", { name: /^[6-8]\d-move solution/ })).toBeVisible({ timeout: 40_000 });
  await button(page, "Follow it").click();
  const milestone = page.getByTestId("milestone");
  await expect(button(page, "Centres")).toHaveAttribute("aria-pressed", "true");
  await expect(milestone).toContainText("After move");
  await expectAccessible(page);

  await button(page, "As a 3×3").click();
  await expect(milestone).toContainText("Check your cube now");
  const reduced = await page.getByTestId("follow").getAttribute("data-facelets");
  await expect(milestone).toHaveAttribute("data-facelets", reduced);
  for (const face of reduced.match(/.{25}/g)) expect(face).toMatch(/^.(.)\1\1.(.)(.)\3\3(.)\2\3{3}\4\2\3{3}\4.(.)\5\5.$/);
  const position = await page.getByText(/^Move \d+ of \d+$/).textContent();
  await page.reload();
  await expect(page.getByText(position)).toBeVisible();
  await expect(milestone).toHaveAttribute("data-facelets", reduced);
});
