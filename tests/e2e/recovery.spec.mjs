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

/** Runs in a worker, before its own script. */
function dieAtFirstRequest() {
  self.addEventListener("message", (event) => {
    event.stopImmediatePropagation();
    throw new Error("out of memory");
  });
}

async function openPlayWithDyingWorker(page) {
  await page.goto("#/cube/play");
  await expect(page.getByTestId("play-scramble")).not.toBeEmpty();
  await page.workers()[0].evaluate(() => {
    self.onmessage = () => {
      throw new Error("out of memory");
    };
  });
}

test("a new worker takes over from one that dies, without a word", async ({ page }) => {
  await openPlayWithDyingWorker(page);
  await button(page, "Hint").click();
  await expect(page.locator(".banner")).toContainText("Hint: ");
  await expect(page.getByTestId("notices")).not.toContainText("worker stopped");
});

test("a worker that dies again is reported, and restarted on request", async ({ context, page }) => {
  await openPlayWithDyingWorker(page);
  await context.route("**/cube-worker.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${dieAtFirstRequest})();${await response.text()}` });
  });
  await button(page, "Hint").click();
  await expect(page.getByTestId("notices")).toContainText(/worker stopped.*out of memory/);
  await context.unrouteAll();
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
