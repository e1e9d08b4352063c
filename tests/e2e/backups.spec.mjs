import { everythingStored, importBackup, oldAttempts } from "./support/storage.mjs";
import { button, downloaded, expect, expectAccessible, test } from "./support/test.mjs";

const notices = (page) => page.getByTestId("notices");
const row = (page, text) => page.locator(".library-row").filter({ hasText: text });
const exported = async (page) => (await downloaded(page, () => button(page, "Export everything").click())).bytes;
const manyAttempts = () => Buffer.from(JSON.stringify({ format: "cubemate-backup", version: 1, records: oldAttempts(3000) }));

/** Holds back every write of rows until `window.goOn()`, so that an import can be caught halfway. */
function holdBackRows() {
  const put = IDBObjectStore.prototype.put;
  const commit = IDBTransaction.prototype.commit;
  let isHeld = true;
  IDBTransaction.prototype.commit = function () {
    if (!window.isHolding) commit.call(this);
  };
  window.goOn = () => (isHeld = false);
  IDBObjectStore.prototype.put = function (text, key) {
    const keepOpen = () => isHeld && (this.get("").onsuccess = keepOpen);
    if (key.startsWith("v3/rows/") && !window.isHolding) window.isHolding = keepOpen();
    return put.call(this, text, key);
  };
}

async function importTimes(page, name, times) {
  await page.goto("#/cube/timer");
  await expect(page.getByTestId("timer-solves")).toHaveAttribute("data-count");
  await page.getByLabel("Import", { exact: true }).setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(times.join("\n")) });
  await page.getByTestId("import-confirm").click();
  await expect(notices(page)).toContainText(`Imported ${times.length} solves`);
}

test("a session that was deleted for good is in no storage or export, and its backup brings it back", async ({ page }) => {
  await importTimes(page, "Evenings.txt", ["12.34", "43.21"]);
  await page.goto("#/library");
  const backup = await exported(page);
  await row(page, "Evenings").getByRole("button", { name: "Delete" }).click();
  await button(page, "Bin (1)").click();
  await button(page, "Delete for good").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete for good" }).click();
  await expect(notices(page)).toContainText("Deleted “Evenings” for good");
  expect(`${await everythingStored(page)}${await exported(page)}`).not.toMatch(/Evenings|"millis"/);

  await page.getByLabel("Import", { exact: true }).setInputFiles({ name: "mine.json", mimeType: "application/json", buffer: backup });
  await expect(page.getByRole("region", { name: "Returns" }).getByRole("listitem")).toHaveText([/1 timer session.*Evenings/, "2 solves"]);
  await expectAccessible(page);
  await page.getByTestId("import-confirm").dblclick({ delay: 50 });
  await expect(notices(page)).toContainText("Brought back 3 items");
  await button(page, "Your work").click();
  await page.getByRole("link", { name: "Evenings" }).click();
  await expect(page.getByTestId("timer-solves")).toHaveAttribute("data-count", "2");
});

test("sessions are listed apart, merged, and opened from the Library", async ({ page }) => {
  await importTimes(page, "Home.txt", ["10.00", "11.00", "12.00"]);
  await importTimes(page, "Club.txt", ["20.00", "21.00"]);
  await page.goto("#/library");
  await expect(row(page, "Club")).toContainText("2 solves");
  await page.getByLabel("Select all").check();
  await button(page, "Merge sessions").dblclick({ delay: 50 });
  await expect(page.locator(".library-title")).toHaveText([/Home.*5 solves/]);
  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.getByTestId("timer-solves")).toHaveAttribute("data-count", "5");
});

test("an import goes on when the Library is left, and says how it ended", async ({ page }) => {
  await page.goto("#/library");
  await page.evaluate(holdBackRows);
  await importBackup(page, manyAttempts());
  await page.waitForFunction(() => window.isHolding);
  await page.getByRole("link", { name: "Replay" }).click();
  await page.evaluate(() => window.goOn());
  await expect(page.getByTestId("cube-moves")).toBeVisible();
  await expect(notices(page)).toContainText("Imported 3,000 new items");
});

