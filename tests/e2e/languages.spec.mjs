import { NAMES } from "./support/names.mjs";
import { PAGES } from "./support/pages.mjs";
import { usePseudoLanguage } from "./support/pseudo.mjs";
import { button, expect, test } from "./support/test.mjs";
import { clipped, texts, visitStates } from "./support/texts.mjs";

const PHONE = { width: 320, height: 640 };
const DESKTOP = { width: 1280, height: 720 };

const isUntranslated = (text) =>
  /(?<![\p{L}\d])[A-Za-z][a-z]{2,}(?![\p{L}\d])/u.test(NAMES.reduce((rest, names) => rest.replace(names, ""), text));

for (const route of PAGES) {
  test(`in a pseudo-language with longer words, ${route} has no untranslated or clipped text`, async ({ page, context }) => {
    test.slow();
    await usePseudoLanguage(context);
    const faults = new Map();
    const note = (fault, where) => faults.has(fault) || faults.set(fault, where);
    for (const size of [PHONE, DESKTOP]) {
      await page.setViewportSize(size);
      await visitStates(page, route, async (pressed) => {
        for (const text of (await texts(page)).filter(isUntranslated)) note(`untranslated: ${text}`, pressed);
        for (const text of await clipped(page)) note(`clipped at ${size.width}: ${text}`, pressed);
      });
    }
    expect([...faults].map(([fault, pressed]) => `${fault} (after ${pressed})`)).toEqual([]);
  });
}

test("in the pseudo-language the menu and the help are whole, and the checks notice what is not", async ({ page, context }) => {
  await usePseudoLanguage(context);
  await page.setViewportSize(PHONE);
  await page.goto("#/chess");
  const faults = async () => [...(await texts(page)).filter(isUntranslated), ...(await clipped(page))];
  await page.getByTestId("menu").click();
  expect(await faults()).toEqual([]);
  await page.locator(".header-tools button").last().click();
  await page.locator("dialog details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
  expect(await faults()).toEqual([]);

  await page.locator("dialog[open] h3").first().evaluate((title) => {
    title.textContent = "Forgotten";
    Object.assign(title.style, { width: "20px", overflow: "hidden" });
  });
  expect(await faults()).toEqual(["Forgotten", "Forgotten"]);
});

for (const [locale, language, library] of [["ko-KR", "ko", "보관함"], ["it-CH", "it", "Archivio"], ["fr-FR", "en", "Library"]]) {
  test.describe(`in a browser set to ${locale}`, () => {
    test.use({ locale, viewport: PHONE });

    test(`every page is in ${language} and fits a small phone, and only that language is fetched`, async ({ page }) => {
      const fetched = new Set();
      page.on("request", (request) => fetched.add(/data\/words-(\w+)-/.exec(request.url())?.[1] ?? language));
      for (const route of PAGES) {
        await page.goto("about:blank");
        await page.goto(route);
        await page.locator("main .button:visible").first().waitFor();
        await expect(page.locator("html")).toHaveAttribute("lang", language);
        expect(await clipped(page), route).toEqual([]);
      }
      await expect(page).toHaveTitle(`${library} · Cubemate`);
      expect([...fetched]).toEqual([language]);
    });
  });
}

test("the switch changes the language at once, keeps the work, and is remembered", async ({ page }) => {
  await page.goto("#/cube");
  await page.getByTestId("cube-moves").fill("R U Q");
  const english = await page.getByTestId("input-error").textContent();
  await page.getByTestId("language").selectOption("it");
  await expect(page.getByRole("link", { name: "Scacchi", exact: true })).toBeVisible();
  await expect(page.getByTestId("cube-moves")).toHaveValue("R U Q");
  await expect(page.getByTestId("input-error")).toContainText("mossa");
  await page.reload();
  await expect(button(page, "Guida")).toBeVisible();
  await expect(page.locator("#update-later")).toHaveText("Più tardi");
  await page.getByTestId("language").selectOption("en");
  await expect(page.getByTestId("input-error")).toHaveText(english);
});

test("numbers are written as the language writes them", async ({ page }) => {
  await page.goto("#/cube?moves=(R U)6000");
  await expect(page.locator("main")).toContainText("12,000");
  await page.getByTestId("language").selectOption("it");
  await expect(page.locator("main")).toContainText("12.000");
});

test("a language that cannot be fetched says so, and can be chosen again", async ({ page, problems }) => {
  await page.goto("#/cube");
  await page.route(/words-ko/, (route) => route.abort());
  await page.getByTestId("language").selectOption("ko");
  await expect(page.getByTestId("notices")).toContainText("That language could not be loaded");
  await expect(page.getByTestId("language")).toHaveValue("en");
  await page.reload();
  await expect(page.locator("#splash-message")).toContainText("불러오지 못했습니다");
  await page.unrouteAll();
  await page.reload();
  await expect(page.getByTestId("language")).toHaveValue("ko");
  problems.length = 0;
});
