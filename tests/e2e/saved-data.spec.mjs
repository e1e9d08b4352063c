import { button, net, replayLink } from "./support/cube.mjs";
import { downloaded, expect, expectAccessible, test } from "./support/test.mjs";

const moves = (page) => page.getByTestId("cube-moves");
const type = async (page, text) => {
  await moves(page).fill(text);
  await expect(page.locator(".sequence-copy").last()).toHaveText(text);
};
const notices = (page) => page.getByTestId("notices");
const openLibrary = (page) => page.getByRole("link", { name: "Library" }).click();

/** Writes straight into the database, as damage or another release would. */
function plant(page, records) {
  return page.evaluate(async (records) => {
    const request = indexedDB.open("cubemate");
    await new Promise((opened) => (request.onsuccess = opened));
    const transaction = request.result.transaction("records", "readwrite");
    Object.entries(records).forEach(([key, text]) => transaction.objectStore("records").put(text, key));
    await new Promise((done) => (transaction.oncomplete = done));
  }, records);
}

test("work and settings survive a reload and a closed tab", async ({ page, context }) => {
  await page.goto("./");
  await button(page, "Dark theme").click();
  await type(page, "R U // mine");
  await page.reload();
  await expect(moves(page)).toHaveValue("R U // mine");
  await type(page, "F2 // the last thing typed");
  await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);

  const next = await context.newPage();
  await next.goto("./");
  await expect(moves(next)).toHaveValue("F2 // the last thing typed");
  await expect(next.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("someone's link leaves one's own work alone", async ({ page }) => {
  await page.goto("./");
  await type(page, "R // mine");
  await page.goto(replayLink({ moves: "U // theirs" }));
  await expect(moves(page)).toHaveValue("U // theirs");
  await page.getByRole("link", { name: "Replay" }).click();
  await expect(moves(page)).toHaveValue("R // mine");

  await page.goto(replayLink({ moves: "U // theirs" }));
  await expect(moves(page)).toHaveValue("U // theirs");
  await type(page, "U2 // theirs, edited");
  await page.goBack();
  await expect(moves(page)).toHaveValue("R // mine");
  await openLibrary(page);
  await expect(page.locator(".library-row a")).toHaveText([/theirs, edited/, /mine/]);
});

test("two tabs keep their own work and share one library", async ({ page, context }) => {
  await page.goto("./");
  await type(page, "R // first");
  await page.reload();
  await expect(moves(page)).toHaveValue("R // first");
  const second = await context.newPage();
  await second.goto("./");
  await expect(moves(second)).toHaveValue("R // first");
  await type(second, "U // second");
  await button(second, "Save").click();
  await button(page, "Save").click();

  for (const [tab, text] of [[second, "U // second"], [page, "R // first"]]) {
    await tab.reload();
    await expect(moves(tab)).toHaveValue(text);
    await openLibrary(tab);
    await expect(tab.getByRole("region", { name: "Saved games" }).getByRole("link")).toHaveText([/first/, /second/]);
  }
});

const blockers = {
  blocked: () => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  },
  full: () => {
    IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
      throw new DOMException("no room", "QuotaExceededError");
    };
  },
};
for (const [state, block] of Object.entries(blockers)) {
  test(`${state} storage gives a notice, and the app goes on`, async ({ page }) => {
    await page.addInitScript(block);
    await page.goto("./");
    await type(page, "[M', U2]");
    await expect(notices(page)).toContainText("not being saved");
    await expect(net(page)).toHaveAttribute("data-pieces-off", "3");
    await button(page, "Dark theme").click();
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await openLibrary(page);
    const backup = await downloaded(page, () => button(page, "Export everything").click());
    expect(backup.bytes.toString()).toContain("[M', U2]");
  });
}

test("damaged and newer data is set aside and reported, never dropped", async ({ page }) => {
  await page.goto("#/library");
  await button(page, "Export everything").waitFor();
  const envelope = { version: 1, id: "c", shelf: "work", page: "replay", title: "", tab: "", changed: 1 };
  await plant(page, {
    a: '{"version":1,"cut short',
    b: '{"version":2,"from":"the future"}',
    c: JSON.stringify({ ...envelope, parts: [{ name: "main", data: { size: 99, moves: "precious" } }] }),
  });
  await page.evaluate(() => localStorage.setItem("cubemate.setting.cube-look", "garbled"));
  await page.reload();
  await expect(notices(page)).toContainText("set aside");
  await page.getByRole("link", { name: "Replay" }).click();
  await type(page, "R U");

  await openLibrary(page);
  await page.reload();
  await expect(page.getByRole("region", { name: "Set aside" }).locator(".library-row")).toHaveCount(4);
  await expectAccessible(page);
  const backup = await downloaded(page, () => button(page, "Export everything").click());
  for (const text of ["cut short", "the future", "precious", "garbled"]) expect(backup.bytes.toString()).toContain(text);
});

test("everything is exported, and imported into another browser", async ({ page, browser, baseURL }) => {
  await page.goto(replayLink({ moves: "R U // keep" }));
  await button(page, "Save").click();
  await button(page, "Dark theme").click();
  await openLibrary(page);
  const { name, bytes } = await downloaded(page, () => button(page, "Export everything").click());

  const other = await browser.newPage({ baseURL });
  await other.goto("#/library");
  await other.getByLabel("Import").setInputFiles({ name, mimeType: "application/json", buffer: bytes.subarray(0, 40) });
  await expect(other.getByTestId("input-error")).toContainText("not a whole Cubemate backup");
  await other.getByLabel("Import").setInputFiles({ name, mimeType: "application/json", buffer: bytes });
  await expect(other.locator("html")).toHaveAttribute("data-theme", "dark");
  await button(other, "Delete").click();
  await button(other, "Undo").click();
  await other.getByRole("link", { name: "keep" }).click();
  await expect(moves(other)).toHaveValue("R U // keep");
  await other.close();
});
