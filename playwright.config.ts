import { defineConfig } from '@playwright/test';
import { BROWSER_FLAGS, findChromium, findHeadlessShell } from './packages/dev-kit/src/browser.ts';

const SPECS = 'e2e/**/*.spec.ts';
/** A whole file by its name, or one test by its tag; never a test that guards a player's data. */
const SLOW = /\.slow\.spec\.ts|@slow/;

const launching = (executablePath: string | undefined) => ({ executablePath, args: BROWSER_FLAGS });

export default defineConfig({
  testDir: 'apps',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Generous, so that a busy machine is slow rather than flaky.
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    // Neither of the games' languages, so that the header always has the switch.
    locale: 'de-DE',
    // A test of offline play or notifications allows them again.
    serviceWorkers: 'block',
    launchOptions: launching(findHeadlessShell() ?? findChromium()),
  },
  projects: [
    { name: 'fast', testMatch: SPECS, grepInvert: SLOW },
    {
      name: 'slow', testMatch: SPECS, grep: SLOW, timeout: 900_000,
    },
    {
      name: 'bench',
      testMatch: 'bench/*.bench.ts',
      timeout: 900_000,
      workers: 1,
      // Times are taken in the whole browser, as players have it.
      use: { launchOptions: launching(findChromium()) },
    },
  ],
});
