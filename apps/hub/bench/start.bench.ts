// A first visit on a slow phone, from the navigation until the board or the pig is painted. The
// site is served by the `igroteka` command, and the baseline in the same run is a bare board.
import { SCREENS } from '@igroteka/dev-kit/checks';
import { allGames, ROOT } from '@igroteka/dev-kit/games';
import { slowCpu, spreadOf } from '@igroteka/dev-kit/latency';
import { expect, test } from '@playwright/test';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { answers, freePort, start } from '../e2e/testing/commands.ts';

const RUNS = 5;
const CPU_SLOWDOWN = 4;
const NETWORK = {
  offline: false, latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000,
};
const MAX_RATIOS = { minesweeper: 3, 'gem-puzzle': 3, khryundel: 4 };
const BARE_BOARD = 'bare-board.html';

/** Runs in the page. It notes when the board appears, and when the frame that shows it is done. */
function watchFirstPaint() {
  window.firstPaint = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector('[data-cell], [data-tile], [data-activity]')) return;
      observer.disconnect();
      const insertedAt = performance.now();
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve({ insertedAt, paintedAt: performance.now() });
        port2.postMessage(0);
      });
    }).observe(document, { childList: true, subtree: true });
  });
}

/** The longest run of requests in which each began after the one before it had been answered. */
const chainDepth = (requests, after = -1) => Math.max(0, ...requests
  .filter(({ startTime }) => startTime > after)
  .map(({ responseEnd }) => 1 + chainDepth(requests, responseEnd)));

async function firstVisit(browser, url) {
  const context = await browser.newContext({
    viewport: SCREENS.phone, isMobile: true, hasTouch: true, serviceWorkers: 'block',
  });
  const page = await context.newPage();
  await page.addInitScript(watchFirstPaint);
  const client = await context.newCDPSession(page);
  await client.send('Network.enable');
  await client.send('Network.emulateNetworkConditions', NETWORK);
  await slowCpu(page, CPU_SLOWDOWN);
  await page.goto(url, { waitUntil: 'commit' });
  const { insertedAt, paintedAt } = await page.evaluate(() => window.firstPaint);
  const entries = await page.evaluate(() => performance.getEntriesByType('resource').map((entry) => entry.toJSON()));
  const pageBytes = await page.evaluate(() => performance.getEntriesByType('navigation')[0].encodedBodySize);
  await context.close();
  const needed = entries.filter(({ name, responseEnd }) => /\.(js|css)$/.test(name) && responseEnd < insertedAt);
  return {
    ms: paintedAt,
    depth: 1 + chainDepth(needed),
    kb: needed.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, pageBytes) / 1000,
  };
}

for (const { id } of allGames()) {
  test(`${id}: a first visit on a slow phone`, async ({ browser }, { outputDir }) => {
    // A copy of the package, since the command serves only the site beside it.
    cpSync(join(ROOT, 'dist'), join(outputDir, 'dist'), { recursive: true });
    cpSync(join(ROOT, 'package.json'), join(outputDir, 'package.json'));
    cpSync(join(import.meta.dirname, BARE_BOARD), join(outputDir, 'dist/site', BARE_BOARD));
    const port = await freePort();
    const url = `http://127.0.0.1:${port}/`;
    const server = start(outputDir, process.execPath, 'dist/cli.js', '--port', String(port));
    const [bare, visits] = [[], []];
    try {
      await expect.poll(() => answers(url)).toBe(true);
      for (let run = 0; run < RUNS; run += 1) {
        bare.push(await firstVisit(browser, url + BARE_BOARD));
        visits.push(await firstVisit(browser, `${url}${id}/`));
      }
    } finally {
      server.stop();
    }
    const [ms, bareMs] = [visits, bare].map((runs) => spreadOf(runs.map((run) => run.ms)).median);
    const { depth, kb } = visits[0];
    const inBundle = readdirSync(join(ROOT, 'dist/site', id), { recursive: true })
      .filter((file) => file.endsWith('.js')).length;
    console.log(`${id}: painted in ${ms.toFixed(0)} ms (${(ms / bareMs).toFixed(2)}x a bare board's ${bareMs.toFixed(0)}, target ${MAX_RATIOS[id]}x)`);
    console.log(`${id}: ${depth} requests in a row; ${kb.toFixed(1)} kB; ${inBundle} scripts in the bundle`);
    expect(ms / bareMs).toBeLessThanOrEqual(MAX_RATIOS[id]);
  });
}
