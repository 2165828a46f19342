import { expect, test } from '@igroteka/dev-kit/fixtures';
import {
  begin, BOARDS, cell, centreOf, expectCell, expectPicture, figure, lose, LOST, openMenuItem, play,
  press, pressFolded, savedLayout, stopClock, switchSetting, touchscreen, visit, win,
} from './testing/field.ts';

test('one switch brings hundredths, 3BV/s and the sitting', { tag: '@slow' }, async ({ page }) => {
  await stopClock(page);
  await visit(page, '?level=medium');
  await page.clock.runFor(100);
  await begin(page);
  await page.clock.runFor(3000);
  await win(page);
  await expect(page.locator('main')).not.toContainText('3BV');
  await switchSetting(page, 'Игра на скорость');
  await expect(figure(page, '3BV')).toBeVisible();
  await press(page, 'Новая игра');
  await begin(page);
  await page.clock.runFor(2000);
  await expect(page.getByRole('timer')).toHaveText(/^1,9[5-9]$/);
  await expect(page.locator('.pace')).toContainText('0,51');
  await lose(page);
  await expect(page.getByRole('region', { name: 'Сессия' }).locator('dd')).toHaveText(['2', '1', '3,00', '3,00']);
});

test('F and Space act under the pointer, until an arrow key takes the lead', { tag: '@slow' }, async ({ page }) => {
  await play(page, BOARDS.wall, 24);
  await cell(page, 1).hover();
  await page.keyboard.press('f');
  await cell(page, 2).hover();
  await page.keyboard.press('Space');
  await expectPicture(page, '#F2## 11211');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('f');
  await expectPicture(page, '#F2F# 11211');
});

test('a result leads to the same board, unranked, or by Space or a middle click to a new one', { tag: '@slow' }, async ({ page }) => {
  await visit(page, '?level=medium');
  await begin(page, 100);
  const layout = await savedLayout(page);
  await lose(page);
  await pressFolded(page, 'То же поле');
  await begin(page, 100);
  expect(await savedLayout(page)).toEqual(layout);
  await win(page);
  await expect(page.getByText('Партия на готовом поле в рекорды не идёт')).toBeVisible();
  await page.keyboard.press('Space');
  await expectPicture(page, /^[# ]+$/);
  await begin(page);
  await lose(page);
  await page.getByText(LOST).click({ button: 'middle' });
  await expectPicture(page, /^[# ]+$/);
});

test('the middle click that loses a game leaves its result on show', { tag: '@slow' }, async ({ page }) => {
  await play(page, BOARDS.wall, 24);
  await cell(page, 0).click({ button: 'right' });
  await cell(page, 5).click({ button: 'middle' });
  await expect(page.getByText(LOST)).toBeVisible();
  await expectCell(page, 1, 'exploded');
});

test.describe(() => {
  test.use({ hasTouch: true });

  test('a long press takes as long as its setting says', { tag: '@slow' }, async ({ page }) => {
    await stopClock(page);
    await play(page, BOARDS.wall, 24);
    await press(await openMenuItem(page, 'Настройки'), 'Дольше');
    await page.keyboard.press('Escape');
    await (await touchscreen(page)).down(await centreOf(page, 1));
    await expect(cell(page, 1)).toHaveAttribute('data-pressed');
    await page.clock.runFor(500);
    await expectCell(page, 1, 'covered');
    await page.clock.runFor(100);
    await expectCell(page, 1, 'flag');
  });
});
