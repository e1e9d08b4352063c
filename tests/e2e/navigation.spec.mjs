import { button, expect, expectAccessible, test } from "./support/test.mjs";

const link = (page, name) => page.getByRole("banner").getByRole("link", { name, exact: true });

async function openReplayFromLibrary(page) {
  await page.goto("#/library");
  await link(page, "Replay").click();
  await page.getByTestId("cube-moves").fill("R U // mine");
}

test("Back closes a dialog and keeps the page, and then leaves it", async ({ page }) => {
  await openReplayFromLibrary(page);
  await button(page, "Help").click();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByTestId("cube-moves")).toHaveValue("R U // mine");
  await page.goBack();
  await expect(page).toHaveURL(/#\/library$/);
});

test("a dialog that was closed by its button costs Back no extra press, and Forward finds later work", async ({ page }) => {
  await openReplayFromLibrary(page);
  for (let round = 0; round < 3; round++) {
    await button(page, "Help").click();
    await button(page, "Close").click();
  }
  await page.getByTestId("cube-moves").fill("F // later");
  await page.goBack();
  await expect(page).toHaveURL(/#\/library$/);
  await page.goForward();
  await expect(page.getByTestId("cube-moves")).toHaveValue("F // later");
});

test("Help opens on the topic of the page, and has the others", async ({ page }) => {
  for (const [route, topic] of [["#/chess", "The chess board"], ["#/cube/timer", "Timer"], ["#/cube", "Cube moves"]]) {
    await page.goto("about:blank");
    await page.goto(route);
    await button(page, "Help").click();
    await expect(page.getByTestId("help-topic").getByRole("heading")).toHaveText(topic);
  }
  await page.getByText("Chess training", { exact: true }).click();
  await expect(page.getByText("stays due until you get it right")).toBeVisible();
});

test("a phone's menu leads to every page of both halves, and Back closes it", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto("#/cube");
  await page.getByTestId("menu").click();
  await expect(page.getByRole("navigation", { name: "Pages" }).getByRole("link")).toHaveCount(10);
  await expect(page.getByTestId("language")).toBeInViewport();
  await expectAccessible(page);
  await page.goBack();
  await expect(link(page, "Board")).toBeHidden();
  await page.getByTestId("menu").click();
  await link(page, "Board").click();
  await expect(page.getByTestId("chess-board")).toBeVisible();
  await expect(page.getByTestId("menu")).toHaveText("Board");
  await expect(link(page, "Library")).toBeHidden();
});
