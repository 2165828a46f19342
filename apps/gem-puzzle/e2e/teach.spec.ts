import { expect, test } from '@igroteka/dev-kit/fixtures';
import { nextStage } from './testing/learner.ts';
import {
  button, cheer, dialog, EXAMPLE, expectBoard, MIXED, open, openRanked, press, readBoard, restart,
  stopClock,
} from './testing/puzzle.ts';
import {
  byKeys, lessonSays, marked, teacherSays,
} from './testing/school.ts';

/** 1 is home, and 2 is two cells below its own. */
const BEGUN = '1 5 3 4/6 7 8 9/10 2 11 12/13 14 15 0';

test('«Научи меня» gives the goal, then the path, then the moves, and the board stays still', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await stopClock(page);
  await openRanked(page, BEGUN);
  const place = await page.getByRole('grid').boundingBox();
  await button(page, 'Подсказка').click();
  await button(page, 'Научи меня').click();
  await expect(teacherSays(page)).toContainText('Ведите плитку 2 в рамку');
  await expect(page.getByText('Вне зачёта')).toBeVisible();
  expect(await page.getByRole('grid').boundingBox()).toEqual(place);
  const marks = () => Promise.all((['led', 'target', 'kept', 'step'] as const).map((mark) => marked(page, mark)));
  expect(await marks()).toEqual([[2], [1], [1], []]);
  const [frame, cell] = await Promise.all([page.locator('[data-kept] rect'), page.getByRole('gridcell').first()]
    .map((element) => element.boundingBox()));
  for (const side of ['x', 'y', 'width']) expect(frame[side]).toBeCloseTo(cell[side], 0);

  await page.keyboard.press('h');
  expect(await marked(page, 'step')).toEqual([11, 7, 6, 5, 9]);
  await page.keyboard.press('h');
  await page.clock.runFor(10_000);
  expect((await readBoard(page)).slice(0, 2)).toEqual([1, 2]);
  await expect(teacherSays(page)).toContainText('Конец ряда ставят парой');
  await page.keyboard.press('Escape');
  expect(await marks()).toEqual([[], [], [], []]);
});

test('on a picture it numbers the tiles that it names, and its arrows lead to a win', { tag: '@slow' }, async ({ page }) => {
  await open(page, { board: EXAMPLE, picture: 'reef' });
  await page.keyboard.press('t');
  await expect(page.locator('.overlay .name')).toHaveText('1');
  await press(page, 'UDUDUDUD');
  await expect(teacherSays(page)).toContainText('Путь показан стрелками');
  await button(page, 'Пауза').click();
  await expect(page.locator('.overlay')).toBeHidden();
  await button(page, 'Продолжить').click();
  while (await teacherSays(page).count()) {
    const path = await marked(page, 'step');
    await (path.length > 0 ? byKeys(page)(path) : page.keyboard.press('h'));
  }
  await expect(cheer(page)).toBeVisible();
  await expect(page.locator('.overlay')).toHaveCount(0);
});

test('a lesson is played beside the current game, and is remembered', async ({ page }) => {
  await openRanked(page, MIXED);
  await press(page, 'L');
  const inHand = await readBoard(page);
  await open(page, { mode: 'school' });
  await button(page, 'Все уроки').click();
  await page.getByRole('button', { name: 'Ведём плитку' }).click();
  const start = await readBoard(page);
  await byKeys(page)(await marked(page, 'step'));
  await restart(page);
  await expectBoard(page, start);
  for (const next of ['Дальше', 'Дальше', 'Следующий урок']) {
    await byKeys(page)(nextStage(await readBoard(page)));
    await expect(lessonSays(page)).toContainText('норм');
    await button(page, next).click();
  }
  await page.reload();
  await button(page, 'Все уроки').click();
  await expect(page.getByRole('button', { name: /Ведём плитку ?, пройден/ })).toBeVisible();
  await page.getByRole('button', { name: /^Научи меня/ }).click();
  await expect(teacherSays(page)).toBeVisible();
  await expectBoard(page, inHand);
});

test('review names the costliest stages, and drills one from its own position', { tag: '@slow' }, async ({ page }) => {
  await stopClock(page);
  await openRanked(page, '1 2 3/4 5 6/0 7 8');
  await press(page, 'DUDUDUL');
  await page.clock.runFor(9000);
  await press(page, 'L');
  await button(page, 'Разбор партии').click();
  await expect(page.getByRole('region', { name: 'Этапы сборки' })).toContainText(/Конец столбца, 4\sи\s7\s+7 ходов при норме 1/);
  await button(page, 'Этапы').click();
  await expect(dialog(page, 'Этапы сборки')).toContainText(/Дольше всего\s+Последний угол\s+1 ход при норме 1, 0:09/);
  await dialog(page, 'Этапы сборки').getByRole('button', { name: 'Отработать' }).first().click();
  await expect(lessonSays(page)).toContainText('плитки 4 и 7');
  await expectBoard(page, '1 2 3/4 5 6/0 7 8');
  await press(page, 'L');
  await expect(lessonSays(page)).toHaveText('Точно в норму! В партии — 7 ходов.');
  await button(page, 'К разбору').click();
  await expect(button(page, 'Закрыть разбор')).toBeVisible();
});
