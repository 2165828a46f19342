import { expectAccessible, expectOnScreen, SCREENS } from '@igroteka/dev-kit/checks';
import { expect, test } from '@igroteka/dev-kit/fixtures';
import { hint } from '../src/solver/index.ts';
import {
  BOARDS, button, cell, expectCell, hintCard, openMenuItem, play, visit, WON,
} from './testing/field.ts';
import { TOUR } from './testing/screens.ts';

const announcement = (page) => page.locator('body > [aria-live]');
const isFocused = (locator) => locator.evaluate((element) => element === document.activeElement);

async function type(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

test('a game is won by keyboard alone, with one tab stop on the board and short announcements', async ({ page }) => {
  await play(page, BOARDS.wall);
  while (!await isFocused(cell(page, 0))) await type(page, 'Tab');
  await expect(cell(page, 0)).toHaveCSS('outline-style', 'solid');
  await type(page, 'Tab');
  await expect(page.getByRole('button', { name: /^Задача дня/ })).toBeFocused();
  for (const [keys, said] of [
    ['Shift+Tab End PageDown Enter', 'Открыто клеток: 20'],
    ['Control+Home Space', '1'],
    ['ArrowRight f', 'флажок, осталось мин: 1'],
    ['ArrowDown Enter', 'Открыто клеток: 1'],
    ['ArrowUp End ArrowLeft Shift+Enter', 'флажок, осталось мин: 0'],
    ['ArrowRight Enter', /^Поле разминировано за/],
  ]) {
    await type(page, keys);
    await expect(announcement(page)).toHaveText(said);
  }
  await expect(page.getByText(WON)).toBeVisible();
  await expect(cell(page, 4)).toBeFocused();
});

test('keys ask for a hint, the odds, a pause and a new game, and the board keeps the focus', { tag: '@slow' }, async ({ page }) => {
  await play(page, BOARDS.corner, 24);
  await type(page, 'p');
  await expect(button(page, 'Продолжить')).toBeFocused();
  await type(page, 'Enter o');
  await expect(cell(page, 1)).toHaveText('100');
  await type(page, 'h');
  await expect(hintCard(page)).toBeVisible();
  for (const said of ['Посмотрите', 'в сиреневой клетке мина', 'в жёлтой клетке мины нет']) {
    await type(page, 'h');
    await expect(announcement(page)).toContainText(said);
  }
  await type(page, 'Enter');
  await expect(page.getByText(WON)).toBeVisible();
  await type(page, 'F2');
  await expectCell(page, 99, 'covered');
  await expect(cell(page, 0)).toBeFocused();
  await type(page, 'f Tab F2');
  await expectCell(page, 0, 'covered');
});

test('keys alone lead from a loss to its drill, its review and the move taken back', { tag: '@slow' }, async ({ page }) => {
  async function tabTo(name) {
    await button(page, name).waitFor();
    while (!await isFocused(button(page, name))) await type(page, 'Tab');
    await type(page, 'Enter');
  }
  await play(page, BOARDS.wall, 24);
  await type(page, 'Control+Home ArrowRight Enter');
  await tabTo('Потренироваться');
  await expect(page.locator('.card.lesson')).toContainText('из вашей партии');
  await type(page, 'Escape');
  await tabTo('Ещё');
  await tabTo('Разбор партии');
  await tabTo('К худшему ходу');
  await expect(hintCard(page)).toContainText('Эту мину можно было вычислить');
  await type(page, 'Escape Escape');
  await tabTo('Вернуть ход');
  await expectCell(page, 1, 'covered');
});

test('a random game is won from the accessibility tree alone', { tag: '@slow' }, async ({ page }) => {
  // The result then comes with the winning move.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await visit(page, '?level=8x8x10');
  const grid = page.getByRole('grid', { name: 'Поле 8 на 8, 10 мин' });
  // A screen reader activates an element with a bare click, and moves no pointer.
  const activate = (index) => grid
    .getByRole('gridcell', { name: `Ряд ${Math.floor(index / 8) + 1}, столбец ${(index % 8) + 1}:` })
    .dispatchEvent('click');
  async function readCells() {
    const said = [...(await grid.ariaSnapshot()).matchAll(/gridcell "Ряд \d, столбец \d: (.+?)"/g)];
    return said.map(([, look]) => ({ закрыта: -1, пусто: 0 }[look] ?? Number(look)));
  }
  await activate(27);
  await expect(grid.getByRole('gridcell', { name: 'Ряд 4, столбец 4: пусто' })).toBeVisible();
  while (await page.getByRole('heading', { name: WON }).isHidden()) {
    const advice = hint({
      width: 8, height: 8, mines: 10, cells: await readCells(),
    });
    expect(advice.kind).toBe('safe');
    await activate(advice.cell);
  }
});

test('how to play names the rules and the controls, and its dialog gives the focus back', { tag: '@slow' }, async ({ page }) => {
  await visit(page);
  const help = await openMenuItem(page, 'Как играть');
  for (const words of ['Откройте все клетки без мин', 'правая кнопка', 'Shift+Enter', '3BV']) {
    await expect(help).toContainText(words);
  }
  await type(page, 'Escape');
  await expect(button(page, 'Меню')).toBeFocused();
});

test('a hint on the smallest phone passes axe, and leaves the tools on the screen', async ({ page }) => {
  await page.setViewportSize(SCREENS.small);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await TOUR.hint(page);
  for (const name of ['Дальше', 'Флажок']) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  await expectOnScreen(page);
  await expectAccessible(page);
});

test('an idle game asks for no animation frames and runs no animation', { tag: '@slow' }, async ({ page }) => {
  await page.addInitScript(`{
    window.framesAsked = 0;
    const ask = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => { window.framesAsked += 1; return ask(draw); };
  }`);
  await TOUR.odds(page);
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  const before = await page.evaluate('window.framesAsked');
  const seconds = Number(await page.getByRole('timer').textContent());
  await expect.poll(async () => Number(await page.getByRole('timer').textContent())).toBeGreaterThan(seconds + 1);
  expect(await page.evaluate('window.framesAsked')).toBe(before);
});
