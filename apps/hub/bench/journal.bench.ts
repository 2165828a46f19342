// Start-up that reads the journal of saves, beside start-up without it: medians, run in turns.
import { BROWSER_FLAGS, findChromium } from '@igroteka/dev-kit/browser';
import { test } from '@igroteka/dev-kit/fixtures';
import { spreadOf } from '@igroteka/dev-kit/latency';

const RUNS = 9;

/** Notes when the game reaches the page. An address with `?bare` gets no journal. */
function prepare() {
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function unlessBare(name, ...rest) {
    if (name === 'igroteka-journal' && window.location.search === '?bare') throw new Error('Off');
    return open.call(this, name, ...rest);
  };
  new MutationObserver(() => {
    if (document.querySelector('main')) window.shownAt ??= performance.now();
  }).observe(document, { childList: true, subtree: true });
}

test('start-up with the journal', async ({ playwright, site }) => {
  const times = { 'first visit': { '': [], '?bare': [] }, return: { '': [], '?bare': [] } };
  for (let run = 0; run < RUNS; run += 1) {
    for (const query of ['', '?bare']) {
      // A profile on disk: the usual test context keeps its databases in memory.
      const context = await playwright.chromium.launchPersistentContext('', {
        executablePath: findChromium(), args: BROWSER_FLAGS, serviceWorkers: 'block',
      });
      const [page] = context.pages();
      await page.addInitScript(prepare);
      for (const visit of Object.values(times)) {
        await page.goto(`${site.url}/minesweeper/${query}`);
        await page.getByRole('grid').waitFor();
        visit[query].push(await page.evaluate('shownAt'));
      }
      await context.close();
    }
  }
  for (const [name, visit] of Object.entries(times)) {
    const [ours, bare] = Object.values(visit).map((runs) => spreadOf(runs).median);
    console.log(`${name}: ${ours.toFixed(0)} ms (${(ours / bare).toFixed(2)}x that without the journal)`);
  }
});
