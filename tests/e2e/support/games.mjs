// Importing and exporting games, as a person does it.

import { button } from "./board.mjs";
import { downloaded } from "./test.mjs";

export const CLUB_NIGHT = "tests/data/club-night.pgn";

export const error = (page) => page.getByTestId("input-error");
export const rows = (page) => page.getByRole("listbox", { name: "Games" }).getByRole("option");

/** Opens a tab of the drawer, unless it is open. */
export async function tab(page, name) {
  if ((await button(page, name).getAttribute("aria-pressed")) !== "true") await button(page, name).click();
}

export async function paste(page, text) {
  await tab(page, "Import");
  await page.getByTestId("chess-import").fill(text);
  await page.getByTestId("chess-load").click();
}

/** `file` is a path, or the contents of a file. */
export async function pick(page, file) {
  await tab(page, "Import");
  const contents = { name: "games.pgn", mimeType: "text/plain", buffer: file };
  await page.getByLabel("Open file").setInputFiles(typeof file === "string" ? file : contents);
}

/** Drops a file that holds `text`, `times` over. */
export async function drop(page, text, times = 1) {
  const dataTransfer = await page.evaluateHandle(
    ([text, times]) => {
      const data = new DataTransfer();
      data.items.add(new File(Array(times).fill(new Blob([text])), "dropped.pgn"));
      return data;
    },
    [text, times],
  );
  await page.getByTestId("chess-board").dispatchEvent("drop", { dataTransfer });
}

export async function saved(page, name) {
  await tab(page, "Share");
  return downloaded(page, () => button(page.getByRole("group", { name: "Save" }), name).click());
}
