import { BROWSER_FLAGS, findChromium } from '@igroteka/dev-kit/browser';
import { expect, test } from '@igroteka/dev-kit/fixtures';
import { APPS } from '@igroteka/dev-kit/games';
import { htmlPage, serve } from '@igroteka/dev-kit/server';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  addressOf, button, GAMES, GEM_PUZZLE, hasWon,
} from './testing/games.ts';

const LOSABLE_MS = 2000;

/** A browser of its own, whose profile outlives it. */
const launch = ({ chromium }, profile, options = {}) => chromium.launchPersistentContext(profile, {
  executablePath: findChromium(), args: BROWSER_FLAGS, serviceWorkers: 'block', ...options,
});

async function kill(context) {
  const client = await context.browser().newBrowserCDPSession();
  const { processInfo } = await client.send('SystemInfo.getProcessInfo');
  const closed = once(context, 'close');
  // Playwright gives the browser a process group, so its storage process dies in the same instant.
  process.kill(-processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
  await closed;
}

for (const game of GAMES) {
  test(`${game.id} loses at most two seconds when the browser is killed`, async ({ playwright, site }, { outputDir }) => {
    const killed = await launch(playwright, outputDir);
    const [page] = killed.pages();
    await page.goto(site.url + addressOf(game));
    // Chromium's first write to disk comes after five seconds, and its next a minute later.
    await page.waitForTimeout(game === GEM_PUZZLE ? 0 : 6000);
    await game.move(page);
    await game.hasMoved(page);
    await button(page, 'Звук').click();
    await page.waitForTimeout(LOSABLE_MS);
    await kill(killed);

    const restarted = await launch(playwright, outputDir);
    const [next] = restarted.pages();
    await next.goto(`${site.url}/${game.id}/`);
    await game.hasMoved(next);
    await expect(button(next, 'Звук')).toHaveAttribute('aria-pressed', 'false');
    await restarted.close();
  });
}

test('a browser killed in mid-play keeps the moves, and one killed in thought keeps the clock', async ({ playwright, site }, { outputDir }) => {
  const seconds = async (page) => (await page.getByRole('timer').innerText()).split(':').reduce((sum, part) => sum * 60 + Number(part), 0);
  const moves = async (page) => Number(await page.locator('.counter:nth-child(2) b').innerText());
  async function open() {
    const context = await launch(playwright, outputDir);
    const [page] = context.pages();
    await page.goto(`${site.url}/gem-puzzle/?board=1 2 10 12/8 14 3 15/6 0 7 9/11 5 13 4`);
    await expect(GEM_PUZZLE.hero(page)).toBeVisible();
    return { context, page };
  }

  const playing = await open();
  const madeAt = [];
  for (let move = 0; move < 41; move += 1) {
    await playing.page.keyboard.press(['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'][move % 4], { delay: 200 });
    madeAt.push(Date.now());
  }
  expect(await moves(playing.page)).toBe(41);
  const killedAt = Date.now();
  await kill(playing.context);

  const thinking = await open();
  const kept = await moves(thinking.page);
  expect(kept).toBeGreaterThanOrEqual(madeAt.filter((at) => at < killedAt - LOSABLE_MS).length);
  const thought = await seconds(thinking.page) + 5;
  await expect.poll(() => seconds(thinking.page), { timeout: 20_000 })
    .toBeGreaterThanOrEqual(thought + 2);
  await kill(thinking.context);

  const last = await open();
  expect(await seconds(last.page)).toBeGreaterThanOrEqual(thought);
  await last.context.close();
});

test('an open game blocks neither an upgrade nor a deletion of its databases', async ({ page, context }) => {
  await page.goto(addressOf(GEM_PUZZLE));
  await GEM_PUZZLE.move(page);
  await GEM_PUZZLE.finish(page);
  await hasWon(page);
  const other = await context.newPage();
  await other.goto('/blank');
  const outcomes = await other.evaluate(() => Promise.all(
    [indexedDB.open('igroteka', 2), indexedDB.deleteDatabase('igroteka-journal')]
      .map((request) => new Promise((resolve) => {
        request.onsuccess = ({ type }) => resolve(type);
        request.onblocked = request.onsuccess;
      })),
  ));
  expect(outcomes).toEqual(['success', 'success']);
});

test('a page back from the back-forward cache shows what was saved meanwhile', async ({ playwright }, { outputDir }) => {
  // The usual server forbids caching, and so keeps a page out of that cache too.
  const dist = join(APPS, 'gem-puzzle/dist');
  const site = await serve({ '/': dist, '/index.html': htmlPage(() => readFileSync(join(dist, 'index.html'), 'utf8')) });
  const context = await launch(playwright, outputDir, { ignoreDefaultArgs: ['--disable-back-forward-cache'] });
  const [page] = context.pages();
  // Firefox drops the storage events that a cached page missed.
  await page.addInitScript(() => window.addEventListener('storage', (event) => event.stopImmediatePropagation()));
  await page.goto(`${site.url}/index.html`);
  await expect(button(page, 'Звук')).toHaveAttribute('aria-pressed', 'true');
  await page.evaluate('window.wasCached = true');
  await page.goto(`${site.url}/index.html?again`);
  await button(page, 'Звук').click();
  await page.evaluate('history.back()');
  // Playwright loses track of a page that was restored from the cache.
  const client = await context.newCDPSession(page);
  const expression = 'window.wasCached && document.querySelector("[aria-label=Звук]").getAttribute("aria-pressed")';
  await expect.poll(async () => (await client.send('Runtime.evaluate', { expression })).result.value).toBe('false');
  await context.close();
  await site.close();
});
