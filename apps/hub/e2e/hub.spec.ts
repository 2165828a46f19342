import { expectAccessible, SCREENS } from '@igroteka/dev-kit/checks';
import { expect } from '@igroteka/dev-kit/fixtures';
import { ROOT } from '@igroteka/dev-kit/games';
import { serve } from '@igroteka/dev-kit/server';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES, GEM_PUZZLE } from './testing/games.ts';
import { test } from './testing/host.ts';

test('the hub leads to each game and back, under any path', { tag: '@slow' }, async ({ page }) => {
  const server = await serve({ '/games/': join(ROOT, 'dist/site') });
  await page.goto(`${server.url}/games/`);
  for (const game of GAMES) {
    await page.getByRole('link', { name: game.name }).click();
    await expect(game.hero(page)).toBeVisible();
    await page.getByRole('button', { name: 'Меню', exact: true }).click();
    await page.getByRole('link', { name: 'Все игры' }).click();
  }
  await expect(page).toHaveURL(`${server.url}/games/`);
  await server.close();
});

test('a demo follows its options on a save of its own, and its snippet works elsewhere', { tag: '@slow' }, async ({ page, context, host }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/');
  await page.getByRole('link', { name: 'Игры для вашего сайта' }).click();
  const demo = page.getByRole('article', { name: GEM_PUZZLE.name });
  await demo.scrollIntoViewIfNeeded();
  await demo.getByLabel('Размер').selectOption('3');
  await expect(demo.locator('iframe').contentFrame().locator('[data-tile]')).toHaveCount(8);
  await demo.locator('iframe').contentFrame().getByLabel('Размер поля').selectOption('6');
  await expect(demo.getByLabel('Размер')).toHaveValue('6');
  await demo.getByLabel('Размер').selectOption('3');
  await expect(demo.locator('iframe').contentFrame().locator('[data-tile]')).toHaveCount(8);
  await demo.locator('iframe').contentFrame().getByLabel('Размер поля').selectOption('6');
  await expect(demo.getByRole('figure')).toContainText('size="6"');
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => !key.includes(':@demo')))).toEqual([]);
  await demo.getByLabel('Акцент', { exact: true }).selectOption('own');
  await demo.getByLabel('Акцент: свой цвет').fill('#0052cc');
  await page.getByRole('button', { name: 'Тёмная' }).click();
  const attributes = () => page.locator('igroteka-gem-puzzle').evaluate((node) => Object.fromEntries(
    node.getAttributeNames().filter((name) => !['save', 'style'].includes(name)).map((name) => [name, node.getAttribute(name)]),
  ));
  const shown = await attributes();
  expect(shown).toEqual({
    size: '6', lang: 'ru', theme: 'dark', sound: 'on', accent: '#0052cc',
  });
  await demo.getByRole('button', { name: 'Скопировать код' }).click();
  await expect(page.getByRole('alert')).toHaveText('Скопировано');
  const code = await page.evaluate(() => navigator.clipboard.readText());
  const textTop = async () => (await page.getByText('After').boundingBox()).y;
  for (const width of [300, 375, 900]) {
    await host.open(`<div style="width:${width}px">${code.replace(/<script.*/, '')}<p>After</p></div>`);
    const reserved = await textTop();
    await page.addScriptTag({ url: /src="(.*?)"/.exec(code)[1] });
    await expect(page.locator('iframe').contentFrame().locator('[data-tile]')).toHaveCount(35);
    expect(await textTop()).toBe(reserved);
  }
  expect(await attributes()).toEqual(shown);
});

test('the hub and its games keep one language, wherever it is chosen', { tag: '@slow' }, async ({ page, context }) => {
  const html = page.locator('html');
  await page.route('**/embed.js', (route) => route.abort());
  await page.goto('/?page=embed&lang=en');
  await expect(page.getByText('The example did not load')).toHaveCount(3);
  await page.goto('/');
  await expect(page.getByRole('heading', { name: 'Игротека' })).toBeVisible();
  await page.getByRole('button', { name: 'English' }).click();
  const game = await context.newPage();
  await game.goto('/minesweeper/');
  await game.getByRole('button', { name: 'Русский' }).click();
  await expect(html).toHaveAttribute('lang', 'ru');
  await page.getByRole('link', { name: GEM_PUZZLE.name }).click();
  await expect(page.getByRole('button', { name: 'Меню', exact: true })).toBeVisible();
  await page.goto(`/${GEM_PUZZLE.id}/`);
  await page.getByRole('button', { name: 'English' }).click();
  await page.goto('/');
  await page.getByRole('link', { name: 'Minesweeper' }).click();
  await page.goto('/minesweeper/');
  await expect(page.getByRole('button', { name: 'Menu', exact: true })).toBeVisible();
});

for (const [query, width] of [['', 1280], ['?page=embed&lang=en&theme=dark', 320]]) {
  test(`the hub is accessible, and fits ${width} px`, async ({ page }) => {
    // The games have their own checks.
    if (query) await page.route('**/embed.js', (route) => route.abort());
    await page.setViewportSize({ width, height: 800 });
    await page.goto(`/${query}`);
    await expect(page.locator('.game, .demo')).toHaveCount(3);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
    await expectAccessible(page);
  });
}

/** Not their titles, by which the puzzles link to each other. */
const OWN_WORDS = { minesweeper: 'ZiNi', 'gem-puzzle': 'balloon-town', khryundel: 'Покормить' };

for (const game of GAMES) {
  test(`${game.id} is a bundle of its own, with an empty body and no link to a hub`, async ({ page }) => {
    const dist = join(ROOT, 'apps', game.id, 'dist');
    expect(readFileSync(join(dist, 'index.html'), 'utf8')).toMatch(/default-src 'none'[^]*<body>\s*<\/body>/);
    const code = readdirSync(join(dist, 'assets')).map((file) => readFileSync(join(dist, 'assets', file), 'utf8')).join();
    expect(GAMES.filter(({ id }) => code.includes(OWN_WORDS[id]))).toEqual([game]);
    expect(readFileSync(join(dist, 'licenses.txt'), 'utf8')).toMatch(/howler[^]*lit-html/);
    await page.goto(`/${game.id}/`);
    await page.getByRole('button', { name: 'Меню', exact: true }).click();
    await expect(page.getByRole('dialog')).not.toContainText('Все игры');
  });

  test(`${game.id} does not shift while it loads on a phone`, { tag: '@slow' }, async ({ page }) => {
    await page.setViewportSize(SCREENS.phone);
    await page.goto(`/${game.id}/`);
    await expect(game.hero(page)).toBeVisible();
    const shifts = await page.evaluate(async () => {
      await new Promise((resolve) => { requestAnimationFrame(() => setTimeout(resolve)); });
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
    });
    expect(shifts).toBeLessThan(0.05);
  });

  test(`${game.id} keeps the player’s language, and names a bad parameter`, async ({ page }) => {
    await page.goto(`/${game.id}/?lang=ru&theme=<b>pink`);
    await expect(page.getByRole('alert')).toContainText('theme=«<b>pink»');
    await page.getByRole('button', { name: 'English' }).click();
    await page.reload();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
    await expect(page.getByRole('button', { name: 'Menu', exact: true })).toBeVisible();
  });
}
