import { expect, test } from '@igroteka/dev-kit/fixtures';
import {
  button, cheer, counter, dialog, expectBoard, keepResults, NEARLY, open, openRanked,
  openStatistics, press, readBoard, readClipboard, rush, stopClock, turnOption,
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
  await expect(page.getByText('Новый рекорд! Место по ходам: 1, по времени: 4.')).toBeVisible();

  await page.reload();
  await button(page, 'Рекорды').click();
  await expect(column(page, 3)).toHaveText(['3', '60', '61', '62', '63', '64', '65', '66', '67', '68']);
  await expect(page.locator('tr[aria-current]')).toContainText('0:12');
  await button(page, 'По времени').click();
  await expect(column(page, 2)).toHaveText([10, 11, 12, 12, 13, 14, 15, 16, 17, 18].map((seconds) => `0:${seconds}`));
  const size = dialog(page, 'Рекорды').getByRole('combobox');
  await size.selectOption('3x3');
  await expect(column(page, 3)).toHaveText(['21']);
  await size.selectOption('4x4');
  await button(page, 'Повтор: 0:12').click();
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
  await expect(statistics.getByRole('definition')).toHaveText(['12', '12', '12', '0:01,25', '0:20,60', '12', '0:12,00', '0:19,60']);
  await expect(statistics.getByRole('img', { name: 'от 0:50,00 до 0:01,25' })).toBeVisible();
  await expect(statistics.getByRole('button', { name: 'Повтор: 0:01,25' })).toBeVisible();
});

test.describe('the daily board', () => {
  test.use({ permissions: ['clipboard-read', 'clipboard-write'], timezoneId: 'Asia/Vladivostok' });
  const BOARD = '0 14 10 5/3 11 13 1/15 8 6 12/7 9 4 2';
  const SOLUTION = 'LULUULDRRRULDDDLLUURURDDDLLURURDRDLLURURDDLLULURRRULDDLULU';

  test('is pinned to the calendar date, lengthens the streak, and gives a result with no spoiler', { tag: '@slow' }, async ({ page }) => {
    await stopClock(page, '2027-03-08T00:30+10:00');
    await open(page);
    await keepResults(page, [{ ...wins('daily', [[90, 120]])[0], daily: '2027-03-07' }]);
    await button(page, 'Задача дня').click();
    await button(page, 'Играть').click();
    await expectBoard(page, BOARD);
    await expect(page.locator('.table-tag')).toHaveText('Задача дня');
    await press(page, SOLUTION.slice(0, 1));
    await page.clock.runFor(83_000);

    await button(page, 'Задача дня').click();
    await button(page, 'Играть').click();
    await expect(counter(page)).toHaveText('1');
    await rush(page, SOLUTION.slice(1));
    await expect(cheer(page)).toBeVisible();
    await button(page, 'Итог дня').click();
    await button(page, 'Скопировать итог').click();
    await expect(page.getByText('Скопировано')).toBeVisible();
    expect((await readClipboard(page)).split('\n')).toEqual([
      'Пятнашки · Задача дня · 8 мар. 2027',
      expect.stringMatching(`^Решено: 1:23 · ${SOLUTION.length} ход`),
      'Серия: 2 дня',
      expect.stringMatching(/\/gem-puzzle\/\?mode=daily$/),
    ]);

    await page.keyboard.press('Escape');
    await page.clock.setSystemTime('2027-03-09T00:30+10:00');
    await button(page, 'Задача дня').click();
    await button(page, 'Играть').click();
    await expect(counter(page)).toHaveText('0');
    expect((await readBoard(page)).join(' ')).not.toBe(BOARD.replaceAll('/', ' '));
  });
});
