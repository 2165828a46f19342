import { expect, test } from '@igroteka/dev-kit/fixtures';
import { LEVELS } from '../src/rules/level.ts';
import { around, gameOf } from '../src/solver/testing/boards.ts';
import { knotsOf } from '../src/solver/testing/knots.ts';
import {
  begin, button, cell, digAll, expectCell, hintCard, indexesOf, openRecords, press, pressFolded,
  savedGame,
  savedLayout, visit, win,
} from './testing/field.ts';
import { playToKnot } from './testing/knot.ts';

test('?logic=tricky deals knots, counts them in the result and keeps records of its own', { tag: '@slow' }, async ({ page }) => {
  await visit(page, '?level=medium&logic=Tricky');
  await begin(page, 100);
  const layout = await savedLayout(page);
  await page.reload();
  await expectCell(page, 100, '0');
  await win(page);
  const { length } = knotsOf(gameOf(LEVELS.medium, layout), 100);
  expect(length).toBeGreaterThanOrEqual(3);
  await expect(page.getByText(`Узлов на поле: не меньше ${length}`)).toBeVisible();
  const records = await openRecords(page);
  await expect(records.locator('option:checked')).toHaveText('Средний (с узлами)');
  await expect(records.locator('tbody tr')).toContainText('без флажков');
});

test('where no tricky board is found, one without knots comes only by asking', { tag: '@slow' }, async ({ page }) => {
  await visit(page, '?level=5x5x1&logic=tricky');
  await cell(page, 12).click();
  await expect(page.getByRole('alert')).toContainText('Поле с узлами подобрать не удалось');
  await expectCell(page, 12, 'covered');
  await press(page, 'Играть без узлов');
  await expectCell(page, 12, '0');
  expect((await savedGame(page)).log.deal.mode).toBe('fair');
});

test('a tricky search that runs out of time says so, and offers another try before an easier board', { tag: '@slow' }, async ({ page }) => {
  await visit(page, '?level=5x5x1&logic=tricky');
  // The hint's card shows that the code which times the search has loaded.
  await press(page, 'Подсказка');
  await press(hintCard(page), 'Закрыть');
  // By the page's clock, each search takes three seconds.
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    let ahead = 0;
    window.addEventListener('click', () => { ahead += 3000; });
    performance.now = () => now() + ahead;
  });
  await cell(page, 12).click();
  await expect(page.getByRole('alert')).toContainText('Время поиска вышло');
  await press(page, 'Искать ещё');
  await expect(page.getByRole('alert')).toContainText('Время поиска снова вышло');
  await press(page, 'Играть без узлов');
  await expectCell(page, 12, '0');
});

test('a knot is explained by a supposition, a contradiction and a conclusion', { tag: '@slow' }, async ({ page }) => {
  const layout = await playToKnot(page, LEVELS.easy);
  await press(page, 'Подсказка');
  await press(hintCard(page), 'Где искать?');
  await press(hintCard(page), 'Объяснить');
  const told = [];
  let supposed;
  while (await button(hintCard(page), 'Дальше').isVisible()) {
    told.push(await hintCard(page).getByRole('heading').innerText());
    supposed ??= (await indexesOf(page, '[data-mark="if-mine"]')).at(0);
    expect(await indexesOf(page, '[data-mark="safe"]')).toEqual([]);
    await press(hintCard(page), 'Дальше');
  }
  expect(told.join('|')).toMatch(/А что, если.*\|Не сходится[^|]*$/);
  expect(await indexesOf(page, '[data-mark="safe"]')).toEqual([supposed]);
  expect(layout[supposed]).toBe(0);
  await press(hintCard(page), 'Открыть');
  await expect(cell(page, supposed)).toHaveAttribute('data-cell', /^\d$/);
});

test('on a phone a review zooms to a proof’s clues and to a move, and at the end shows the whole field', { tag: '@slow' }, async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const layout = await playToKnot(page, LEVELS.hard);
  const [open] = await indexesOf(page, ':not([data-cell="covered"], [data-cell="0"])');
  await digAll(page, [around(LEVELS.hard, open).find((near) => layout[near])]);
  await pressFolded(page, 'Разбор партии');
  const size = async () => (await cell(page, 0).boundingBox()).width;
  await expect.poll(size).toBeLessThan(16);
  await page.getByRole('button', { name: /^(Ошибка|Лишний риск)$/ }).last().click();
  await press(hintCard(page), 'Дальше');
  await expect.poll(size).toBeGreaterThanOrEqual(20);
  for (const clue of await indexesOf(page, '[data-mark$="clue"]')) {
    await expect(cell(page, clue)).toBeInViewport({ ratio: 0.9 });
  }
  await press(hintCard(page), 'Закрыть');
  await expect.poll(size).toBe(28);
  await page.keyboard.press('End');
  await expect.poll(size).toBeLessThan(16);
});
