// Importing a part of lichess's packed database of puzzles.

import { button, expect, expectAccessible, test } from "./support/test.mjs";

const FEN = "6k1/p4ppp/8/8/8/8/8/4R1K1 b - - 0 30";
const BLOCK_BYTES = 100_000;

/** 6 MB, which the worker gets in two slices. Ratings rise from 600 to 2,599, ten puzzles each. */
function table() {
  const row = (_, index) => `${index},${FEN},a7a6 e1e8,${600 + Math.floor(index / 10)},80,90,100,mate mateIn1,${"x".repeat(220)},`;
  return Buffer.from(Array.from({ length: 20_000 }, row).join("\n"));
}

/** Zstandard whose blocks are stored as they are, after a skippable frame as lichess has. */
function packed(text) {
  const parts = [Buffer.from("502a4d180400000000000000" + "28b52ffd0068", "hex")];
  for (let at = 0; at < text.length; at += BLOCK_BYTES) {
    const [block, header] = [text.subarray(at, at + BLOCK_BYTES), Buffer.alloc(3)];
    header.writeUIntLE(block.length * 8 + Number(at + BLOCK_BYTES >= text.length), 0, 3);
    parts.push(header, block);
  }
  return Buffer.concat(parts);
}

const FILE = { name: "lichess_db_puzzle.csv.zst", mimeType: "application/zstd", buffer: packed(table()) };

test("a packed database leads here from another page, a cut one says so, and a part is imported", async ({ page }) => {
  await page.goto("#/library");
  await page.locator("main input[type=file]").first().setInputFiles({ ...FILE, buffer: FILE.buffer.subarray(0, 150_000) });
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("Choose which puzzles to take from “lichess_db_puzzle.csv.zst”.");
  await expectAccessible(page);
  await page.getByTestId("import-part").click();
  await expect(dialog).toContainText("The file ends too early");

  await page.getByLabel("Open file").setInputFiles(FILE);
  await dialog.getByLabel("Lowest rating").selectOption("2400");
  await dialog.getByLabel("Theme").selectOption("Fork");
  await page.getByTestId("import-part").click();
  await expect(dialog).toContainText("The file has no puzzle with this rating and theme.");
  await dialog.getByLabel("Theme").selectOption("Mate in 1");
  await dialog.getByLabel("How many").selectOption("1,000");
  await page.getByTestId("import-part").dblclick();
  await expect(page.getByTestId("puzzle-count")).toHaveText("1,000 puzzles");

  await page.reload();
  await expect(page.getByLabel("Set", { exact: true }).locator(":checked")).toHaveText("lichess_db_puzzle · Mate in 1 · 2400 and over");
  await button(page, "Solve").click();
  await expect(page.getByTestId("drill-status")).toHaveAttribute("data-asking", "true");
});
