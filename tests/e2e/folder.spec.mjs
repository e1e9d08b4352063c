import { chromium } from "@playwright/test";

import { launchOptions } from "./support/browser.mjs";
import { filesIn, focus, keepCopy, offerFolder, putFile } from "./support/folder.mjs";
import { button, expect, expectAccessible, test as base } from "./support/test.mjs";

const notices = (page) => page.getByTestId("notices");
const moves = (page) => page.getByTestId("cube-moves");
const card = (page) => page.getByRole("region", { name: "Folder" });

const test = base.extend({
  /** Opens a browser that keeps a copy in its folder. Only a profile on disk can remember one. */
  device: async ({ host, problems }, use, testInfo) => {
    const contexts = [];
    await use(async (name) => {
      const context = await chromium.launchPersistentContext(testInfo.outputPath(name), { ...launchOptions, baseURL: host.url, serviceWorkers: "block" });
      contexts.push(context);
      context.on("weberror", (error) => problems.push(String(error.error())));
      await context.addInitScript(offerFolder);
      const page = context.pages()[0];
      await page.goto("#/library");
      return { page, file: await keepCopy(page) };
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** Waits until a device's file is as wanted, and gives its text. */
async function written({ page, file }, isWanted) {
  let text;
  await expect.poll(async () => (text = (await filesIn(page))[file]) && isWanted(text)).toBe(true);
  return text;
}

async function carry(from, to, isWanted) {
  await putFile(to.page, from.file, await written(from, isWanted));
  await focus(to.page);
}

test("two devices hold the same work, and a deletion goes to the other's bin", async ({ device }) => {
  const [laptop, phone] = [await device("laptop"), await device("phone")];
  await laptop.page.goto("#/cube");
  await moves(laptop.page).fill("R U // laptop");
  await carry(laptop, phone, (text) => text.includes("// laptop"));
  await expect(notices(phone.page)).toContainText("From another device: 1 sequence.");
  await expect(card(phone.page)).toContainText("“Dropbox” with 1 other device");
  await expectAccessible(phone.page);

  await phone.page.getByRole("link", { name: "// laptop" }).click();
  await moves(phone.page).fill("R U // laptop, then phone");
  await carry(phone, laptop, (text) => text.includes("then phone"));
  await expect(moves(laptop.page)).toHaveValue("R U // laptop, then phone");

  await laptop.page.goto("#/library");
  await expect(laptop.page.locator(".library-row")).toHaveCount(1);
  await button(laptop.page, "Delete").click();
  await phone.page.goto("#/library");
  await carry(laptop, phone, (text) => text.includes(",0,null,"));
  await expect(notices(phone.page)).toContainText("now in the bin here: 1 sequence");
  await button(phone.page, "Open the bin").click();
  await expect(phone.page.getByRole("region", { name: "Bin" })).toContainText("then phone");
});

test("a half-written file harms nothing, and is taken in on opening once it is whole", async ({ device }) => {
  const [laptop, phone] = [await device("laptop"), await device("phone")];
  await laptop.page.goto("#/cube");
  await moves(laptop.page).fill("F2 // whole");
  const text = await written(laptop, (text) => text.includes("// whole"));
  await putFile(phone.page, laptop.file, text.slice(0, -20));
  await focus(phone.page);
  await expect(card(phone.page)).toContainText("only half copied");
  await expect(phone.page.locator(".library-row")).toHaveCount(0);

  await putFile(phone.page, laptop.file, text);
  await phone.page.reload();
  await expect(phone.page.getByRole("link", { name: "// whole" })).toBeVisible();
  await expect(card(phone.page)).not.toContainText("only half copied");
});

test("a lapsed permission is said on any page, and the copy catches up once it is renewed", async ({ device }) => {
  const laptop = await device("laptop");
  const { page } = laptop;
  await page.evaluate(() => (localStorage.isLapsed = true));
  await page.goto("#/cube");
  await page.reload();
  await expect(notices(page)).toContainText("has lapsed");
  await moves(page).fill("B // meanwhile");
  await button(page, "Allow again").click();
  await written(laptop, (text) => text.includes("// meanwhile"));

  await page.goto("#/library");
  await button(page, "Stop using it").click();
  await expect(button(page, "Keep a copy in a folder")).toBeVisible();
});