test("an import that a reload cuts off adds nothing, and says so", async ({ page }) => {
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto("#/library");
  await page.evaluate(holdBackRows);
  await importBackup(page, manyAttempts());
  await page.waitForFunction(() => window.isHolding);
  await page.reload();
  await expect(notices(page)).toContainText("was cut off, so nothing was added");
  expect(await everythingStored(page)).not.toContain("scramble");
});

test("a reconstruction that was simplified comes back after a reload", async ({ page }) => {
  await page.goto("#/cube");
  await page.getByTestId("cube-moves").fill("R R // cross\nU U' F // pair");
  await button(page, "Simplify").click();
  await expect(page.getByTestId("cube-moves")).toHaveValue("R2 F");
  await page.reload();
  await page.getByRole("link", { name: "Earlier versions" }).click();
  await expect(page.getByRole("dialog")).toContainText("U U' F // pair");
  await expectAccessible(page);
  await button(page, "Restore").click();
  await expect(page.getByTestId("cube-moves")).toHaveValue("R R // cross\nU U' F // pair");
});

test("a move in a collection that another tab has deleted says that it is back", async ({ page, context }) => {
  await page.goto("#/chess");
  await page.locator("input[type=file]").first().setInputFiles("tests/data/club-night.pgn");
  const library = await context.newPage();
  await library.goto("#/library");
  await row(library, "club-night.pgn").getByRole("button", { name: "Delete" }).click();
  await expect(notices(page)).toContainText("This is in the bin");
  for (const square of ["a2", "a3"]) await page.locator(`[data-square=${square}]`).click();
  await expect(notices(page)).toContainText("“club-night.pgn” had been deleted. Your change has brought it back.");
  await expect(library.getByRole("link", { name: "club-night.pgn" })).toBeVisible();
});

test("an export that the browser cannot hold for a download is written straight to a file", async ({ page }) => {
  await importTimes(page, "Large.txt", ["12.34", "43.21"]);
  await page.goto("#/library");
  await page.evaluate(() => {
    Object.defineProperty(File.prototype, "size", { get: () => 1e9 });
    Blob.prototype.arrayBuffer = () => Promise.reject(new DOMException("no room", "NotReadableError"));
    window.showSaveFilePicker = () => ({ createWritable: () => ({ write: (text) => (window.saved = (window.saved ?? "") + text), close() {} }) });
  });
  await button(page, "Export everything").click();
  await button(page, "Save it as…").click();
  await expect(notices(page)).toContainText("Saved cubemate-backup.json");
  const backup = JSON.parse(await page.evaluate(() => window.saved));
  expect([backup.whole, backup.parts.length]).toEqual([true, backup.count]);
});

test("where there is no folder, the share sheet takes a file that imports", async ({ page }) => {
  await page.addInitScript(() => {
    delete window.showDirectoryPicker;
    navigator.canShare = ({ files }) => files.every((file) => file.name.endsWith(".txt"));
    navigator.share = async (data) => {
      // The first try comes too long after the press.
      if (!window.hasTried) throw new DOMException((window.hasTried = "late"), "NotAllowedError");
      window.shared = navigator.canShare(data) && (await data.files[0].text());
    };
  });
  await importTimes(page, "Phone.txt", ["12.34", "43.21"]);
  await page.goto("#/library");
  await expect(page.getByRole("region", { name: "Folder" })).toContainText("cannot keep a copy");
  await button(page, "Send to another device").click();
  await button(page, "Send it").click();
  const text = await (await page.waitForFunction(() => window.shared)).jsonValue();
  await row(page, "Phone").getByRole("button", { name: "Delete" }).click();
  await expect(notices(page)).toContainText("Moved “Phone” to the bin");
  await importBackup(page, Buffer.from(text));
  await expect(row(page, "Phone")).toContainText("2 solves");
});
