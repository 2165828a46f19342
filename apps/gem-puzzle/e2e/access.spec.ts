import { expectAccessible, expectOnScreen, SCREENS } from '@igroteka/dev-kit/checks';
import { expect, test } from '@igroteka/dev-kit/fixtures';
import { countFrames } from '@igroteka/dev-kit/latency';
import { apart, sampleScreen } from './testing/photos.ts';
import {
  button, cheer, choose, dialog, EXAMPLE, expectBoard, hinted, MIXED, NEARLY, open, press, replay,
  SHORTEST, tile, tilesOf,
} from './testing/puzzle.ts';

const FIRST_SCREEN = ['Новая игра', 'Рекорды', 'Подсказка', 'Собрать', 'Картинка', 'Отменить', 'Пауза', 'Звук', 'Меню'];
const focused = (page) => page.locator(':focus');

async function tabTo(page, name) {
  for (let stop = 0; stop < 25; stop += 1) {
    await page.keyboard.press('Tab');
    if (await page.getByRole('button', { name }).and(focused(page)).count()) return;
  }
  throw new Error(`Tab never reaches ${name}`);
}

test('the first screen passes axe, and keeps every control in view from 320 px to a desktop', async ({ page }) => {
  await open(page, { board: MIXED, picture: 'space' });
  await expectAccessible(page);
  // A window of 1280 by 800 at 200% zoom is 640 by 400.
  const more = [{ width: 640, height: 400 }, { width: 568, height: 320 }];
  for (const screen of [...Object.values(SCREENS), ...more]) {
    await page.setViewportSize(screen);
    await expectOnScreen(page);
    await Promise.all(FIRST_SCREEN.map((name) => expect(button(page, name))
      .toBeInViewport({ ratio: 0.99 })));
    await expect(page.getByRole('grid')).toBeInViewport({ ratio: 0.99 });
  }
});

test('a game is played by keyboard alone: the board is one tab stop, and dialogs give focus back', { tag: '@slow' }, async ({ page }) => {
  await open(page, { board: EXAMPLE });
  await tabTo(page, /^Пусто/);
  await page.keyboard.press('Tab');
  await expect(focused(page)).toContainText('Задача дня');
  await page.keyboard.press('Shift+Tab');

  for (const key of ['Shift+ArrowLeft', 'Shift+ArrowLeft']) await page.keyboard.press(key);
  await expect(focused(page)).toHaveAccessibleName('8, ряд 1, столбец 1');
  await expectBoard(page, EXAMPLE);
  await page.keyboard.press('Enter');
  await press(page, SHORTEST.slice(2));
  await expect(cheer(page)).toBeVisible();
  await expect(button(page, 'Разбор партии')).toBeVisible();

  await tabTo(page, 'Рекорды');
  await page.keyboard.press('Enter');
  await expect(dialog(page, 'Рекорды')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Рекорды')).toBeFocused();
});

test('the keyboard alone goes from a win to its review and a drill, and on to a hint, «Научи меня» and «Собрать»', { tag: '@slow' }, async ({ page }) => {
  async function use(name) {
    await expect(page.getByRole('button', { name }).first()).toBeVisible();
    await tabTo(page, name);
    await page.keyboard.press('Enter');
  }
  await open(page, { board: '1 2 3/4 5 6/0 7 8' });
  await press(page, 'DUDUDULL');
  for (const name of ['Разбор партии', 'Этапы', /^Конец столбца/]) await use(name);
  await expect(page.locator('.lesson')).toBeVisible();
  await press(page, 'L');
  for (const name of ['К разбору', 'Закрыть разбор', 'Новая игра', 'Подсказка', 'Научи меня', 'Закончить обучение', 'Собрать']) await use(name);
  await expect(cheer(page)).toBeVisible();
});

test('a game is played from the accessibility tree alone, and each move is announced', { tag: '@slow' }, async ({ page }) => {
  await open(page, { board: EXAMPLE });
  const grid = page.getByRole('grid', { name: 'Поле 3 × 3' });
  const read = async () => [...(await grid.ariaSnapshot()).matchAll(/button "(\S+), ряд \d, столбец \d"/g)]
    .map(([, name]) => Number(name) || 0);
  expect(await read()).toEqual(tilesOf(EXAMPLE));
  for (const move of SHORTEST) {
    const board = await read();
    const number = board[replay(board, move).indexOf(0)];
    await grid.getByRole('button', { name: new RegExp(`^${number},`) }).dispatchEvent('click');
    // The accessible grid is redrawn after the paint.
    await expect.poll(read).toEqual(replay(board, move));
  }
  await expect(page.locator('[aria-live]', { has: cheer(page) })).toBeVisible();
  await expect(page.locator('body > [aria-live]')).toHaveText('5 влево');
});

test('in forced colours the tiles, the gap, the focus and the hint can be told apart', { tag: '@slow' }, async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark', reducedMotion: 'reduce' });
  await open(page, { board: NEARLY });
  const [gap, next] = [12, 13].map((cell) => page.getByRole('gridcell').nth(cell));
  const look = (cell) => sampleScreen(cell, 32);
  const differing = (a, b) => a.filter((colour, at) => apart(colour, b[at]) > 60).length;
  const [plainGap, plainTile] = [await look(gap), await look(next)];
  expect(differing(plainGap, plainTile)).toBeGreaterThan(50);
  await tabTo(page, /^Пусто/);
  expect(differing(plainGap, await look(gap))).toBeGreaterThan(50);
  await page.keyboard.press('h');
  await expect(hinted(page)).toBeVisible();
  expect(differing(plainTile, await look(next))).toBeGreaterThan(50);
});

test('with reduced motion even a win animates nothing', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page, { board: NEARLY, picture: 'reef' });
  await press(page, 'LLL');
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expect(cheer(page)).toBeVisible();
});

test('an idle game asks for no animation frames, even with its clock running and a hint shown', { tag: '@slow' }, async ({ page }) => {
  await open(page, { board: EXAMPLE });
  await tile(page, 2).click();
  await button(page, 'Подсказка').click();
  await expect(hinted(page)).toBeVisible();
  expect(await countFrames(page, 1200)).toBe(0);
});

test('«Как играть» tells the goal, the counting rule and the keys', { tag: '@slow' }, async ({ page }) => {
  await open(page);
  await choose(page, 'Как играть');
  await expect(dialog(page, 'Как играть')).toContainText(/по порядку.*Отменённые ходы не считаются.*Ctrl \+ Z/s);
});
