// Finds the browser that the tests drive.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

// This list replaces Playwright's own. It leaves a frame's storage partitioned, as players have it.
const DISABLED_FEATURES = [
  // Playwright relies on these being off.
  'AvoidUnnecessaryBeforeUnloadCheckSync', 'AvoidCorsURLLoaderRestartOnRedirect', 'DestroyProfileOnBrowserClose',
  'HttpsUpgrades', 'PaintHolding',
  // These use the network.
  'AimEnabled', 'LensOverlay', 'MediaRouter', 'NetworkTimeServiceQuerying', 'OptimizationHints', 'PreconnectToSearch',
  // An unseen address bar costs each test half a second of CPU.
  'WebUIOmniboxPopup', 'WebUIOmniboxAimPopup',
];

/** They keep a test browser from calling its vendor. */
export const BROWSER_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  `--disable-features=${DISABLED_FEATURES.join()}`,
];

export function findProgram(name: string): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin', '/usr/games'];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/** Ubuntu's `chromium` is a snap, or forwards to one, and a snap cannot read the tests' folders. */
function isUsable(path?: string): boolean {
  if (path === undefined || path.includes('/snap/')) return false;
  const { status, stdout } = spawnSync(path, ['--version'], { encoding: 'utf8' });
  return status === 0 && !/\bsnap\b/.test(stdout);
}

/** Chromium with no browser around the page, which saves each test a quarter of its time. */
export const findHeadlessShell = (): string | undefined => (
  process.env.CHROMIUM_PATH ? undefined : findProgram('chromium-headless-shell')
);

export function findChromium(): string | undefined {
  const { CHROMIUM_PATH, PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (CHROMIUM_PATH) {
    if (!existsSync(CHROMIUM_PATH)) throw new Error(`CHROMIUM_PATH names ${CHROMIUM_PATH}, which does not exist.`);
    return CHROMIUM_PATH;
  }
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
  return names.map((name) => findProgram(name)).find(isUsable) ?? [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA]
      .map((folder) => join(folder ?? '', 'Google/Chrome/Application/chrome.exe')),
    chromium.executablePath(),
  ].find(existsSync);
}
