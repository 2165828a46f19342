import { recordSounds } from '@igroteka/dev-kit/checks';
import { expect, test } from '@igroteka/dev-kit/fixtures';
import { APPS } from '@igroteka/dev-kit/games';
import { builtApps, serve } from '@igroteka/dev-kit/server';
import {
  cpSync, readdirSync, readFileSync, rmSync, writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import {
  GAMES, GEM_PUZZLE, hasWon, KHRYUNDEL, MINESWEEPER, openMenuItem, queryOf,
} from './testing/games.ts';

const distOf = ({ id }) => join(APPS, id, 'dist');
const isCached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const backupDialog = (page) => page.getByRole('dialog', { name: 'Резервная копия' });

/** Turns a copy of a build into its next version: every script gets a new name. */
function redeploy(folder) {
  const rename = (text) => text.replace(/(-[\w-]{8})\.js/g, '$1x.js').replace(/version:(["'`])/, 'version:$1next');
  for (const file of readdirSync(folder, { recursive: true }).filter((name) => /\.(js|html)$/.test(name))) {
    const text = readFileSync(join(folder, file), 'utf8');
    rmSync(join(folder, file));
    writeFileSync(join(folder, rename(file)), rename(text));
  }
}

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  const DEPTH = {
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
      await DEPTH[game.id](page);
      await expect.poll(sounds).not.toEqual([]);
      await openMenuItem(page, 'Резервная копия');
      await expect(backupDialog(page)).toBeVisible();
      await expect(page.getByRole('alert')).toHaveCount(0);
    });
  }

  test('a game at the root does not answer for its siblings', async ({ page }) => {
    const server = await serve({ ...builtApps(), '/': distOf(MINESWEEPER) });
    await page.goto(server.url);
    await isCached(page);
    await page.goto(`${server.url}/gem-puzzle/`);
    await expect(GEM_PUZZLE.hero(page)).toBeVisible();
    await server.close();
  });

  test('a cache that the site has deleted is filled again by the next visit', async ({ page }) => {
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

  test('a redeploy is offered, and breaks no open tab', async ({ page, context }, { outputDir }) => {
    cpSync(distOf(MINESWEEPER), outputDir, { recursive: true });
    const server = await serve({ '/': outputDir });
    const isNext = (tab) => tab.evaluate(() => /-[\w-]{8}x\.js$/.test(document.scripts[0].src));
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

test('a chunk that fails to load gives a message, and a retry that works', async ({ page }) => {
  await page.goto(`/minesweeper/${queryOf(MINESWEEPER)}`);
  await MINESWEEPER.move(page);
  await page.route('**/backup-dialog-*', (route) => route.abort());
  await openMenuItem(page, 'Резервная копия');
  await expect(page.getByRole('alert')).toContainText('Не удалось загрузить');
  await page.unrouteAll();
  const reloaded = page.waitForEvent('load').then(() => openMenuItem(page, 'Резервная копия'), () => {});
  await page.getByRole('button', { name: 'Повторить' }).click();
  await Promise.race([reloaded, backupDialog(page).waitFor()]);
  await expect(backupDialog(page)).toBeVisible();
  await MINESWEEPER.hasMoved(page);
});
