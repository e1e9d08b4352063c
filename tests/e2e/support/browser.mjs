// Which browsers to drive: those named in the environment, or else those on PATH.

import { existsSync } from "node:fs";
import path from "node:path";

const onPath = (...names) =>
  names.flatMap((name) => process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, name))).find(existsSync);

/** With no Chromium found, Playwright takes its own. */
export const launchOptions = { executablePath: process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome") };

export const firefoxPath = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");

export const webKitDriverPath = onPath("WebKitWebDriver");
export const xvfbPath = onPath("Xvfb");
