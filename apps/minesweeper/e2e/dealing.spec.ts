import { expect, test } from '@igroteka/dev-kit/fixtures';
import { holdScripts, WORKER_SCRIPT } from '@igroteka/dev-kit/network';
import { gameOf, sum } from '../src/solver/testing/boards.ts';
import { clears } from '../src/solver/testing/referee.ts';
import {
  begin, cell, expectCell, expectPicture, flag, openCustom, openRecords, press, savedGame,
  savedLayout, switchSetting, visit, win,
} from './testing/field.ts';

test('by default an independent solver clears the board from whichever cell was clicked first', async ({ page }) => {
  await visit(page, '?level=hard');
  for (const first of [0, 255, 479]) {
    await press(page, 'Новая игра');
    await begin(page, first);
    expect(clears(gameOf({ width: 30, height: 16 }, await savedLayout(page)), first)).toBe(true);
  }
});

test('when no fair board is found the player is told, and gets a classic one only by asking', { tag: '@slow' }, async ({ page }) => {
  await visit(page, '?level=50x50x2000');
  await cell(page, 102).click();
  await expect(page.getByRole('alert')).toContainText('Поле без угадывания подобрать не удалось');
  await expectPicture(page, /^[# ]+$/);
  await press(page, 'Играть на случайном поле');
  await expectCell(page, 102, '0');
  expect((await savedGame(page)).log.deal.mode).toBe('classic');
});

test('input waits in a queue while the board is dealt', async ({ page }) => {
  const { release } = await holdScripts(page, WORKER_SCRIPT);
  await visit(page, '?level=10x10x40');
  await cell(page, 0).click();
  await flag(page, 99);
  await expect(page.getByText('Расставляем мины…')).toBeVisible();
  release();
  await expectCell(page, 0, '0');
  await expectCell(page, 99, 'flag');
});

test('classic boards are a setting that outlives a reload, with records of their own', { tag: '@slow' }, async ({ page }) => {
  await visit(page);
  await switchSetting(page, 'Без угадывания');
  await page.reload();
  await begin(page);
  await win(page);
  const records = await openRecords(page);
  await expect(records.locator('option:checked')).toHaveText('Лёгкий (случайные мины)');
  await expect(records.locator('tbody tr')).toHaveCount(1);
  await page.keyboard.press('Escape');
  await switchSetting(page, 'Без угадывания');
  await press(page, 'Новая игра');
  await expect(await openRecords(page)).toContainText('Рекордов пока нет');
});

test('a custom field goes from 5x5 to 100x100, and a wrong size says what is allowed', { tag: '@slow' }, async ({ page }) => {
  await visit(page);
  async function ask(width, height, mines) {
    for (const [name, value] of [['Ширина', width], ['Высота', height], ['Мины', mines]]) {
      await page.getByRole('spinbutton', { name }).fill(String(value));
    }
    await page.keyboard.press('Enter');
  }
  const dialog = await openCustom(page);
  for (const [size, cause] of [
    [[4, 9, 3], 'от 5 до 100'], [[9, 101, 3], 'от 5 до 100'], [['', 9, 3], 'от 5 до 100'], [[5, 5, 17], 'от 1 до 16'],
  ]) {
    await ask(...size);
    await expect(dialog.getByRole('status')).toContainText(cause);
  }
  await ask(5, 5, 3);
  await expect(page.getByRole('grid')).toHaveAccessibleName('Поле 5 на 5, 3 мины');
  await openCustom(page);
  await ask(100, 100, 2000);
  await begin(page, 101);
  expect(sum(await savedLayout(page))).toBe(2000);
});

test('a bad level or board in the address gets a notice and the default', async ({ page }) => {
  for (const [query, cause] of [['level=nightmare', 'easy, medium, hard'], ['board=*..../..../.....', 'в ряду 2']]) {
    await visit(page, `?${query}`);
    await expect(page.getByRole('alert')).toContainText(cause);
    await expect(page.getByRole('gridcell')).toHaveCount(100);
  }
});

test('a huge opening, and the new game after it, reach the cells out of sight too', { tag: '@slow' }, async ({ page }) => {
  await visit(page, '?level=100x100x1');
  await begin(page, 101);
  await win(page);
  await expect(page.locator('[data-cell="covered"]')).toHaveCount(0);
  await expect(page.locator('[data-star]')).toHaveCount(1);
  await expect(cell(page, 9999)).not.toHaveAttribute('aria-label', /закрыта/);
  await press(page, 'Новая игра');
  await expect(page.locator('[data-cell="covered"]:not([data-star])')).toHaveCount(10_000);
});
