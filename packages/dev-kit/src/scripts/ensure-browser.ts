import { spawnSync } from 'node:child_process';
import { findChromium, findHeadlessShell } from '../browser.ts';
import { installDebian } from '../install.ts';

if (!findChromium()) installDebian('chromium', 'fonts-dejavu-core');
if (!findHeadlessShell() && !process.env.CHROMIUM_PATH) installDebian('chromium-headless-shell');
if (!findChromium()) {
  console.log('Installing Playwright’s own Chromium.');
  spawnSync(`playwright install ${process.getuid?.() === 0 ? '--with-deps' : ''} chromium`, { stdio: 'inherit', shell: true });
}
if (!findChromium()) {
  console.error('The tests need Chromium or Chrome. Run `npx playwright install --with-deps chromium`, or set CHROMIUM_PATH.');
  process.exit(1);
}
