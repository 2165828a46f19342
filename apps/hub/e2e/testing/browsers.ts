// Firefox and WebKit as Debian builds them, which Playwright cannot drive, behind one small driver.
import { expect } from '@igroteka/dev-kit/fixtures';
import { importApart, requireProgram } from '@igroteka/dev-kit/install';
import { tmpdir } from 'node:os';
import { answers, freePort, start } from './commands.ts';

async function firefox() {
  const executablePath = requireProgram('firefox-esr', 'firefox-esr');
  const puppeteer = await importApart('puppeteer-core', '24.43.1');
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, defaultViewport: { width: 1280, height: 800 } });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    clickAt: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    close: () => browser.close(),
  };
}

async function webkit() {
  const program = requireProgram('WebKitWebDriver', 'webkit2gtk-driver');
  const port = await freePort();
  const driver = start(tmpdir(), requireProgram('xvfb-run', 'xvfb', 'xauth'), '-a', program, `--port=${port}`);
  const root = `http://127.0.0.1:${port}`;
  await expect.poll(() => answers(`${root}/status`)).toBe(true);

  async function call(method, path, body) {
    const response = await fetch(root + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  const session = `/session/${(await call('POST', '/session', { capabilities: {} })).sessionId}`;
  return {
    open: (url) => call('POST', `${session}/url`, { url }),
    evaluate: (expression) => call('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    clickAt: (x, y) => call('POST', `${session}/actions`, {
      actions: [{
        type: 'pointer',
        id: 'mouse',
        actions: [{ type: 'pointerMove', x, y }, { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }],
      }],
    }),
    screenshot: () => call('GET', `${session}/screenshot`),
    close: () => call('DELETE', session).finally(driver.stop),
  };
}

export const BROWSERS = { Firefox: firefox, WebKit: webkit };
