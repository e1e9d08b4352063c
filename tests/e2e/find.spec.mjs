import { downloaded, expect, expectAccessible, test } from "./support/test.mjs";

const count = (page) => page.getByTestId("find-count");
const standing = (page) => page.getByTestId("find-standing");
const results = (page) => page.getByTestId("find-result");
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function open(page, parameters) {
  await page.goto(`#/cube/find?${parameters}`);
  await expect(standing(page)).toContainText(/Finished|Reached/);
}

test("it opens on a finished example, and is accessible", async ({ page }) => {
  await page.goto("#/cube/find");
  await expect(standing(page)).toContainText("Complete up to 8 moves");
  await expect(count(page)).toHaveText("83 results on the 3×3");
  await expect(page.getByLabel("Keep the top face")).toBeChecked();
  await expect(results(page).first()).toContainText("cycles three edges");
  await expect(results(page)).toHaveCount(36);
  await press(page, "Show more");
  await expect(results(page)).toHaveCount(83);
  await expect(page.getByText(/^Ends with \w+ on top, and the kept face/).first()).toBeVisible();
  await page.getByLabel("Filter").fill("5 moves");
  await press(page, "Keep stickers");
  await expectAccessible(page);
});

test("search, stop, search again and open a result in Replay", async ({ page }) => {
  await open(page, "max-moves=4&max-pieces=3");
  await page.getByLabel("Most moves").fill("12");
  await press(page, "Search");
  await expect(standing(page)).toHaveText(/Searching. Complete up to ([7-9]|1\d) moves/);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await press(page, "Stop");
  await expect(standing(page)).toContainText("Stopped");
  expect(await results(page).count()).toBeGreaterThanOrEqual(11);
  await expect.poll(() => page.workers().length).toBe(0);

  await page.getByLabel("Most moves").fill("7");
  await page.keyboard.press("Enter");
  await expect(standing(page)).toHaveText(/Finished.*Complete up to 7 moves/);
  await expect(results(page)).toHaveCount(11);
  const sequence = await results(page).last().locator("code").innerText();
  await results(page).last().getByRole("link", { name: "Open in Replay" }).click();
  await expect(page.getByTestId("cube-moves")).toHaveValue(sequence);
  await expect(page.getByTestId("cube-net")).toHaveAttribute("data-pieces-off", "3");

  await page.goBack();
  await expect(results(page)).toHaveCount(11);
});

test("keep going finds longer classes until it is stopped", async ({ page }) => {
  await page.goto("#/cube/find?max-moves=4&max-pieces=3&keep-going=1");
  await expect(results(page).filter({ hasText: "or fewer" }).first()).toBeVisible();
  await expect(standing(page)).toHaveText("Trying longer sequences at random. Complete up to 4 moves.");
  await press(page, "Stop");
  await expect(standing(page)).toHaveText(/Stopped.*Complete up to 4 moves/);
});

