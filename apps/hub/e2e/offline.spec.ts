import { recordSounds } from '@igroteka/dev-kit/checks';
import { expect, test } from '@igroteka/dev-kit/fixtures';
import { builtApps, serve } from '@igroteka/dev-kit/server';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  distOf, isCached, isNext, redeploy,
} from './testing/deploys.ts';
import {
  GAMES, GEM_PUZZLE, hasWon, KHRYUNDEL, MINESWEEPER, openMenuItem, queryOf,
} from './testing/games.ts';

const backupDialog = (page) => page.getByRole('dialog', { name: 'Резервная копия' });

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  const LAZY_WORK = {
    async [MINESWEEPER.id](page) {
      await page.getByRole('button', { name: 'Новая игра' }).click();
      await MINESWEEPER.move(page);
      await MINESWEEPER.hasMoved(page);
    },
    async [GEM_PUZZLE.id](page) {
      await page.getByRole('button', { name: 'Собрать' }).click();
      await hasWon(page);
      const pictures = readdirSync(join(distOf(GEM_PUZZLE), 'assets')).filter((name) => name.endsWith('.svg'));
      expect(pictures.length).toBeGreaterThan(4);
      await page.evaluate((names) => Promise.all(names.map((name) => fetch(`assets/${name}`))), pictures);
    },
    [KHRYUNDEL.id]: () => {},
  };

  const NOISE = {
    [MINESWEEPER.id]: (page) => page.locator('[data-cell="covered"]').first().click({ button: 'right' }),
    async [GEM_PUZZLE.id](page) {
      await page.getByRole('button', { name: 'Новая игра' }).first().click();
      for (const key of ['ArrowLeft', 'ArrowRight']) await page.keyboard.press(key);
    },
    [KHRYUNDEL.id]: (page) => page.getByRole('button', { name: /лампу/ }).click(),
  };

  for (const game of GAMES) {
    test(`${game.id} is installable, and plays with its server gone`, async ({ page }) => {
      const server = await serve({ '/any/where/': distOf(game) });
      const sounds = await recordSounds(page);
      await page.goto(`${server.url}/any/where/`);
      await isCached(page);
      const client = await page.context().newCDPSession(page);
      const { errors, data } = await client.send('Page.getAppManifest');
      expect([errors, JSON.parse(data).name]).toEqual([[], game.name]);
      const { installabilityErrors } = await client.send('Page.getInstallabilityErrors');
      expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
      const preview = await page.locator('[property="og:image"]').getAttribute('content');
      expect((await page.request.get(new URL(preview, page.url()).href)).ok()).toBe(true);
      await server.close();

      await page.goto(`${server.url}/any/where/${queryOf(game)}`);
      await game.move(page);
      await game.hasMoved(page);
      await LAZY_WORK[game.id](page);
      // A sound that a busy machine would play late is dropped, so go on making them.
      await expect(async () => {
        if ((await sounds()).length === 0) await NOISE[game.id](page);
        expect(await sounds()).not.toEqual([]);
      }).toPass();
      await openMenuItem(page, 'Резервная копия');
      await expect(backupDialog(page)).toBeVisible();
      await expect(page.getByRole('alert')).toHaveCount(0);
    });
  }

  test('a game at the root does not answer for its siblings', { tag: '@slow' }, async ({ page }) => {
    const server = await serve({ ...builtApps(), '/': distOf(MINESWEEPER) });
    await page.goto(server.url);
    await isCached(page);
    await page.goto(`${server.url}/gem-puzzle/`);
    await expect(GEM_PUZZLE.hero(page)).toBeVisible();
    await server.close();
  });

  test('a cache that the site has deleted is filled again by the next visit', { tag: '@slow' }, async ({ page }) => {
    const server = await serve({ '/': distOf(GEM_PUZZLE) });
    await page.goto(server.url);
    await isCached(page);
    await page.evaluate(async () => caches.delete((await caches.keys())[0]));
    await page.reload();
    await expect.poll(() => page.evaluate(async () => Boolean(await caches.match('./')))).toBe(true);
    await server.close();
    await page.reload();
    await expect(GEM_PUZZLE.hero(page)).toBeVisible();
  });

  test('a redeploy is offered, and breaks no open tab', { tag: '@slow' }, async ({ page, context }, { outputDir }) => {
    cpSync(distOf(MINESWEEPER), outputDir, { recursive: true });
    const server = await serve({ '/': outputDir });
    await page.goto(server.url + queryOf(MINESWEEPER));
    await isCached(page);
    await MINESWEEPER.move(page);
    const other = await context.newPage();
    await other.goto(server.url);

    redeploy(outputDir);
    await page.evaluate(async () => { await (await navigator.serviceWorker.ready).update(); });
    await expect(page.getByRole('alert')).toContainText('новая версия');
    expect(await isNext(page)).toBe(false);
    await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Обновить' }).click()]);
    await MINESWEEPER.hasMoved(page);

    await openMenuItem(other, 'Резервная копия');
    await expect(backupDialog(other)).toBeVisible();
    expect([await isNext(page), await isNext(other)]).toEqual([true, false]);
    await server.close();
  });
});
