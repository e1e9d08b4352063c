import { button } from "./support/cube.mjs";
import { expect, test } from "./support/test.mjs";

test("a panic shows the recovery panel with the user's input", async ({ page, problems }) => {
  await page.goto("#/cube");
  await page.getByTestId("cube-moves").fill("R U // an evening's work");
  // Yew panics when the browser refuses to make an element, as it must for the help dialog.
  await page.evaluate(() => {
    document.createElement = Node.prototype.cloneNode = () => {
      throw new Error("refused");
    };
  });
  await button(page, "Help").click();
  await expect(page.getByRole("dialog", { name: "Cubemate has stopped" })).toBeVisible();
  await expect(page.getByLabel("Your input")).toHaveValue(/R U \/\/ an evening's work/);
  await button(page, "Reload").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByTestId("cube-moves")).toBeVisible();
  problems.length = 0;
});

test("a worker that dies is reported and restarted", async ({ page }) => {
  await page.goto("#/cube/play");
  await expect(page.getByTestId("play-scramble")).not.toBeEmpty();
  await page.workers()[0].evaluate(() => {
    self.onmessage = () => {
      throw new Error("out of memory");
    };
  });
  await button(page, "Hint").click();
  await expect(page.getByTestId("notices")).toContainText(/worker stopped.*out of memory/);
  await button(page, "Hint").click();
  await expect(page.locator(".banner")).toContainText("Hint: ");
});

test("a browser without WebAssembly gets a plain message", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("#/cube");
  await expect(page.getByText("Cubemate needs WebAssembly")).toBeVisible();
});

test("something shows while the wasm loads", async ({ page }) => {
  await page.route("**/*.wasm", () => {});
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.getByText("Loading…")).toBeVisible();
});