test("typed generators reach the U permutation, and a typing error is placed", async ({ page }) => {
  await open(page, "max-moves=4&max-pieces=3&keep-face=1");
  await page.getByLabel("Moves", { exact: true }).selectOption("Typed generators");
  await page.getByLabel("Generators", { exact: true }).fill("R Q");
  await expect(page.getByTestId("input-error")).toContainText("column 3");
  await page.getByLabel("Generators", { exact: true }).fill("R U");
  await page.getByLabel("Most moves").fill("11");
  await press(page, "Search");
  await expect(standing(page)).toContainText("Complete up to 11 moves");
  await expect(results(page).last()).toContainText(/^[RU2' ]+cycles three edges11 moves/);
});

test("a painted mask is kept by every result", async ({ page }) => {
  await open(page, "size=2&max-moves=7&mask=first-face&max-results=10");
  const net = page.getByTestId("cube-net");
  const painted = "--------F---DDDD--------";
  await net.locator('[data-sticker="8"]').click();
  await expect(net).toHaveAttribute("data-facelets", painted);
  const keptColours = (nets) =>
    nets.map((one) => [8, 12, 13, 14, 15].map((at) => one.querySelector(`[data-sticker="${at}"]`).getAttribute("fill")).join());
  const [wanted] = await net.evaluateAll(keptColours);
  // A result that changes only the top is drawn from above instead.
  const kinds = async () => [...new Set(await results(page).locator(".net:has([data-sticker])").evaluateAll(keptColours))];
  expect(await kinds()).not.toEqual([wanted]);
  await press(page, "Search");
  await expect.poll(kinds).toEqual([wanted]);

  await press(page, "3×3");
  await press(page, "Undo");
  await expect(net).toHaveAttribute("data-facelets", painted);
});

test("a search too large for memory is refused, with one that fits", async ({ page }) => {
  await page.goto("#/cube/find?max-moves=15&max-pieces=3");
  await expect(page.getByTestId("input-error")).toContainText("over the limit of 1,000 MB");
  await press(page, "Search");
  expect(page.workers()).toEqual([]);
  await press(page, "Use 12 moves");
  await expect(page.getByTestId("input-error")).toHaveCount(0);
  await expect(page.getByLabel("Most moves")).toHaveValue("12");
});

test("thousands of results are sorted, filtered and exported", async ({ page }) => {
  await open(page, "max-moves=8&max-pieces=6");
  await expect(count(page)).toHaveText("2,152 results on the 3×3");
  await expect(results(page)).toHaveCount(36);
  const json = JSON.parse((await downloaded(page, () => press(page, "JSON"))).bytes);
  expect(new Set(json.map((result) => result.sequence)).size).toBe(2152);

  await page.getByLabel("Sort").selectOption("Fewest pieces first");
  await page.getByLabel("Filter").fill("4 moves");
  await press(page, "Grid");
  await expect(results(page)).toHaveCount(9);
  const lines = String((await downloaded(page, () => press(page, "Text"))).bytes).trim().split("\n");
  expect(lines.map((line) => line.split("  // ")[0])).toEqual(await results(page).locator("code").allInnerTexts());
  expect(lines[0]).toMatch(/:\d.*4 moves; cycles three edges/);
});

test("the results of a link, with their filter and order, are there after opening a card", async ({ page }) => {
  await page.goto("#/cube/find?max-moves=4&max-pieces=3&keep-going=1");
  await expect(results(page).nth(5)).toBeVisible();
  await press(page, "Stop");
  await page.getByLabel("Sort").selectOption("Newest first");
  await page.getByLabel("Filter").fill("3 pieces, no 4 moves");
  await expect(results(page).filter({ hasText: /\D4 moves/ })).toHaveCount(0);
  const sequences = await results(page).locator("code").allTextContents();
  await results(page).first().getByRole("link", { name: "Open in Replay" }).click();
  await expect(page.getByTestId("cube-moves")).toHaveValue(sequences[0]);

  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    await expect(results(page).locator("code")).toHaveText(sequences);
    await expect(page.getByLabel("Filter")).toHaveValue("3 pieces, no 4 moves");
    await expect(page.getByLabel("Sort")).toHaveValue("Newest first");
  }
  await page.getByRole("link", { name: "Library" }).click();
  await expect(page.getByText("Nothing is here yet")).toBeVisible();
});

test("one quick drag paints a whole row of a mask, and Ctrl+Z takes it back", async ({ page }) => {
  await open(page, "size=2&max-moves=4&mask=first-face&max-results=1");
  const net = page.getByTestId("cube-net");
  await net.locator('[data-sticker="16"]').dragTo(net.locator('[data-sticker="21"]'));
  await expect(net).toHaveAttribute("data-facelets", "----RR--FF--DDDDLL--BB--");
  await page.keyboard.press("Control+z");
  await expect(net).toHaveAttribute("data-facelets", "------------DDDD--------");
});

test("settings and results survive a reload, and a result can be kept", async ({ page }) => {
  await open(page, "max-moves=6&max-pieces=4");
  await page.getByLabel("Most pieces off").fill("5");
  await press(page, "4×4");
  await page.reload();
  await expect(count(page)).toHaveText("8 results on the 3×3");
  await expect(page.getByLabel("Most pieces off")).toHaveValue("5");
  await expect(page.getByRole("button", { name: "4×4" })).toHaveAttribute("aria-pressed", "true");
  expect(page.workers()).toEqual([]);

  await results(page).first().getByRole("button", { name: "Keep in the library" }).dblclick();
  await press(page, "Open library");
  await expect(page.locator(".library-name").filter({ hasText: "cycles three edges" })).toHaveCount(1);
});

test("a filter typed in Korean holds after a change of language", async ({ page }) => {
  await open(page, "max-moves=6&max-pieces=4");
  const filter = page.locator(".find-tools input[type=search]");
  await filter.fill("4 moves");
  await expect(results(page)).toHaveCount(4);
  await page.getByTestId("language").selectOption("ko");
  await expect(count(page)).toHaveText("3×3 결과 8개");
  await filter.fill("4회전 제외, 6회전 제외");
  await expect(results(page)).toHaveCount(2);
  await page.getByTestId("language").selectOption("it");
  await expect(count(page)).toHaveText("8 risultati sul 3×3");
  await expect(filter).toHaveValue("4회전 제외, 6회전 제외");
  await expect(results(page)).toHaveCount(2);
});
