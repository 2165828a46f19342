import { expect, test } from '@igroteka/dev-kit/fixtures';
import {
  button, centreOf, cheer, choose, counter, dialog, expectBoard, keepResults, NEARLY, open,
  openRanked, paste, press, readBoard, replay, rush, stopClock, turnOption,
} from './testing/puzzle.ts';

const NOW = '2027-01-15T12:00Z';
const SMALL = '1 2 3/4 5 6/0 7 8';
const row = (scope, name) => scope.locator(`tr:has(> th:text-is("${name}"))`).getByRole('cell');
const rim = (page) => page.locator('.table-tag');

test('the sitting shows hundredths, averages, splits and wasted moves, and Space deals again', { tag: '@slow' }, async ({ page }) => {
  await stopClock(page, NOW);
  await openRanked(page, NEARLY);
  const sitting = page.getByRole('region', { name: 'Сессия' });
  await keepResults(page, [9, 9, 9, 9, 9, 10, 11, 15, 40].map((seconds, game) => ({
    category: '4x4', ms: seconds * 1000, moves: 80, finishedAt: Date.parse(NOW) - (game < 5 ? 9e6 : 9e5) + game,
  })));
  await page.keyboard.press('Space');
  await expectBoard(page, NEARLY);
  await expect(sitting).toBeHidden();

  await turnOption(page, 'Точные результаты', true);
  await expect(sitting).toBeVisible();
  await press(page, 'DUL');
  await page.clock.runFor(800);
  await expect(page.getByRole('timer')).toHaveText(/^00:00,(7[89]|80)$/);
  await press(page, 'L');
  await page.clock.runFor(450);
  await press(page, 'L');
  await expect(page.getByRole('timer')).toHaveText('00:01,25');
  await expect(row(sitting, 'ao5')).toHaveText(['12,00', '12,00', '9,00']);
  await expect(row(sitting, '5')).toHaveText(['1,25', '5', '+2', '4,00']);
  await expect(row(page, 'Слой 2')).toHaveText(['0,80', '']);

  await page.locator('.cell').first().focus();
  await page.keyboard.press('Space');
  await expect(counter(page)).toHaveText('0');
  await press(page, 'UD');
  await expect(row(page, 'Слой 3')).toHaveText(['1,25']);

  await page.setViewportSize({ width: 320, height: 568 });
  await page.reload();
  await page.getByRole('button', { name: /^Сессия и сплиты.*ao5 12,00/ }).click();
  await expect(row(dialog(page, 'Сессия'), 'Одна')).toHaveText(['1,25', '1,25', '1,25']);
  await button(page, 'Начать сессию заново').click();
  await expect(row(dialog(page, 'Сессия'), 'Одна')).toHaveText(['—', '—', '1,25']);
  await page.keyboard.press('Escape');
  await button(page, 'Рекорды').click();
  await expect(dialog(page, 'Рекорды').getByRole('definition')).toHaveText(['9,00 с']);
});

test('a relay is one game: it outlives a reload, and its links and its review hold every board', { tag: '@slow' }, async ({ page }) => {
  await open(page);
  await paste(page, `${NEARLY} > ${NEARLY}`);
  await expect(page.getByRole('alert')).toContainText('ни марафон, ни эстафета');
  await open(page, { board: `${NEARLY} > ${SMALL}` });
  await press(page, 'LLLL');
  await page.reload();
  await expect(rim(page)).toHaveText('Поле 2 из 2');
  await press(page, 'L');
  await expect(cheer(page)).toContainText('5 ходов');
  await expect(page.getByRole('group', { name: 'Эстафета' }).getByRole('listitem'))
    .toHaveText([/4\s×\s4: \d+\sс/, /3\s×\s3: \d+\sс/]);

  await choose(page, 'Поделиться');
  await button(page, 'Ещё').click();
  const links = page.getByRole('textbox', { name: 'Ссылка' });
  await expect(links).toHaveCount(2);
  const [board, game] = await links.evaluateAll((fields) => fields.map((field) => field.value));
  expect(new URL(board).searchParams.get('board')).toBe(`${NEARLY} > ${SMALL}`);
  await page.goto(game);
  await expectBoard(page, NEARLY);
  await button(page, 'Следующее поле').click();
  await expectBoard(page, SMALL);
  await button(page, 'Разобрать это поле').click();
  await expect(button(page, 'Этапы')).toBeVisible();
  await page.reload();
  await button(page, 'Закрыть разбор').click();
  await expect(page.getByText('Поле 2 из 2')).toBeVisible();
});

