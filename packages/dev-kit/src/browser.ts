// Finds the browser that the tests drive.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** They keep a test browser from calling its vendor. */
export const BROWSER_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

/** The first of these programs that is on the PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin', '/usr/games'];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function findChromium(): string | undefined {
  const { CHROMIUM_PATH, PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (CHROMIUM_PATH) {
    if (!existsSync(CHROMIUM_PATH)) throw new Error(`CHROMIUM_PATH names ${CHROMIUM_PATH}, which does not exist.`);
    return CHROMIUM_PATH;
  }
  return findProgram('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable') ?? [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA]
      .map((folder) => join(folder ?? '', 'Google/Chrome/Application/chrome.exe')),
    chromium.executablePath(),
  ].find(existsSync);
}
