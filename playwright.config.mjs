import { defineConfig } from "@playwright/test";

import { launchOptions } from "./tests/e2e/support/browser.mjs";

export default defineConfig({
  testDir: "tests/e2e",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions,
    viewport: { width: 1280, height: 720 },
    actionTimeout: 15_000,
    // The tests of offline use allow it; elsewhere it would only add downloads.
    serviceWorkers: "block",
  },
});
