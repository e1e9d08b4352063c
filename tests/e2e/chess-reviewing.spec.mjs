// The tab's one reviewer: it outlives the page and a reload, and recovers from a worker's failure.

import { open } from "./support/board.mjs";
import { button, expect, test } from "./support/test.mjs";

const WORKER = "**/chess-worker.js";
const GAME = { moves: "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#" };

/** Keeps the chess workers from loading, until what it returns is called. */
async function holdWorkers(context) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route(WORKER, async (route) => {
    await released;
    // The page that asked for it may be gone.
    await route.continue().catch(() => {});
  });
  return release;
}

async function askForReview(page) {
  await open(page, GAME);
  await button(page, "Review").click();
  await button(page, "Review game").click();
}

test("a review goes on after a reload and on a cube page, where a notice leads back to it", async ({ page, context }) => {
  const release = await holdWorkers(context);
  await askForReview(page);
  await expect(page.getByText("Reviewing: 0%")).toBeVisible();
  await page.reload();
  await button(page, "Review").click();
  await expect(page.getByText("Reviewing: 0%")).toBeVisible();

  await page.goto("#/cube/timer");
  await expect(page).toHaveTitle(/Timer/);
  release();
  await expect(page.getByText(/^The review of .* has ended\.$/)).toBeVisible({ timeout: 60_000 });
  await expect.poll(() => page.workers().filter((worker) => worker.url().includes("chess"))).toHaveLength(0);
  await button(page, "Show").click();
  await expect(page.getByTestId("chess-moves")).toContainText("Blunder.");
});

test("a worker that cannot load stops the review until it is tried again", async ({ page, context, problems }) => {
  await context.route(WORKER, (route) => route.abort());
  await askForReview(page);
  const notice = page.getByText("The review has stopped.").locator("..");
  await expect(notice).toBeVisible();
  await context.unrouteAll();
  await button(notice, "Try again").click();
  await expect(button(page, "1 blunder")).toBeVisible({ timeout: 60_000 });
  problems.length = 0;
});
