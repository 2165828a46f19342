import { expect, test } from '@igroteka/dev-kit/fixtures';
import { nextStage } from './testing/learner.ts';
import {
  button, cheer, dialog, EXAMPLE, expectBoard, MIXED, open, openRanked, press, readBoard,
  stopClock,
} from './testing/puzzle.ts';
import {
  arrows, byKeys, byTouch, lessonSays, marked, openLesson, teacherSays,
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
  await expect(teacherSays(page)).toContainText('Приведите плитку 2 в рамку');
  await expect(page.getByText('Не для рекордов')).toBeVisible();
  expect(await page.getByRole('grid').boundingBox()).toEqual(place);
  const marks = () => Promise.all((['led', 'target', 'kept', 'step'] as const).map((mark) => marked(page, mark)));
  expect(await marks()).toEqual([[2], [1], [1], []]);
  const [frame, cell] = await Promise.all([page.locator('[data-kept] rect'), page.getByRole('gridcell').first()]
    .map((element) => element.boundingBox()));
  for (const side of ['x', 'y', 'width']) expect(frame[side]).toBeCloseTo(cell[side], 0);

  await page.keyboard.press('h');
  expect(await marked(page, 'step')).toEqual([11, 7, 6, 5, 9]);
  await expect(page.locator('[data-step]')).toHaveText(['1', '2', '3', '4', '5']);
  expect(await arrows(page)).toBe('DDRRU');
  await page.keyboard.press('h');
  await page.clock.runFor(10_000);
  expect((await readBoard(page)).slice(0, 2)).toEqual([1, 2]);
  await expect(teacherSays(page)).toContainText('Плитки 3 и 4 ставят вместе');
  await page.keyboard.press('Escape');
  expect(await marks()).toEqual([[], [], [], []]);
});

test('on a picture it numbers the tiles that it names, and its arrows lead to a win', { tag: '@slow' }, async ({ page }) => {
  await open(page, { board: EXAMPLE, picture: 'reef' });
  await page.keyboard.press('t');
  await expect(page.locator('.overlay .name')).toHaveText('1');
  await press(page, 'UDUDUDUD');
  await expect(teacherSays(page)).toContainText('Идите по стрелкам');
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

test('the coach waits behind a lesson, both outlive a reload, and the lesson is remembered', { tag: '@slow' }, async ({ page }) => {
  await openRanked(page, MIXED);
  await press(page, 'L');
  const inHand = await readBoard(page);
  await page.keyboard.press('t');
  await expect(teacherSays(page)).toBeVisible();
  await openLesson(page, 'Ведём плитку');
  await expect(lessonSays(page)).toHaveText('Сдвиньте плитку 1 в угол.');
  await press(page, 'L');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Задание 2 из 5')).toBeVisible();
  const start = await readBoard(page);
  await press(page, (await arrows(page))[0]);
  const moved = await readBoard(page);
  await page.reload();
  await expectBoard(page, moved);
  await button(page, 'Сначала').click();
  await expectBoard(page, start);
  for (let task = 2; task <= 5; task += 1) {
    await expect(page.getByText(`Задание ${task} из 5`)).toBeVisible();
    await byKeys(page)(nextStage(await readBoard(page)));
    await page.keyboard.press('Enter');
  }
  await expect(page.getByText('Урок пройден!')).toBeVisible();
  await button(page, 'Закрыть урок').click();
  await expect(teacherSays(page)).toBeVisible();
  await expectBoard(page, inHand);
  await page.reload();
  await expect(teacherSays(page)).toBeVisible();
  await openLesson(page, /Ведём плитку ?, пройден/);
});

test('review names the costliest stages, and drills one from its own position', { tag: '@slow' }, async ({ page }) => {
  await stopClock(page);
  await openRanked(page, '1 2 3/4 5 6/0 7 8');
  await press(page, 'DUDUDUL');
  await page.clock.runFor(9000);
  await press(page, 'L');
  await button(page, 'Разбор партии').click();
  await expect(page.getByText('Главная потеря: 6 лишних ходов на плитках 4 и 7.')).toBeVisible();
  await expect(page.getByText('У вас 8 ходов, кратчайший путь — 2.')).toBeVisible();
  await button(page, 'Этапы').click();
  await expect(dialog(page, 'Этапы сборки')).toContainText(/Дольше всего\s+Последний угол\s+1 ход за 9\sс, норма\s—\s1/);
  await page.keyboard.press('Escape');
  await button(page, 'Показать').click();
  await button(page, 'Отработать').click();
  await expect(lessonSays(page)).toContainText('плитки 4 и 7');
  await expectBoard(page, '1 2 3/4 5 6/0 7 8');
  await press(page, 'L');
  await expect(lessonSays(page)).toContainText('1 ход: точно в норму! В партии было 7.');
  await button(page, 'К разбору').click();
  await expect(button(page, 'Закрыть разбор')).toBeVisible();
});

test('a drill outlives a reload with its review under it, and earns no praise if it is played for you', { tag: '@slow' }, async ({ page }) => {
  await openRanked(page, '1 2 3/4 5 6/0 7 8');
  await press(page, 'DUDUDULL');
  await button(page, 'Разбор партии').click();
  await button(page, 'Этапы').click();
  await dialog(page, 'Этапы сборки').getByRole('button', { name: /^Конец столбца/ }).click();
  await expect(lessonSays(page)).toBeVisible();
  await page.reload();
  await expect(lessonSays(page)).toContainText('плитки 4 и 7');
  for (const key of 'hhh') await page.keyboard.press(key);
  await expect(lessonSays(page)).toContainText('попробуйте без подсказки');
  await expect(lessonSays(page)).not.toContainText('норм');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Закрыть разбор')).toBeVisible();
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('the school opens on one tap, and Enter goes on from the board', { tag: '@slow' }, async ({ page }) => {
    await open(page, { mode: 'school', lang: 'en' });
    await expect(lessonSays(page)).toHaveText('Tap tile 15.');
    await byTouch(page)([15]);
    await expect(lessonSays(page)).toContainText('This is the goal');
    await page.locator('.cell').first().focus();
    await page.keyboard.press('Enter');
    await expect(lessonSays(page)).toContainText('Pink tiles');
  });
});
