import { expect, expectAccessible, test } from "./support/test.mjs";

const T_PERMUTATION = "R U R' U' R' F R2 U' R' U' R U R' F'";

const standing = (page) => page.getByTestId("find-standing");
const results = (page) => page.getByTestId("find-result");
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

test("paste a T permutation, search in R U F, sort by effort and open a result in Replay", async ({ page }) => {
  await page.goto("#/cube/find?max-moves=4");
  await press(page, "Solve a case");
  await press(page, "Clear");
  await page.getByTestId("find-case").focus();
  await page.keyboard.insertText("(R U R’ U’) (R’ F R2 U’) R’ U’ (R U R’ F’)");
  await page.getByLabel("Generators", { exact: true }).fill("<R, U, F>");
  await page.getByLabel("Most moves").fill("15");
  await press(page, "Search");
  await expect(standing(page)).toHaveText(/Finished.*Complete up to 15 moves/);
  await page.getByLabel("Sort").selectOption("Least effort first");
  await expect(results(page).first().locator("code")).toHaveText(T_PERMUTATION);
  await expectAccessible(page);

  await results(page).first().getByRole("link", { name: "Open in Replay" }).click();
  await expect(page.getByTestId("cube-moves")).toHaveValue(T_PERMUTATION);
  await expect(page.getByTestId("cube-net")).toHaveAttribute("data-pieces-off", "0");
  await page.goBack();
  await expect(page.getByLabel("Sort")).toHaveValue("Least effort first");
  await expect(results(page).first().locator("code")).toHaveText(T_PERMUTATION);
});

test("a cycle gets its commutator, a slip is marked, and moves that cannot do it are refused", async ({ page }) => {
  await page.goto("#/cube/find?cycle=C+P+L&generators=R+U+D&max-moves=8");
  await expect(page.getByTestId("find-insight")).toContainText("Shortest commutator found in these moves[R U R', D]");
  await page.getByTestId("find-case").fill("UFR UBX RDF");
  await expect(page.locator("mark")).toHaveText("UBX");
  await expect(page.getByTestId("input-error")).toHaveText("A 3×3 cube has no piece “UBX”.");
  await page.getByTestId("find-case").fill("UFR UBR");
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("input-error")).toContainText("These moves cannot solve the case");
});

test("the estimate follows the length as it is typed", async ({ page }) => {
  const [length, estimate] = [page.getByLabel("Most moves"), page.getByText("A full search takes")];
  await page.goto("#/cube/find?case=R+U&generators=R+U+F&max-moves=2");
  await expect(estimate).toHaveText("A full search takes a moment.");
  await length.press("End");
  await page.keyboard.type("6");
  await expect(estimate).toHaveText(/takes about \d+ hours/);
  await expect(estimate).toBeInViewport({ ratio: 1 });
  // Too much counts as the most, but is not overwritten under the caret.
  await page.keyboard.type("0");
  await expect(estimate).toHaveText("A full search takes years.");
  await expect(length).toHaveValue("260");
  await length.blur();
  await expect(length).toHaveValue("40");
});

test("a wing cycle that the faces cannot solve gets a commutator that does", async ({ page }) => {
  await page.goto("#/cube/find?size=4&cycle=UFr+UBl+DFr&generators=R+U+F&max-moves=24");
  await expect(page.getByTestId("input-error")).toContainText("These moves cannot solve the case");
  const commutator = page.getByTestId("find-insight");
  await expect(commutator).toContainText(/^Shortest commutator found in any layers.*8 moves/);
  await commutator.getByRole("link", { name: "Open in Replay" }).click();
  await page.getByTestId("step-slider").fill("0");
  await expect(page.getByTestId("cube-net")).toHaveAttribute("data-pieces-off", "3");
});
