import { expectAccessible } from '@igroteka/dev-kit/checks';
import { expect } from '@igroteka/dev-kit/fixtures';
import { holdScripts, scriptWith } from '@igroteka/dev-kit/network';
import { APPS } from '@igroteka/dev-kit/games';
import { join } from 'node:path';
import {
  button, GAMES, GEM_PUZZLE, hasWon, KHRYUNDEL, MINESWEEPER,
} from './testing/games.ts';
import { frameOf, test } from './testing/host.ts';
import { pixelAt } from './testing/pixels.ts';

const YELLOW = 'rgb(255, 221, 0)';
const BRAND_CODE = 'replaceSync';

test('an embed wears its host’s colours, follows a change and takes them off', { tag: '@slow' }, async ({ page, host, embed }) => {
  await host.open(embed(GEM_PUZZLE, { ...GEM_PUZZLE.attributes, accent: '#FFDD00', background: '#002b36' }));
  const frame = frameOf(page);
  const element = page.locator('igroteka-gem-puzzle');
  const accentButton = frame.locator('.button.accent').first();
  await GEM_PUZZLE.move(frame);
  await GEM_PUZZLE.finish(frame);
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

test('a transparent game shows its host’s page, and takes its text from it', { tag: '@slow' }, async ({ page, host, embed }) => {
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

test('our own colours never flash on the host’s page, and a slow game still shows its sign', { tag: '@slow' }, async ({ page, host, embed }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  const { requested } = await holdScripts(page, scriptWith(BRAND_CODE));
  await host.open(`<style>body { background: #402060 }</style>${embed(MINESWEEPER, { background: 'transparent' })}`);
  await requested;
  expect(await pixelAt(page, 10, 10)).toEqual([0x40, 0x20, 0x60]);
  await page.clock.runFor(2000);
  await expect(page.locator('iframe')).toHaveCSS('opacity', '1');
  await expect(frameOf(page).getByText('Загрузка…')).toBeVisible();
});

test('a bad colour or set of controls is named, and the brand’s code loads only for a colour', { tag: '@slow' }, async ({ page }) => {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text().catch(() => '')));
  const hasBrandCode = async () => (await Promise.all(scripts)).join().includes(BRAND_CODE);
  await page.goto('/minesweeper/?controls=few', { waitUntil: 'networkidle' });
  await expect(page.getByRole('alert')).toHaveText([/controls=«few».*full, minimal/]);
  expect(await hasBrandCode()).toBe(false);
  await page.goto('/minesweeper/?accent=pinkish&background=fff');
  await expect(page.getByRole('alert')).toHaveText([/accent=«pinkish».*#rrggbb/]);
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  expect(await hasBrandCode()).toBe(true);
});

for (const game of GAMES) {
  test(`${game.id} stays readable in awkward colours`, { tag: '@slow' }, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    for (const colours of ['accent=ffdd00', 'accent=000022&theme=dark', 'background=777777&accent=808080', 'background=e00000']) {
      await page.goto(`/${game.id}/?${colours}`);
      await expect(game.hero(page)).toBeVisible();
      await expectAccessible(page);
      await button(page, 'Меню').click();
      await expectAccessible(page);
    }
  });
}

const controlsOf = (view) => view.locator('button, select, input, a').filter({ visible: true });

for (const game of GAMES) {
  test(`${game.id} plays with at most three controls, in the height reserved for it`, { tag: '@slow' }, async ({ page, host, embed }) => {
    await host.open(`<div style="width: 280px">${embed(game, { ...game.attributes, controls: 'minimal' })}</div>`);
    const frame = frameOf(page);
    async function expectMinimal() {
      await expect(game.hero(frame)).toBeVisible();
      // The two answers to his question about the microphone are no standing controls.
      const others = controlsOf(frame).and(frame.locator(':not([role="gridcell"] *, [data-activity], .scene *, .consent *)'));
      expect(await others.count()).toBeLessThanOrEqual(3);
      expect((await page.locator('iframe').boundingBox()).height).toBe(460);
    }
    await expectMinimal();
    if (game === KHRYUNDEL) {
      await expect(frame.getByRole('meter')).toHaveCount(3);
      await button(frame, 'Поговорить').click();
      await expect(frame.getByRole('textbox')).toBeVisible();
      await expectMinimal();
      await button(frame, 'Закончить').click();
      await button(frame, 'Покормить').click();
    } else {
      await expect(frame.getByRole('timer')).toBeVisible();
      await game.move(frame);
      await button(frame, 'Новая игра').click();
      await expectMinimal();
      await button(frame, 'Вернуть партию').click();
      await game.finish(frame);
      await hasWon(frame);
    }
    await expectMinimal();
  });
}

test.describe('picture-src', () => {
  const PHOTO = join(APPS, 'minesweeper/dist/preview.png');
  const pictured = (page) => frameOf(page).locator('.pictured');
  const goal = (page) => frameOf(page).locator('.preview img[src^="blob:"]');

  test('shows the host’s picture, fetched with its cookies, and leaves the player’s photo', async ({ page, host, embed }) => {
    await page.route(`${host.url}/members/cat.png`, async (route) => {
      const isMember = (await route.request().allHeaders()).cookie === 'member=1';
      await route.fulfill(isMember ? { path: PHOTO } : { status: 403 });
    });
    await host.open(`<script>document.cookie = 'member=1'</script>${embed(GEM_PUZZLE)}`);
    const frame = frameOf(page);
    const element = page.locator('igroteka-gem-puzzle');
    const bytesShown = () => goal(page).evaluate(async (image) => {
      await image.decode();
      const canvas = new OffscreenCanvas(4, 4).getContext('2d');
      canvas.drawImage(image, 0, 0, 4, 4);
      return canvas.getImageData(0, 0, 4, 4).data.join();
    });
    await button(frame, 'Картинка').click();
    await expect(pictured(page)).toHaveCount(1);
    await button(frame, 'Картинка').click();
    await frame.getByLabel('Своё фото').and(frame.locator('input')).setInputFiles(join(APPS, 'khryundel/dist/preview.png'));
    await button(frame.getByRole('dialog', { name: 'Выберите квадрат' }), 'Готово').click();
    const own = await bytesShown();

    await element.evaluate((node) => node.setAttribute('picture-src', '/members/cat.png'));
    await expect(frame.locator('.preview')).toContainText('Картинка с этого сайта');
    await expect(pictured(page)).toHaveCount(1);
    expect(await bytesShown()).not.toBe(own);

    await element.evaluate((node) => node.removeAttribute('picture-src'));
    await expect.poll(bytesShown).toBe(own);
  });

  test('numbers just the tiles of a logo that show nothing', { tag: '@slow' }, async ({ page, host, embed }) => {
    const body = `<svg xmlns="http://www.w3.org/2000/svg" width="300" height="300">
      <circle cx="150" cy="150" r="40" fill="red"/><circle cx="50" cy="50" r="40" fill="blue"/></svg>`;
    await page.route(`${host.url}/logo.svg`, (route) => route.fulfill({ body, contentType: 'image/svg+xml' }));
    await host.open(embed(GEM_PUZZLE, { 'picture-src': '/logo.svg', board: '1 2 3/4 5 6/7 0 8' }));
    await expect(frameOf(page).locator('.pictured [data-tile] b').filter({ visible: true }))
      .toHaveText(['2', '3', '4', '6', '7', '8']);
  });

  test('gives a notice and numbers for a missing file, or one that is no picture', { tag: '@slow' }, async ({ page, host, embed }) => {
    await page.route('**/missing.png', (route) => route.fulfill({ status: 404 }));
    for (const [address, cause] of [['missing.png', 'не загрузилась'], ['/', 'не картинка']]) {
      await host.open(embed(GEM_PUZZLE, { 'picture-src': address, picture: 'reef' }));
      await expect(frameOf(page).getByRole('alert')).toContainText(cause);
      await expect(pictured(page)).toHaveCount(0);
    }
  });

  test('the hub tries out a photo, and names its file in the snippet', { tag: '@slow' }, async ({ page }) => {
    await page.goto('/?page=embed');
    const demo = page.getByRole('article', { name: GEM_PUZZLE.name });
    await demo.scrollIntoViewIfNeeded();
    await demo.getByLabel('Своя фотография').setInputFiles(PHOTO);
    await expect(demo.locator('iframe').contentFrame().locator('.pictured')).toHaveCount(1);
    await expect(demo.getByRole('figure')).toContainText('picture-src="preview.png"');
  });
});
