import { expect, test } from '@igroteka/dev-kit/fixtures';
import { holdScripts, WORKER_LAZY_SCRIPTS } from '@igroteka/dev-kit/network';
import {
  begin, BOARDS, button, cell, chooseLevel, expectMarked, expectPicture, figure, hintCard, lose,
  LOST, openStatistics, picture, play, press, pressFolded, stopClock, visit, win, WON,
} from './testing/field.ts';

const summary = (page) => page.getByRole('main');
const timeline = (page) => page.getByRole('slider', { name: 'Шкала партии' });

/** Wins the wall in four clicks, at 0, 1, 6 and 8 seconds. */
async function reviewTimedWin(page) {
  await stopClock(page);
  await play(page, BOARDS.wall, 24);
  for (const [wait, index] of [[1000, 0], [5000, 2], [2000, 4]]) {
    await page.clock.runFor(wait);
    await cell(page, index).click();
  }
  await press(page, 'Разбор партии');
  await expect(summary(page)).toContainText('Точность 100%');
}

test('a finished game replays in real time, and at other speeds', { tag: '@slow' }, async ({ page }) => {
  await reviewTimedWin(page);
  await press(page, 'Воспроизвести');
  await expectPicture(page, '##### 11211');
  await page.clock.runFor(5900);
  await expectPicture(page, '1#### 11211');
  await page.getByRole('combobox', { name: 'Скорость' }).selectOption('4×');
  await page.clock.runFor(400);
  await expectPicture(page, '1#2## 11211');
  await expect(page.getByRole('timer')).toHaveText('7');
  await page.clock.runFor(200);
  await expectPicture(page, '1F2F1 11211');
});

test('a replay steps and scrubs by pointer and by keys, and leads to its longest pauses', { tag: '@slow' }, async ({ page }) => {
  await reviewTimedWin(page);
  for (const [move, shown] of [
    [() => page.keyboard.press('Home'), '##### #####'],
    [() => page.keyboard.press('ArrowRight'), '##### 11211'],
    [() => press(page, 'Шаг вперёд'), '1#### 11211'],
    [() => press(page, 'Шаг назад'), '##### 11211'],
    [() => timeline(page).fill('3'), '1#2## 11211'],
  ]) {
    await move();
    await expectPicture(page, shown);
  }
  const pauses = page.getByRole('group', { name: 'Долгие паузы' }).getByRole('button');
  await expect(pauses).toHaveText(['5,00 с', '2,00 с', '1,00 с']);
  await pauses.first().click();
  await expectMarked(page, 'last', [2]);
  await page.keyboard.press('Escape');
  await expect(page.getByText(WON)).toBeVisible();
});

test('each opening is judged by what was visible, and a mark on the timeline leads to its proof', { tag: '@slow' }, async ({ page }) => {
  await play(page, '.*.../...../...../..*../*...*', 0, 4, 21, 5, 1);
  await pressFolded(page, 'Разбор партии');
  await expect(summary(page).locator('.total'))
    .toHaveText([/Верные ходы 2/, /Вынужденный риск 1/, /Лишний риск 1/, /Ошибки 1/]);
  await expect(summary(page)).toContainText('Точность 60%');
  await expect(summary(page)).toContainText('Вы открыли мину, которую можно было вычислить.');
  await press(page, 'Лишний риск 1');
  await expectMarked(page, 'last', [21]);

  await press(page, 'Вынужденный риск');
  await expect(hintCard(page)).toContainText('Риск здесь был 14%, самый малый на поле — 14%');
  await press(page, 'Лишний риск');
  await expect(hintCard(page)).toContainText('на поле была безопасная клетка');
  await expectMarked(page, 'last', [21]);
  await press(page, 'Ошибка');
  while (await button(page, 'Понятно').isHidden()) await press(page, 'Дальше');
  await expectMarked(page, 'mine', [1]);
  await page.keyboard.press('Escape');
  await expect(summary(page)).toContainText('Ошибка. Эту мину можно было вычислить.');
});

test('on a phone a hint leaves the tools on show, and a review gives 3BV and ZiNi', { tag: '@slow' }, async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await play(page, BOARDS.wall, 24);
  await press(page, 'Подсказка');
  await press(hintCard(page), 'Где искать?');
  await press(hintCard(page), 'Объяснить');
  for (const name of ['Новая игра', 'Флажок', 'Дальше']) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  for (const index of [0, 2, 4]) await cell(page, index).click();
  await press(page, 'Разбор партии');
  // One empty area and three lone numbers.
  await page.getByRole('button', { name: /^3BV 4 ZiNi \d$/ }).click();
  await expect(figure(page.getByRole('dialog'), 'Клики')).toHaveText('4');
});

test('«Сыграть отсюда» starts an unranked game from any point', { tag: '@slow' }, async ({ page }) => {
  await visit(page, '?level=medium');
  await begin(page);
  const opening = await picture(page);
  await win(page);
  await press(page, 'Разбор партии');
  await timeline(page).fill('1');
  await press(page, 'Сыграть отсюда');
  await expect(timeline(page)).toBeHidden();
  await expectPicture(page, opening);
  await win(page);
  await expect(page.getByText('Партия на готовом поле в рекорды не идёт')).toBeVisible();
});

test('analysis shows its progress, leaves the replay usable, and can be cancelled and begun again', { tag: '@slow' }, async ({ page }) => {
  const { release } = await holdScripts(page, WORKER_LAZY_SCRIPTS);
  await play(page, BOARDS.corner, 24, 0);
  await press(page, 'Разбор партии');
  await expect(page.getByRole('progressbar', { name: 'Разбираем ходы' })).toBeVisible();
  await press(page, 'Шаг назад');
  await expectPicture(page, '##100');
  await press(page, 'Отмена');
  await press(page, 'Шаг вперёд');
  release();
  await press(page, 'Оценить ходы');
  await expect(summary(page)).toContainText('Точность 100%');
});

test('a recent game opens its replay, while the current game waits untouched', async ({ page }) => {
  await stopClock(page);
  await visit(page, '?level=medium');
  await begin(page);
  await lose(page);
  const lost = await picture(page);
  await chooseLevel(page, 'Трудный');
  await begin(page);
  const inHand = await picture(page);
  const statistics = await openStatistics(page);
  await statistics.getByRole('combobox').selectOption('Средний');
  await statistics.getByRole('button', { name: 'Повтор' }).click();
  await expectPicture(page, lost);
  await expect(figure(summary(page), 'Клики')).toHaveText('2');
  await page.clock.runFor(9000);
  await press(page, 'Закрыть разбор');
  await expectPicture(page, inHand);
  await expect(page.getByRole('timer')).toHaveText('0');
  await expect(page.getByText(LOST)).toBeHidden();
  await expect(button(page, 'Подсказка')).toBeVisible();
});
