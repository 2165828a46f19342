import {
  mkdirSync, mkdtempSync, rmSync, writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  expect, it, onTestFinished, vi,
} from 'vitest';
import { findChromium } from './browser.ts';

it.skipIf(process.platform === 'win32')('passes over a snap, and a script that forwards to one', () => {
  const root = mkdtempSync(join(tmpdir(), 'igroteka-path-'));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(root, { recursive: true });
  });
  const programs = {
    'snap/bin/chromium': 'echo Chromium 140.0 snap',
    'bin/chromium-browser': 'echo Chromium 140.0 snap',
    'bin/google-chrome': 'echo Google Chrome 140.0',
  };
  mkdirSync(join(root, 'snap/bin'), { recursive: true });
  mkdirSync(join(root, 'bin'));
  for (const [path, script] of Object.entries(programs)) {
    writeFileSync(join(root, path), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  vi.stubEnv('CHROMIUM_PATH', '');
  vi.stubEnv('PATH', `${join(root, 'snap/bin')}:${join(root, 'bin')}`);
  expect(findChromium()).toBe(join(root, 'bin/google-chrome'));
});
