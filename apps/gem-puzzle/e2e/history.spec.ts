import { expect, test } from '@igroteka/dev-kit/fixtures';
import {
  button, dialog, expectBoard, keepResults, NEARLY, open, openRanked, openStatistics, press,
  stopClock, turnOption,
} from './testing/puzzle.ts';

const column = (page, place) => page.locator(`tbody td:nth-child(${place})`);
const wins = (category, games) => games
  .map(([seconds, moves]) => ({ category, ms: seconds * 1000, moves }));

test('«Рекорды» holds the ten best of each size, by moves or by time, and opens a replay', { tag: '@slow' }, async ({ page }) => {
  await stopClock(page);
  await openRanked(page, NEARLY);
  await keepResults(page, [
    ...wins('4x4', [...Array(11).keys()].map((game) => [20 - game, 60 + game])),
    ...wins('3x3', [[5, 21]]),
    { ...wins('4x4', [[1, 1]])[0], ranked: false },
  ]);
  await press(page, 'L');
  await page.clock.runFor(12_500);
  await press(page, 'LL');
  await expect(page.getByText('Новый рекорд: на 57 ходов короче прежнего')).toBeVisible();

  await page.reload();
  await button(page, 'Рекорды').click();
  await expect(column(page, 3)).toHaveText(['3', '60', '61', '62', '63', '64', '65', '66', '67', '68']);
  await expect(page.locator('tr[aria-current]')).toContainText('12 с');
  await button(page, 'По времени').click();
  await expect(column(page, 2)).toHaveText([10, 11, 12, 12, 13, 14, 15, 16, 17, 18].map((seconds) => `${seconds} с`));
  const size = dialog(page, 'Рекорды').getByRole('combobox');
  await size.selectOption('3x3');
  await expect(column(page, 3)).toHaveText(['21']);
  await size.selectOption('4x4');
  await button(page, 'Повтор: 12 с').click();
  await expect(page.getByRole('region', { name: 'Разбор партии' })).toBeVisible();
  await expectBoard(page, NEARLY);
});

test('statistics add the games up, with hundredths, ao5 and ao12', { tag: '@slow' }, async ({ page }) => {
  await stopClock(page);
  await openRanked(page, NEARLY);
  await keepResults(page, wins('4x4', [50, 20, 20, 20, 20, 20, 20, 10, 11, 15, 40].map((seconds) => [seconds, 80])));
  await turnOption(page, 'Точные результаты', true);
  await press(page, 'L');
  await page.clock.runFor(1250);
  await press(page, 'LL');
  await expect(page.getByText(/^Новый рекорд/)).toBeVisible();

  await openStatistics(page);
  const statistics = dialog(page, 'Статистика');
  await expect(statistics.getByRole('definition')).toHaveText(['12', '12', '12', '1,25 с', '20,60 с', '12', '12,00 с', '19,60 с']);
  await expect(statistics.getByRole('img', { name: 'от 50,00 с до 1,25 с' })).toBeVisible();
  await expect(statistics.getByRole('button', { name: 'Повтор: 1,25 с' })).toBeVisible();
});

test('Sunday’s board is a picture, which gives way to the player’s own look after it', { tag: '@slow' }, async ({ page }) => {
  await open(page, { mode: 'daily', date: '2024-01-07' });
  await expect(page.locator('.pictured [data-tile]')).toHaveCount(24);
  await button(page, 'Новая игра').click();
  await expect(page.locator('.pictured')).toHaveCount(0);
});
