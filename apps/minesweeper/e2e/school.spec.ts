import { expectAccessible, expectOnScreen } from '@igroteka/dev-kit/checks';
import { expect, test } from '@igroteka/dev-kit/fixtures';
import { around } from '../src/solver/testing/boards.ts';
import {
  BOARDS, button, cell, expectPicture, hintCard, indexesOf, LOST, openStatistics, picture, play,
  press, pressFolded, seedChance, visit,
} from './testing/field.ts';
import {
  finger, followShownTask, keys, lessonCard, LESSONS, openSchoolList, passLesson,
  readField, solveTask, sureMoves, undecidedCell,
} from './testing/pupil.ts';

test.use({ reducedMotion: 'reduce' });
test.beforeEach(({ page }) => seedChance(page));

test('the first lesson is offered once and passed by keyboard, and the school goes on with the next', { tag: '@slow' }, async ({ page }) => {
  await visit(page);
  await page.getByRole('button', { name: /^Школа/ }).click();
  await passLesson(page, keys(page), 'Что значит цифра');
  await page.keyboard.press('Escape');
  await page.reload();
  await expect(await openSchoolList(page)).toContainText('Пройдено уроков: 1 из 13');
  await visit(page, '?mode=school');
  await expect(page.getByRole('heading', { name: 'Все мины найдены' })).toBeVisible();
});

test('a lesson that is chosen from the list takes the keyboard', { tag: '@slow' }, async ({ page }) => {
  await visit(page, '?mode=school');
  await button(page, 'Все уроки').press('Enter');
  await page.getByRole('button', { name: 'Узор 1-2-1' }).press('Enter');
  await followShownTask(page, keys(page));
  await solveTask(page, keys(page), LESSONS['Узор 1-2-1']);
});

test('a double click turns one page, and a reload keeps the card and the task', { tag: '@slow' }, async ({ page }) => {
  await visit(page, '?mode=school');
  await cell(page, 12).click();
  await expect(page.locator('[data-mark="near"]')).toHaveCount(8);
  await button(page, 'Дальше').dblclick();
  await expect(lessonCard(page, 'explaining')).toContainText('Здесь двойка');
  await page.reload();
  await expect(lessonCard(page, 'explaining')).toContainText('Здесь двойка');
  await page.keyboard.press('Enter');
  await followShownTask(page, keys(page));
  await solveTask(page, keys(page), sureMoves);
  const solved = await picture(page);
  await page.reload();
  await expect(lessonCard(page, 'right')).toBeVisible();
  await expectPicture(page, solved);
});

test('a lesson covers a review, through a reload too, and Back leaves one at a time', { tag: '@slow' }, async ({ page }) => {
  await play(page, BOARDS.wall, 24, 1);
  await pressFolded(page, 'Разбор партии');
  await press(page, 'К худшему ходу');
  await press(hintCard(page), 'Дальше');
  await hintCard(page).getByRole('button', { name: /^Урок/ }).click();
  await expect(lessonCard(page, 'solving')).toBeVisible();
  await page.reload();
  await expect(lessonCard(page, 'solving')).toBeVisible();
  await page.goBack();
  await expect(page.locator('.review')).toContainText('Ошибка. Эту мину можно было вычислить.');
  await page.goBack();
  await expect(page.getByText(LOST)).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test('a guess is not made, and is answered by mines that fit every number; the board stays still', { tag: '@slow' }, async ({ page }) => {
    await seedChance(page);
    await visit(page, '?mode=school');
    await press(page, 'Все уроки');
    await page.getByRole('button', { name: 'Узор 1-1' }).tap();
    await expect(lessonCard(page, 'solving')).toContainText('единицам');
    const frame = page.locator('.field-frame');
    const box = await frame.boundingBox();
    expect(box.height).toBeGreaterThanOrEqual(664 / 2);
    await followShownTask(page, finger(page));
    await expect(lessonCard(page, 'solving')).toBeVisible();

    const field = await readField(page);
    const guess = undecidedCell(field);
    await cell(page, guess).tap();
    await expect(lessonCard(page, 'wrong')).toContainText('наугад');
    const mines = await indexesOf(page, ':is([data-mark="known"], [data-mark="if-mine"], [data-cell="flag"])');
    const counted = field.looks.map((look, index) => (/\d/.test(look)
      ? String(around(field, index).filter((near) => mines.includes(near)).length) : look));
    expect([mines.includes(guess), counted]).toEqual([true, (await readField(page)).looks]);
    // The cells are whole pixels, so a field of another size differs a little.
    const now = await frame.boundingBox();
    expect(Math.abs(now.y - box.y) + Math.abs(now.height - box.height)).toBeLessThan(8);
    await expectOnScreen(page);
    await expectAccessible(page);

    await press(page, 'Ещё раз');
    await expect(page.locator('[data-mark="known"]')).toHaveCount(0);
    await solveTask(page, finger(page), sureMoves);
  });
});

test('the last page of a task’s answer closes with «Понятно»', { tag: '@slow' }, async ({ page }) => {
  await visit(page, '?mode=school');
  await press(page, 'Подсказка');
  await press(page, 'Понятно');
  await expect(lessonCard(page, 'solving')).toBeVisible();
});

test('a hint that names a pattern leads to its lesson, and Escape leads back to the hint', { tag: '@slow' }, async ({ page }) => {
  await play(page, BOARDS.wall, 24);
  const before = await picture(page);
  await press(page, 'Подсказка');
  await press(hintCard(page), 'Где искать?');
  await press(hintCard(page), 'Объяснить');
  const pattern = /Узор [\d-]+/.exec(await hintCard(page).getByRole('heading').textContent())[0];
  await press(hintCard(page), `Урок «${pattern}»`);
  await expect(lessonCard(page, 'solving')).toBeVisible();
  await expect(page.getByRole('heading', { name: pattern, exact: true })).toBeVisible();
  await page.keyboard.press('Escape');
  await expectPicture(page, before);
  await expect(hintCard(page)).toContainText(pattern);
  await page.reload();
  await expect(hintCard(page)).toContainText(pattern);
});

test('a loss becomes a drill that comes back the next day, and the statistics name its pattern', { tag: '@slow' }, async ({ page }) => {
  await page.clock.setFixedTime('2026-03-14T12:00:00');
  await play(page, BOARDS.wall, 24, 1);
  await press(page, 'Потренироваться');
  await page.locator('.card.lesson').waitFor();
  await page.reload();
  await expect(lessonCard(page)).toContainText('из вашей партии');
  expect(await indexesOf(page, '[data-mark="last"]')).toEqual([1]);
  await solveTask(page, keys(page), sureMoves);
  await press(page, 'К игре');

  const statistics = await openStatistics(page);
  await expect(statistics.getByRole('button', { name: /^Узор 1-[\d-]+ 1$/ })).toBeVisible();
  await page.keyboard.press('Escape');
  const row = (await openSchoolList(page)).getByRole('button', { name: 'Работа над ошибками' });
  await expect(row).toContainText('Следующее повторение: 15 мар');
  await page.clock.setFixedTime('2026-03-15T12:00:00');
  await page.reload();
  await openSchoolList(page);
  await row.click();
  await expect(lessonCard(page, 'solving')).toContainText('из вашей партии');
});
