import { importBackup, leaveApp, oldSequence, plant } from "./support/storage.mjs";
import { button, downloaded, expect, expectAccessible, test } from "./support/test.mjs";

const titles = (page) => page.locator(".library-name");

test.beforeEach(async ({ page }) => {
  await leaveApp(page);
  const records = ["R // sune", "U // niklas", "F // sexy"].map((moves, index) => oldSequence(`18f-${index}`, moves, { changed: 9 - index }));
  await plant(page, { records });
  await page.goto("./#/library");
  await expect(titles(page)).toHaveText([/sune/, /niklas/, /sexy/]);
});

test("a double click on a bin deletes one item, which stays in the bin", async ({ page }) => {
  await button(page, "Delete").first().dblclick({ delay: 120 });
  await expect(titles(page)).toHaveText([/niklas/, /sexy/]);
  await page.reload();
  await button(page, "Bin (1)").click();
  await expectAccessible(page);
  await button(page, "Restore").click();
  await button(page, "Your work").click();
  await expect(titles(page)).toHaveText([/sune/, /niklas/, /sexy/]);
});

test("items are renamed, searched and deleted together, and Ctrl+Z undoes it", async ({ page }) => {
  await button(page, "Rename").first().click();
  await page.keyboard.type("<b>Sûne</b>\n");
  await page.getByRole("searchbox").fill("sune");
  await expect(titles(page)).toHaveText(["<b>Sûne</b>"]);
  await page.getByRole("searchbox").fill("");
  await page.getByLabel("Select all").check();
  await button(page, "Delete selected").click();
  await expect(titles(page)).toHaveCount(0);
  await page.keyboard.press("Control+z");
  await expect(titles(page)).toHaveCount(3);
  await page.keyboard.press("Control+Shift+z");
  await expect(button(page, "Bin (3)")).toBeVisible();
});

test("everything is exported, and imported into another browser", async ({ page, browser, baseURL }) => {
  await button(page, "Dark theme").click();
  const { name, bytes } = await downloaded(page, () => button(page, "Export everything").click());

  const other = await browser.newPage({ baseURL, serviceWorkers: "block" });
  await other.goto("#/library");
  await other.getByLabel("Import").setInputFiles({ name, mimeType: "application/json", buffer: bytes.subarray(0, 40) });
  await expect(other.getByTestId("input-error")).toContainText("not a whole Cubemate backup");
  await importBackup(other, bytes);
  await expect(other.locator("html")).toHaveAttribute("data-theme", "dark");
  await other.getByRole("link", { name: "niklas" }).click();
  await expect(other.getByTestId("cube-moves")).toHaveValue("U // niklas");
  await other.close();
});

test("the browser is asked to keep our storage, and much unexported work brings a reminder", async ({ page }) => {
  await page.evaluate(() => {
    localStorage.setItem("cubemate.reminder", '{"version":1,"data":{"unexported":195}}');
    StorageManager.prototype.persist = async () => (window.wasAsked = true);
  });
  await page.getByRole("link", { name: "sune" }).click();
  await page.getByTestId("cube-moves").fill("R2");
  await page.waitForFunction(() => window.wasAsked);
  // A slow first visit may have had the week's one reminder already.
  await page.addInitScript(() => (localStorage["cubemate.reminder"] = localStorage["cubemate.reminder"].replace(/"reminded":\d+/, '"reminded":null')));
  await page.reload();
  await expect(page.getByTestId("notices")).toContainText("Export a backup");
  await button(page, "Open library").click();
  await expect(page.getByText("Much of your work is in no backup")).toBeVisible();
  await downloaded(page, () => button(page, "Export everything").click());
  await expect(page.getByText("Last backup")).not.toContainText("no backup");
});
