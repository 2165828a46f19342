// The `test` of the specs that need a real tab, a real clock and the real browser APIs.
import { BROWSER_FLAGS, findChromium } from '@igroteka/dev-kit/browser';
import { test as base, watchFaults } from '@igroteka/dev-kit/fixtures';
import type { Page } from '@playwright/test';
import {
  expect, pigOn, seed, type Given,
} from './pig.ts';
import { launchRealBrowser } from './real-browser.ts';
import { SPEECH } from './stand-ins.ts';

export { expect };

interface Options {
  given?: Given;
  features?: string;
  permissions?: string[];
  env?: Record<string, string>;
}

/** Reports each notification once it is shown. Asking the page instead would wake it up. */
const REPORT_CALLS = `{
  const { showNotification } = ServiceWorkerRegistration.prototype;
  ServiceWorkerRegistration.prototype.showNotification = async function (title, options) {
    await showNotification.call(this, title, options);
    reportCall({ body: options.body, at: Date.now() });
  };
}`;

/** The notifications on show, as the service worker lists them. */
export const expectMessages = (page: Page, bodies: string[]) => expect
  .poll(() => page.evaluate(async () => {
    const shown = await (await navigator.serviceWorker.ready).getNotifications();
    return shown.map(({ body }) => body);
  })).toEqual(bodies);

export const test = base.extend({
  // Playwright's own browser is not needed here; `launch` watches for faults itself.
  faults: [({}, use) => use([]), { auto: true }],

  /** Starts Chromium on the pig's page. Within a test, every launch has the same profile. */
  async launch({ site }, use, testInfo) {
    const launched = [];
    await use(async ({
      given, features, permissions, env,
    }: Options = {}) => {
      const browser = await launchRealBrowser({
        executablePath: findChromium(),
        args: [...BROWSER_FLAGS, ...features ? [`--enable-features=${features}`] : []],
        profile: testInfo.outputPath('profile'),
        env,
      });
      const { context } = browser;
      launched.push({ browser, faults: await watchFaults(context) });
      await context.addInitScript(SPEECH);
      const calls = [];
      if (permissions) {
        await context.grantPermissions(permissions);
        await context.exposeFunction('reportCall', (call) => calls.push(call));
        await context.addInitScript(`if (isSecureContext && location.host) ${REPORT_CALLS}`);
      }
      if (given) await seed(context, given);
      const [elsewhere] = context.pages();
      const address = `${site.url}/khryundel/${given?.pace === 'fast' ? '?pace=fast' : ''}`;

      /** A new tab, in front. `prepare` has its DevTools session before the game loads. */
      async function openTab(prepare?) {
        const page = await context.newPage();
        const devTools = await context.newCDPSession(page);
        await prepare?.(devTools);
        await page.goto(address);
        await page.evaluate('navigator.serviceWorker.ready.then(() => {})');
        const pig = pigOn(page);
        await expect(pig.body).toHaveAttribute('data-activity', /idle|eating/);
        return {
          page,
          pig,
          devTools,
          async hide() {
            await elsewhere.bringToFront();
            await expect.poll(() => page.evaluate(() => document.hidden)).toBe(true);
          },
        };
      }
      return {
        openTab,
        calls,
        quit: browser.quit,
        /** Waits until these are all the messages that have been sent, from any tab. */
        hasCalled: (...bodies: string[]) => expect
          .poll(() => calls.map(({ body }) => body), { timeout: 120_000 }).toEqual(bodies),
      };
    });
    for (const { browser } of launched) await browser.quit();
    expect(launched.flatMap(({ faults }) => faults)).toEqual([]);
  },
});
