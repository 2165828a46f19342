// The Firefoxes and the WebKit that Playwright cannot drive, behind one small driver.
import { expect } from '@igroteka/dev-kit/fixtures';
import {
  importOnDemand, requireConda, requireLibraries, requireProgram,
} from '@igroteka/dev-kit/install';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { answers, freePort, start } from './commands.ts';

async function firefox() {
  const executablePath = requireProgram('firefox-esr', 'firefox-esr');
  const puppeteer = await importOnDemand('puppeteer-core', '24.43.1');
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

async function webDriver(command, capabilities = {}) {
  const port = await freePort();
  const driver = start(tmpdir(), ...command, `--port=${port}`);
  const root = `http://127.0.0.1:${port}`;
  await expect.poll(() => answers(`${root}/status`)).toBe(true);

  async function call(method, path, body) {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(root + path, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  const { sessionId } = await call('POST', '/session', { capabilities }).catch((error) => {
    driver.stop();
    throw error;
  });
  const session = `/session/${sessionId}`;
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

const webkit = () => webDriver([
  requireProgram('xvfb-run', 'xvfb', 'xauth'), '-a', requireProgram('WebKitWebDriver', 'webkit2gtk-driver'),
]);

/** They keep the browser from calling its vendor, beyond what its driver turns off. */
const QUIET = {
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  'services.settings.server': 'data:,',
};

export function oldFirefox(version) {
  requireLibraries('libdbus-glib-1-2', 'libgtk-3-0', 'libasound2', 'libx11-xcb1', 'libxtst6');
  const bin = requireConda(`firefox=${version}`, 'geckodriver');
  const options = { binary: join(bin, 'FirefoxApp/firefox'), args: ['-headless', '-width=1280', '-height=885'], prefs: QUIET };
  return webDriver([join(bin, 'geckodriver')], { alwaysMatch: { 'moz:firefoxOptions': options } });
}

export const BROWSERS = { Firefox: firefox, 'Firefox 115': () => oldFirefox('115.14.0esr'), WebKit: webkit };