test('hover control ends a board without moving the next, and is off in a lesson', { tag: '@slow' }, async ({ page }) => {
  // The corner in which the first board ends is in line with the gap of the second.
  await open(page, { board: `${NEARLY} > ${SMALL}` });
  await turnOption(page, 'Ход наведением', true);
  const corner = await centreOf(page, 15);
  await page.mouse.move(corner.x + 300, corner.y);
  await page.mouse.move(corner.x, corner.y, { steps: 20 });
  await expect(rim(page)).toHaveText('Поле 2 из 2');
  await expectBoard(page, SMALL);
  const next = await centreOf(page, 7);
  await page.mouse.move(next.x, next.y, { steps: 5 });
  await expectBoard(page, '1 2 3/4 5 6/7 0 8');

  await open(page, { mode: 'school' });
  const start = await readBoard(page);
  await page.mouse.move(corner.x, corner.y, { steps: 5 });
  await expectBoard(page, start);
});

/** Breadth-first from the goal, by the tests' own arithmetic: the way from each 3x3 board. */
function waysHome() {
  const ways = new Map([['1,2,3,4,5,6,7,8,0', '']]);
  for (const [key, way] of ways) {
    const tiles = key.split(',').map(Number);
    const gap = tiles.indexOf(0);
    for (const moves of [gap < 6 && 'UD', gap > 2 && 'DU', gap % 3 < 2 && 'LR', gap % 3 > 0 && 'RL']) {
      const next = moves && String(replay(tiles, moves[0]));
      if (next && !ways.has(next)) ways.set(next, moves[1] + way);
    }
  }
  return ways;
}

test('a marathon has records of its own, with a replay, and splits against the best', { tag: '@slow' }, async ({ page }) => {
  const ways = waysHome();
  await open(page, { size: 3 });
  await choose(page, 'Настройки');
  await page.getByRole('switch', { name: 'Точные результаты' }).check();
  await page.getByRole('combobox', { name: 'Режим' }).selectOption('5');
  await page.keyboard.press('Escape');
  let moves = 0;
  for (let board = 1; board <= 5; board += 1) {
    await expect(rim(page)).toHaveText(`Поле ${board} из 5`);
    const way = ways.get(String(await readBoard(page)));
    moves += way.length;
    await rush(page, way);
  }
  await expect(page.getByRole('group', { name: /Марафон из\s5 полей/ }).getByRole('listitem')).toHaveCount(5);
  await button(page, 'Новая игра').click();
  await expect(rim(page)).toHaveText('Поле 1 из 5');
  await rush(page, ways.get(String(await readBoard(page))));
  await expect(row(page, 'Поле 1')).toHaveText([/^\d+,\d\d$/, /^[+−]\d+,\d\d$/]);
  await button(page, 'Рекорды').click();
  await expect(dialog(page, 'Рекорды').locator('option:checked')).toHaveText('3 × 3: марафон из 5');
  await expect(dialog(page, 'Рекорды').locator('tbody td:nth-child(3)')).toHaveText([String(moves)]);
  await page.getByRole('button', { name: /^Повтор:/ }).click();
  await expect(page.getByRole('region', { name: 'Разбор партии' })).toContainText('Поле 1 из 5');
});
