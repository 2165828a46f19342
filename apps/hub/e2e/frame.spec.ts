// The frame that both puzzles share, in any window and at any size of type.
import { expectUsableIn, someWindows, WINDOWS } from '@igroteka/dev-kit/any-window';
import { expect, test } from '@igroteka/dev-kit/fixtures';
import {
  addressOf, button, hasWon, PUZZLES,
} from './testing/games.ts';
import { arrive, PLAYERS } from './testing/players.ts';

const PHONE = { width: 390, height: 664 };
const SHARED = ['Рекорды', 'Меню', 'Пауза', 'Новая игра'];

const boardBox = (page) => page.getByRole('grid').boundingBox();
const sheet = (page) => page.locator('.result');

test('the same control is in the same place in both puzzles', { tag: '@slow' }, async ({ page }) => {
  const places = [];
  await page.setViewportSize(PHONE);
  for (const player of PLAYERS) {
    await arrive(page, player, '');
    const boxes = await Promise.all(SHARED.map((name) => button(page, name).boundingBox()));
    places.push(boxes.map(({ x, y }) => [x, y].map(Math.round)));
    expect((await page.locator('.stage').boundingBox()).height).toBeGreaterThan(PHONE.height / 2);
  }
  expect(places[0]).toEqual(places[1]);
});

test.describe('in a Russian browser', () => {
  test.use({ locale: 'ru-RU' });

  test('only the menu offers English, and it has seven entries', { tag: '@slow' }, async ({ page }) => {
    await arrive(page, PLAYERS[0]);
    await expect(button(page, 'EN: English')).toHaveCount(0);
    await button(page, 'Меню').click();
    await expect(page.locator('.menu > button')).toHaveCount(7);
    await button(page, 'EN: English').click();
    await page.keyboard.press('Escape');
    await expect(button(page, 'RU: Русский')).toBeVisible();
  });
});

for (const player of PLAYERS) {
  for (const lang of ['ru', 'en']) {
    test(`${player.id}, ${lang}: the first screen can be used in every window`, { tag: '@slow' }, async ({ page }) => {
      await arrive(page, player, `?lang=${lang}`);
      await expectUsableIn(page, WINDOWS);
    });
  }

  test(`${player.id}: a hint and a replaced game move no board, in any window`, { tag: '@slow' }, async ({ page }) => {
    await arrive(page, player, '');
    for (const size of [PHONE, ...someWindows(player.id, 6)]) {
      await page.setViewportSize(size);
      await page.waitForTimeout(100);
      const before = await boardBox(page);
      const expectStill = () => expect.poll(async () => {
        await page.evaluate('scrollTo(0, 0)');
        return boardBox(page);
      }, `${size.width}x${size.height}`).toEqual(before);
      await player.begin(page);
      await page.keyboard.press('h');
      await expect(page.locator('.with-card')).toBeVisible();
      await expectStill();
      await page.keyboard.press('F2');
      await expect(button(page, 'Вернуть партию')).toBeVisible();
      await expectStill();
    }
  });

  test(`${player.id}: a win has its moment, and then a sheet that leaves the board whole`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await arrive(page, player);
    await player.begin(page);
    await player.win(page);
    await expect(sheet(page)).toContainText('Первая победа на этом уровне!');
    await expect(button(page, 'Подсказка')).toHaveCount(0);
    await expect(page.getByRole('grid')).toBeInViewport({ ratio: 0.99 });
    const board = await boardBox(page);
    expect(board.y + board.height).toBeLessThan((await sheet(page).boundingBox()).y);
    await button(page, 'Меню').click();
    await expect(page.getByRole('dialog').getByRole('button', { name: /^(Задача дня|Школа)/ })).toHaveCount(2);
  });
}

for (const game of PUZZLES) {
  test(`${game.id}: the next game need not wait for a win's moment`, { tag: '@slow' }, async ({ page }) => {
    await page.goto(addressOf(game));
    await game.move(page);
    // Every animation stands still, so the moment never ends.
    await (await page.context().newCDPSession(page)).send('Animation.setPlaybackRate', { playbackRate: 0 });
    await game.finish(page);
    await expect(button(page, 'Подсказка')).toBeDisabled();
    await expect(sheet(page)).toHaveCount(0);
    await button(page, 'Новая игра').click();
    await expect(button(page, 'Подсказка')).toBeEnabled();
  });

  test(`${game.id}: it is played to its end at 180x250, and with type at 200%`, { tag: '@slow' }, async ({ page }) => {
    await page.setViewportSize(WINDOWS[0]);
    await page.goto(addressOf(game));
    await game.move(page);
    await game.finish(page);
    await hasWon(page);
    await (await page.context().newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    await page.setViewportSize(PHONE);
    await page.reload();
    await expect(page.locator('body')).toHaveCSS('font-size', '32px');
    const windows = [PHONE, { width: 844, height: 500 }, { width: 1280, height: 800 }];
    await expectUsableIn(page, windows);
    await button(page, 'Новая игра').click();
    await expectUsableIn(page, windows);
  });
}
