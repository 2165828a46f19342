import { expectAccessible } from '@igroteka/dev-kit/checks';
import { expect } from '@igroteka/dev-kit/fixtures';
import {
  button, GAMES, GEM_PUZZLE, MINESWEEPER,
} from './testing/games.ts';
import { frameOf, test } from './testing/host.ts';
import { pixelAt } from './testing/pixels.ts';

const YELLOW = 'rgb(255, 221, 0)';

test('an embed wears its host’s colours, follows a change and takes them off', async ({ page, host, embed }) => {
  await host.open(embed(GEM_PUZZLE, { ...GEM_PUZZLE.attributes, accent: '#FFDD00', background: '#002b36' }));
  const frame = frameOf(page);
  const element = page.locator('igroteka-gem-puzzle');
  const accentButton = frame.locator('.button.accent').first();
  await GEM_PUZZLE.move(frame);
  await expect(frame.locator('html')).toHaveCSS('background-color', 'rgb(0, 43, 54)');
  await expect(frame.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(accentButton).toHaveCSS('background-color', YELLOW);
  await expect(accentButton).toHaveCSS('color', 'rgb(0, 0, 0)');
  await element.evaluate((node) => node.removeAttribute('background'));
  await expect(frame.locator('html')).toHaveCSS('background-color', 'rgb(250, 246, 238)');
  await element.evaluate((node) => node.removeAttribute('accent'));
  await expect(accentButton).toHaveCSS('background-color', 'rgb(101, 68, 201)');
  expect(await host.heard('ready')).toHaveLength(1);
});

test('a transparent game shows its host’s page, and takes its text from it', async ({ page, host, embed }) => {
  await host.open(`<style>:root { color-scheme: dark } body { background: #402060; color: #fff }</style>
    ${embed(MINESWEEPER, { background: 'transparent' })}`);
  const html = frameOf(page).locator('html');
  await expect(MINESWEEPER.hero(frameOf(page))).toBeVisible();
  await expect(html).toHaveAttribute('data-theme', 'dark');
  expect(await pixelAt(page, 10, 10)).toEqual([0x40, 0x20, 0x60]);
  await page.evaluate(() => Object.assign(document.body.style, { background: '#ffeedd', color: '#000' }));
  await expect(html).toHaveAttribute('data-theme', 'light');
  expect(await pixelAt(page, 10, 10)).toEqual([0xff, 0xee, 0xdd]);
});

test('a bad colour or set of controls is named, and the brand’s code loads only for a colour', async ({ page }) => {
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.goto('/minesweeper/?controls=few');
  await expect(page.getByRole('alert')).toHaveText([/controls=«few».*full, minimal/]);
  expect(scripts.filter((url) => url.includes('brand'))).toEqual([]);
  await page.goto('/minesweeper/?accent=pinkish&background=fff');
  await expect(page.getByRole('alert')).toHaveText([/accent=«pinkish».*#rrggbb/]);
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
});

for (const game of GAMES) {
  test(`${game.id} stays readable in awkward colours`, { tag: '@slow' }, async ({ page }) => {
    for (const colours of ['accent=ffdd00', 'accent=000022&theme=dark', 'background=777777&accent=808080', 'background=e00000']) {
      await page.goto(`/${game.id}/?${colours}`);
      await expect(game.hero(page)).toBeVisible();
      await expectAccessible(page);
      await button(page, 'Меню').click();
      await expectAccessible(page);
    }
  });
}
