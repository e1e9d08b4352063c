import { button, net, replayLink } from "./support/cube.mjs";
import { failures, leaveApp, oldSequence, plant, trackConnections } from "./support/storage.mjs";
import { downloaded, expect, expectAccessible, test } from "./support/test.mjs";

const moves = (page) => page.getByTestId("cube-moves");
const type = async (page, text) => {
  await moves(page).fill(text);
  await expect(page.locator(".sequence-copy").last()).toHaveText(text);
};
const notices = (page) => page.getByTestId("notices");
const openLibrary = (page) => page.getByRole("link", { name: "Library", exact: true }).click();

test("work and settings survive a reload and a closed tab", async ({ page, context }) => {
  await page.goto("#/cube");
  await button(page, "Dark theme").click();
  await type(page, "R U // mine");
  await page.reload();
  await expect(moves(page)).toHaveValue("R U // mine");
  await type(page, "F2 // the last thing typed");
  await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);

  const next = await context.newPage();
  await next.goto("#/cube");
  await expect(moves(next)).toHaveValue("F2 // the last thing typed");
  await expect(next.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a reload in the instant after a change of address opens the new one", async ({ page }) => {
  await page.goto("#/chess/train");
  const reloaded = page.waitForEvent("load");
  await button(page, "Mistakes").evaluate((tab) => {
    tab.click();
    location.reload();
  });
  await reloaded;
  await expect(button(page, "Add a file")).toBeVisible();
  await expect(page).toHaveURL(/tab=mistakes$/);
});

test("a link that is followed while a reload is loading is not taken for the reloaded page", async ({ page }) => {
  await page.goto("#/cube");
  await type(page, "R // mine");
  await page.addInitScript(() => addEventListener("DOMContentLoaded", () => (location.hash = "#/cube?moves=F2")));
  await page.reload();
  await expect(moves(page)).toHaveValue("F2");
});

test("someone's link leaves one's own work alone", async ({ page }) => {
  await page.goto("#/cube");
  await type(page, "R // mine");
  await page.goto(replayLink({ moves: "U // theirs" }));
  await expect(moves(page)).toHaveValue("U // theirs");
  await type(page, "U2 // theirs, edited");
  await page.goBack();
  await expect(moves(page)).toHaveValue("R // mine");
  await openLibrary(page);
  await expect(page.locator(".library-row a")).toHaveText([/theirs, edited/, /mine/]);
});

test("two tabs keep their own work and share one library", async ({ page, context }) => {
  await page.goto("#/cube");
  await type(page, "R // first");
  await page.reload();
  await expect(moves(page)).toHaveValue("R // first");
  const second = await context.newPage();
  await second.goto("#/cube");
  await expect(moves(second)).toHaveValue("R // first");
  await type(second, "U // second");
  await button(second, "Save").click();
  await button(page, "Save").click();

  for (const [tab, text] of [[second, "U // second"], [page, "R // first"]]) {
    await tab.reload();
    await expect(moves(tab)).toHaveValue(text);
    await openLibrary(tab);
    await expect(tab.getByRole("region", { name: "Saved", exact: true }).getByRole("link")).toHaveText([/first/, /second/]);
  }
});

test("tabs that are reloaded together come back with what was last typed", async ({ page, context }) => {
  const tabs = [page, await context.newPage(), await context.newPage()];
  for (const [index, tab] of tabs.entries()) {
    await tab.goto(replayLink({ moves: "R" }));
    await type(tab, `U // tab ${index}`);
  }
  await Promise.all(tabs.map((tab, index) => moves(tab).fill(`F // tab ${index}`).then(() => tab.reload())));
  for (const [index, tab] of tabs.entries()) await expect(moves(tab)).toHaveValue(`F // tab ${index}`);
  await openLibrary(page);
  await expect(page.locator(".library-row")).toHaveCount(3);
});

for (const [state, fail] of Object.entries(failures)) {
  test(`${state} storage gives a notice, Save does not claim to have saved, and an export holds the work`, async ({ page }) => {
    await page.addInitScript(fail);
    await page.goto("#/cube");
    await type(page, "[M', U2]");
    await expect(notices(page)).toContainText("not being saved");
    await expect(net(page)).toHaveAttribute("data-pieces-off", "3");
    await button(page, "Save").click();
    await expect(notices(page)).toContainText("could not be stored");
    await expect(notices(page)).not.toContainText("Saved");
    await button(page, "Dark theme").click();
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await openLibrary(page);
    const backup = await downloaded(page, () => button(page, "Export everything").click());
    expect(backup.bytes.toString()).toContain("[M', U2]");
    expect(backup.name).toBe(state === "blocked" ? "cubemate-partial-backup.json" : "cubemate-backup.json");
  });
}

test("saving goes on after the browser has closed the database's connection", async ({ page, context }) => {
  await page.addInitScript(trackConnections);
  await page.goto("#/cube");
  await type(page, "R // before");
  expect(await page.evaluate(() => window.closeConnections())).toBe(1);
  await type(page, "R // after");
  await button(page, "Save").click();
  await expect(notices(page)).toContainText("Saved in your library");
  const other = await context.newPage();
  await other.goto("#/library");
  await expect(other.locator(".library-name")).toHaveText([/after/]);
});

test("damaged and newer data is set aside and reported, never dropped", async ({ page }) => {
  await leaveApp(page);
  await plant(page, {
    records: [
      { key: "a", text: '{"version":1,"cut short' },
      { key: "v2/header/b", text: '{"version":3,"from":"the future"}' },
      oldSequence("c", "precious", { size: 99 }),
    ],
    settings: [{ key: "cube-look", text: "garbled" }],
  });
  await page.goto("#/cube");
  await expect(notices(page)).toContainText("set aside");
  await type(page, "R U");

  await openLibrary(page);
  await page.reload();
  await expect(page.getByRole("region", { name: "Set aside" }).locator(".library-row")).toHaveCount(4);
  await expectAccessible(page);
  const backup = await downloaded(page, () => button(page, "Export everything").click());
  for (const text of ["cut short", "the future", "precious", "garbled"]) expect(backup.bytes.toString()).toContain(text);
});
