// Which Chromium to drive: $CHROMIUM, one on PATH, or else Playwright's own.

import { existsSync } from "node:fs";
import path from "node:path";

const onPath = ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, name)))
  .find(existsSync);

export const launchOptions = { executablePath: process.env.CHROMIUM ?? onPath };
