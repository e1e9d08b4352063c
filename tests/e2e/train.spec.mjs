import { button, net } from "./support/cube.mjs";
import { expect, expectAccessible, test } from "./support/test.mjs";

const timer = (page) => page.getByTestId("timer");
const card = (page, name) => page.getByRole("article").filter({ has: page.getByLabel(name, { exact: true }) });

/** Holds and starts the stopwatch, and stops it with events whose timestamps are `millis` apart. */
async function solve(page, millis) {
  await page.getByTestId("timer-scramble").waitFor();
  const key = (type, timeStamp) =>
    page.evaluate(
      ([type, value]) => {
        const event = new KeyboardEvent(type, { key: " ", code: "Space", bubbles: true, cancelable: true });
        document.body.dispatchEvent(Object.defineProperty(event, "timeStamp", { value }));
      },
      [type, timeStamp],
    );
  await key("keydown", 0);
  await key("keyup", 500);
  await expect(timer(page)).toHaveAttribute("data-state", "running");
  await key("keydown", 500 + millis);
  await key("keyup", 600 + millis);
  await expect(timer(page)).toHaveAttribute("data-state", "idle");
  return page.getByTestId("train-last").getByRole("heading").textContent();
}

test("three cases are drilled, and the slowest comes back most", async ({ page }) => {
  await page.goto("#/cube/train?set=pll");
  await expect(page.getByRole("article")).toHaveCount(21);
  for (const name of ["T", "Ua", "Y"]) await page.getByLabel(name, { exact: true }).check();
  await button(page, "Drill 3 cases").click();

  const slowest = await solve(page, 9000);
  const first = [slowest, await solve(page, 1000), await solve(page, 1000)];
  expect(first.toSorted()).toEqual(["T", "Ua", "Y"]);
  await expect(page.getByTestId("train-ranking").getByRole("listitem").first()).toHaveText(`${slowest}Tries1Recent mean9.00`);

  // It cannot come twice running, and is otherwise drawn 16 times in 17 while it stays slow.
  const later = [];
  while (later.length < 16 && later.filter((name) => name === slowest).length < 3) {
    later.push(await solve(page, 1000));
    if (later.at(-1) === slowest) await button(page, "Delete this time").click();
  }
  expect(later.filter((name) => name === slowest)).toHaveLength(3);

  await page.reload();
  await expect(page.getByTestId("train-ranking").getByRole("listitem").first()).toHaveText(`${slowest}Tries1Recent mean9.00`);
  await expectAccessible(page);
});

test("an algorithm of one's own is checked, kept, and played in Replay", async ({ page }) => {
  await page.goto("#/cube/train?set=two-look-oll");
  await card(page, "OLL 27").getByRole("button", { name: "New" }).click();
  await button(page, "Algorithms and times of OLL 27").click();
  const field = page.getByLabel("Your own algorithm");
  await field.fill("R U2 R' U' R U' R'");
  await field.press("Enter");
  await expect(page.getByTestId("input-error")).toContainText("OLL 26");
  await field.fill("F U F' U F U2 F'");
  await field.press("Enter");
  await expect(page.getByLabel("F U F' U F U2 F'")).toBeChecked();

  await page.reload();
  await expect(card(page, "OLL 27")).toContainText("F U F' U F U2 F'Learning");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Play OLL 27 in Replay" }).click();
  await expect(page.getByTestId("cube-moves")).toHaveValue(/^F U F' U F U2 F'/);
  await page.keyboard.press("End");
  await expect(net(page)).toHaveAttribute("data-pieces-off", "0");
});

test("a pasted list becomes a set, whose quiz is answered by key", async ({ page }) => {
  await page.goto("#/cube/train");
  await button(page, "New set of your own").click();
  const list = page.getByLabel("Algorithms", { exact: true });
  await list.fill("<b>Fish</b>\tR U R' U R U2 R'\nF R U R' U' K");
  await expect(page.getByTestId("input-error")).toContainText("Line 2, column 13");
  await list.fill("<b>Fish</b>\tR U R' U R U2 R'\nF R U R' U' F'");
  await button(page, "Save the set").click();
  await expect(page.getByRole("article")).toContainText(["<b>Fish</b>", "OLL 45"]);

  await page.getByLabel("OLL 45", { exact: true }).check();
  await button(page, "Quiz").click();
  const answers = page.getByRole("group", { name: "Answers" }).getByRole("button");
  await expect(answers).toHaveCount(2);
  const wrong = (await answers.allTextContents()).findIndex((text) => text.includes("Fish"));
  await page.keyboard.press(String(wrong + 1));
  await expect(page.locator(".quiz-verdict")).toContainText("F R U R' U' F'");
  await page.keyboard.press("Space");
  await answers.filter({ hasText: "OLL 45" }).click();
  await expect(page.getByTestId("quiz-score")).toHaveText("1 of 2 right");
});

test("the preview of a set shows every name and case, and asks which column is the algorithm", async ({ page }) => {
  await page.goto("#/cube/train");
  await button(page, "New set of your own").click();
  const list = page.getByLabel("Algorithms", { exact: true });
  const preview = page.getByRole("group", { name: "Cases in the list" });
  const names = Array.from("BCDEFGHIJKL", (letter) => `A${letter}`);
  await list.fill(names.map((name, n) => `${name}: [R' D${["", "2", "'"][n % 3]} R, U${["", "2", "'"][Math.floor(n / 3) % 3]}]${n > 8 ? " M2" : ""}`).join("\n"));
  await expect(preview.locator(".own-case-name")).toHaveText(names);
  await expectAccessible(page);

  await list.fill("Sune\tR U2 R' U' R U' R'\tR U R' U R U2 R'");
  await expect(button(page, "Save the set")).toBeDisabled();
  await page.getByLabel("Column of algorithms").selectOption({ label: "3: R U R' U R U2 R'" });
  await expect(preview).toHaveText("SuneR U R' U R U2 R'");
  await button(page, "Save the set").click();
  await expect(page.getByRole("article")).toContainText(["R U R' U R U2 R'"]);
});

test("Back closes a drill and a quiz, and only then leaves the page", async ({ page }) => {
  await page.goto("#/cube/find?max-moves=4");
  await page.getByRole("link", { name: "Train", exact: true }).click();
  for (const mode of ["Drill", "Quiz"]) {
    await button(page, mode).click();
    await expect(page.getByRole("region", { name: mode })).toBeVisible();
    await expect(page).toHaveURL(new RegExp(`mode=${mode.toLowerCase()}`));
    await page.goBack();
    await expect(page.getByRole("article")).toHaveCount(21);
    await expect(page).toHaveURL(/#\/cube\/train\?set=pll$/);
  }
  await page.goBack();
  await expect(page.getByTestId("find-count")).toBeVisible();
});
