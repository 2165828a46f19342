import { expect } from '@igroteka/dev-kit/fixtures';
import { ROOT } from '@igroteka/dev-kit/games';
import { htmlPage, serve } from '@igroteka/dev-kit/server';
import { cpSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import {
  distOf, isCached, isNext, redeploy,
} from './testing/deploys.ts';
import {
  GAMES, GEM_PUZZLE, MINESWEEPER, queryOf,
} from './testing/games.ts';
import { frameOf, snippet, test as base } from './testing/host.ts';
import { FOLDER_RULES, staticHost } from './testing/static-hosts.ts';

const releaseOne = (name) => readFileSync(join(import.meta.dirname, `release-1/${name}.txt`), 'utf8');
const script = (code) => (_, response) => response.writeHead(200, { 'content-type': 'text/javascript' }).end(code);

const test = base.extend({
  /** A site with the sliding puzzle in `/game/`, and an article that embeds it. */
  async own({}, use, { outputDir }) {
    cpSync(distOf(GEM_PUZZLE), join(outputDir, 'game'), { recursive: true });
    const own = { folder: join(outputDir, 'game'), rule: () => undefined };
    const files = staticHost(outputDir, (request) => own.rule(request));
    const server = await serve({
      '/': (request, response) => (own.instead?.(request) ?? files)(request, response),
      '/article': htmlPage(() => snippet('/game/', GEM_PUZZLE)),
    });
    await use(Object.assign(own, server));
    await server.close();
  },
});

async function playsEmbedded(page) {
  await page.locator('iframe').waitFor();
  await expect(frameOf(page).locator('html')).toHaveAttribute('data-embedded');
  await GEM_PUZZLE.move(frameOf(page));
  await GEM_PUZZLE.hasMoved(frameOf(page));
}

for (const [kind, rule] of Object.entries(FOLDER_RULES)) {
  test(`an embed plays where the host ${kind}`, { tag: '@slow' }, async ({ page, own }) => {
    own.rule = rule;
    await page.goto(`${own.url}/article`);
    await playsEmbedded(page);
  });
}

test('the loaders of two games work as modules, each from its own folder', { tag: '@slow' }, async ({ page, host, embed }) => {
  await host.open([GEM_PUZZLE, MINESWEEPER].map((game) => embed(game).replace('<script', '<script type="module"')).join(''));
  await expect(GEM_PUZZLE.hero(frameOf(page, 0))).toBeVisible();
  await page.locator('igroteka-minesweeper').scrollIntoViewIfNeeded();
  await expect(MINESWEEPER.hero(frameOf(page, 1))).toBeVisible();
});

test('the loader of release 1 drives today’s game', async ({ page, host, own }) => {
  own.instead = ({ url }) => (url.endsWith('/embed.js') ? script(releaseOne('embed.js')) : undefined);
  await host.open(snippet(`${own.url}/game/`, GEM_PUZZLE));
  await playsEmbedded(page);
  await GEM_PUZZLE.finish(frameOf(page));
  await expect.poll(() => host.heard('end')).toMatchObject([{ won: true, moves: 2 }]);
  await page.locator('igroteka-gem-puzzle').evaluate((game) => game.setAttribute('lang', 'en'));
  await expect(frameOf(page).locator('html')).toHaveAttribute('lang', 'en');
  await expect(page.locator('iframe')).toHaveAttribute('style', /height: \d+px/);
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  const settled = (page) => page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration('/game/');
    return Boolean(registration?.active?.state === 'activated' && !registration.installing && !registration.waiting);
  });
  const cacheNames = (page) => page.evaluate(() => caches.keys());

  for (const [kind, rule] of Object.entries(FOLDER_RULES).slice(0, 3)) {
    test(`a second visit, and one offline, work where the host ${kind}`, { tag: '@slow' }, async ({ page, own }) => {
      own.rule = rule;
      await page.goto(`${own.url}/game/index.html`);
      await isCached(page);
      await page.goto(`${own.url}/game/`);
      await expect(GEM_PUZZLE.hero(page)).toBeVisible();
      await own.close();
      await page.goto(`${own.url}/game/index.html`);
      await expect(GEM_PUZZLE.hero(page)).toBeVisible();
    });
  }

  const isLazyScript = (path) => /\/assets\/.*\.js$/.test(path)
    && !readFileSync(join(distOf(GEM_PUZZLE), 'index.html'), 'utf8').includes(basename(path));

  const IMPOSTORS = {
    'a maintenance page for the game': (path) => /\/(index\.html)?$/.test(path),
    'its single-page fallback for a chunk': isLazyScript,
    'its single-page fallback for a picture': (path) => path.endsWith('icon-192.png'),
  };

  for (const [kind, isReplaced] of Object.entries(IMPOSTORS)) {
    test(`nothing is kept while the host answers with ${kind}`, { tag: '@slow' }, async ({ page, own }) => {
      const impostor = { page: '<h1>Back soon</h1>', headers: { 'cache-control': 'max-age=31536000, immutable' } };
      let hits = 0;
      own.rule = ({ path, query }) => {
        if (query || !isReplaced(path)) return undefined;
        hits += 1;
        return impostor;
      };
      await page.goto(`${own.url}/game/?first`);
      const outcome = await page.evaluate(async () => {
        const { installing: worker } = await navigator.serviceWorker.register('sw.js');
        while (worker?.state === 'installing') await new Promise((resolve) => { worker.onstatechange = resolve; });
        return worker?.state ?? 'redundant';
      });
      expect([outcome, await cacheNames(page)]).toEqual(['redundant', []]);
      expect(hits).toBeGreaterThan(0);

      own.rule = () => undefined;
      await page.goto(`${own.url}/game/?second`);
      await isCached(page);
      await own.close();
      await page.goto(`${own.url}/game/`);
      await expect(GEM_PUZZLE.hero(page)).toBeVisible();
    });
  }

  test('a game embedded on its own site is new at the next load, and then offline too', { tag: '@slow' }, async ({ page, own }) => {
    await page.goto(`${own.url}/game/`);
    await isCached(page);
    redeploy(own.folder);
    await page.goto(`${own.url}/article`);
    await playsEmbedded(page);
    expect(await isNext(frameOf(page))).toBe(true);

    await page.evaluate(async () => { await (await navigator.serviceWorker.getRegistration('/game/')).update(); });
    await expect.poll(() => settled(page)).toBe(true);
    await own.close();
    await page.goto(`${own.url}/game/`);
    expect(await isNext(page)).toBe(true);
  });

  test('the worker of release 1 hands over, even one that kept a redirect', { tag: '@slow' }, async ({ page, own }) => {
    own.instead = ({ url }) => {
      if (url === '/game/') return (_, response) => response.writeHead(302, { location: 'index.html' }).end();
      if (url.endsWith('.js')) return script(url.endsWith('/sw.js') ? releaseOne('sw.js') : '');
      return htmlPage(() => '<script>navigator.serviceWorker.register("sw.js")</script>');
    };
    await page.goto(`${own.url}/game/`);
    await isCached(page);
    await expect(page.goto(`${own.url}/game/`)).rejects.toThrow('ERR_FAILED');

    own.instead = undefined;
    await expect(async () => {
      await page.goto(`${own.url}/article`);
      await page.evaluate(async () => { await (await navigator.serviceWorker.getRegistration('/game/')).update(); });
      await expect.poll(() => settled(page)).toBe(true);
    }).toPass();
    await own.close();
    await page.goto(`${own.url}/game/`);
    await expect(GEM_PUZZLE.hero(page)).toBeVisible();
  });

  test('the hub is installable, and after one visit to it every game plays offline', { tag: '@slow' }, async ({ page }) => {
    const server = await serve({ '/games/': join(ROOT, 'dist/site') });
    const home = `${server.url}/games/`;
    await page.goto(home);
    await expect.poll(() => page.evaluate(async () => (
      (await navigator.serviceWorker.getRegistrations()).filter(({ active }) => active).length
    ))).toBe(GAMES.length + 1);
    const { errors, data } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
    expect([errors, JSON.parse(data)]).toMatchObject([[], { name: 'Игротека', scope: './' }]);
    await server.close();

    for (const game of GAMES) {
      await page.goto(home);
      await expect(page.locator(`[data-game="${game.id}"] img`)).not.toHaveJSProperty('naturalWidth', 0);
      await page.getByRole('link', { name: game.name }).click();
      await expect(game.hero(page)).toBeVisible();
      await page.goto(`${home}${game.id}/${queryOf(game)}`);
      await game.move(page);
      await game.hasMoved(page);
      // The pig's notifications go through this worker, so it must not be the hub's.
      expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(`${home}${game.id}/`);
    }
  });

  test('a visit to the hub brings a redeploy to the hub and to every game', { tag: '@slow' }, async ({ page }, { outputDir }) => {
    cpSync(join(ROOT, 'dist/site'), outputDir, { recursive: true, filter: (name) => !/\.(br|gz)$/.test(name) });
    const server = await serve({ '/': outputDir });
    /** A worker marks its version's cache once it has taken over. */
    const activeCaches = () => page.evaluate(async () => {
      const names = await caches.keys();
      const marks = await Promise.all(names.map((cacheName) => caches.match(`${cacheName.split(' ')[1]}active`, { cacheName })));
      return names.filter((_, index) => marks[index]).map((name) => name.includes(' next'));
    });
    await page.goto(server.url);
    await expect.poll(activeCaches).toEqual(Array(GAMES.length + 1).fill(false));
    redeploy(outputDir);
    await page.reload();
    await expect.poll(activeCaches).toEqual(Array(GAMES.length + 1).fill(true));
    await server.close();

    await page.reload();
    expect(await isNext(page)).toBe(true);
    for (const game of GAMES) {
      await page.goto(`${server.url}/${game.id}/`);
      await expect(game.hero(page)).toBeVisible();
      expect(await isNext(page)).toBe(true);
    }
  });
});
