import { expect, test } from '@igroteka/dev-kit/fixtures';
import {
  begin, cell, expectCell, figure, flag, indexesOf, lose, openDaily, openRecords, openStatistics,
  press, pressFolded, savedLayout, stopClock, visit, win,
} from './testing/field.ts';

/** Dense enough that the first click never wins. */
const LEVEL = '?level=10x10x25';

async function playFor(page, seconds, end = win) {
  await press(page, 'Новая игра');
  await begin(page);
  await page.clock.runFor(seconds * 1000);
  await end(page);
}

async function startDaily(page) {
  await press(await openDaily(page), 'Играть');
  await expect(page.getByText('Начните с жёлтой клетки')).toBeVisible();
  const [start] = await indexesOf(page, '[data-mark="safe"]');
  return start;
}

test('the ten best times of a level are kept, and each opens its replay', { tag: '@slow' }, async ({ page }) => {
  await stopClock(page);
  await visit(page, LEVEL);
  for (const seconds of [5, 11, 3, 9, 2, 7, 4, 10, 6, 8]) await playFor(page, seconds);
  await expect(page.getByText('10 побед подряд')).toBeVisible();
  await playFor(page, 1);
  await expect(page.getByText(/^Новый рекорд: на 1.с быстрее прежнего/)).toBeVisible();
  await page.reload();
  const records = await openRecords(page);
  await expect(records.locator('td b')).toHaveText(Array.from({ length: 10 }, (_, place) => `${place + 1} с`));
  await expect(records.locator('[aria-current]')).toContainText('1 с');
  await press(records, 'Повтор: 4 с');
  await expect(figure(page, 'Время')).toHaveText('4,00 с');
});

test('statistics give games, wins, streaks, times and a chart, and survive a loss, a take-back and a reload', { tag: '@slow' }, async ({ page }) => {
  async function expectFigures(figures) {
    const dialog = await openStatistics(page);
    for (const [name, value] of Object.entries(figures)) {
      await expect(figure(dialog, name)).toHaveText(value);
    }
    await expect(dialog.getByRole('img', { name: /от 6.с до 2.с/ })).toBeVisible();
    await page.keyboard.press('Escape');
  }
  await stopClock(page);
  await visit(page, LEVEL);
  await playFor(page, 6);
  await playFor(page, 2);
  await playFor(page, 1, lose);
  const figures = {
    Сыграно: '3', Выиграно: '2', 'Побед подряд': '0', 'Рекорд подряд': '2', 'Лучшее время': '2 с', Среднее: '4 с',
  };
  await expectFigures(figures);
  await pressFolded(page, 'Вернуть ход');
  await page.reload();
  await expectFigures(figures);
  await win(page);
  await expectFigures({ Сыграно: '3', 'Лучшее время': '2 с', Среднее: '4 с' });
});

test('the daily board is the same for everyone on a date, and always begins from its marked cell', { tag: '@slow' }, async ({ page }) => {
  await stopClock(page, '2026-03-14T00:05:00');
  await visit(page);
  const start = await startDaily(page);
  const layout = await savedLayout(page);
  await cell(page, layout.indexOf(1)).click();
  await expectCell(page, start, '0');

  await page.evaluate(() => localStorage.clear());
  await page.clock.setSystemTime(new Date('2026-03-14T23:55:00'));
  await page.reload();
  expect(await startDaily(page)).toBe(start);
  expect(await savedLayout(page)).toEqual(layout);
});

test('odds asked for before the daily\'s first move, or a flag on its start, spoil nothing', async ({ page }) => {
  await visit(page);
  const start = await startDaily(page);
  await press(page, 'Шансы');
  await press(page, 'Да, помогите');
  await flag(page, start);
  await expect(page.locator('[data-odds]')).toHaveCount(0);
  await press(page, 'Шансы');
  await cell(page, 0).click();
  await expectCell(page, start, '0');
  await win(page);
  await expect(page.locator('.week .gold')).toHaveCount(1);
});
