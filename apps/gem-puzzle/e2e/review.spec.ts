import { SCREENS } from '@igroteka/dev-kit/checks';
import { expect, test } from '@igroteka/dev-kit/fixtures';
import { holdScripts, WORKER_SCRIPT } from '@igroteka/dev-kit/network';
import {
  button, cheer, counter, EXAMPLE, expectBoard, goal, MIXED, NEARLY, open, openRanked,
  paste, press, replay, ROUNDABOUT, SHORTEST, stopClock, tilesOf, walk,
} from './testing/puzzle.ts';

const card = (page) => page.getByRole('region', { name: 'Разбор партии' });
const after = (count) => replay(tilesOf(EXAMPLE), ROUNDABOUT.slice(0, count));

async function openReview(page, game = `${EXAMPLE}\n${ROUNDABOUT}`) {
  await open(page);
  await paste(page, game);
  await expect(card(page)).toBeVisible();
}

test('a review on a low screen still starts a new game', { tag: '@slow' }, async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openReview(page);
  await button(page, 'Новая игра').click();
  await expect(card(page)).toBeHidden();
  await expect(counter(page)).toHaveText('0');
});

test('a finished game replays at its own pace, or faster', { tag: '@slow' }, async ({ page }) => {
  await stopClock(page);
  await open(page, { board: NEARLY });
  for (const pause of [4000, 8000, 0]) {
    await press(page, 'L');
    await page.clock.runFor(pause);
  }
  await button(page, 'Разбор партии').click();
  await expectBoard(page, NEARLY);
  await button(page, 'Воспроизвести').click();
  await page.clock.runFor(3900);
  await expect(counter(page)).toHaveText('1');
  await page.clock.runFor(200);
  await expect(counter(page)).toHaveText('2');
  await card(page).getByLabel('Скорость').selectOption('4');
  await page.clock.runFor(2100);
  await expectBoard(page, goal(4));
  await expect(page.getByRole('timer')).toHaveText('00:12');
});

test('keys step through a replay, and Escape returns to the game as it was left', { tag: '@slow' }, async ({ page }) => {
  await open(page, { board: MIXED });
  await press(page, 'L');
  await paste(page, `${EXAMPLE}\n${ROUNDABOUT}`);
  await expect(card(page)).toBeVisible();
  await press(page, 'RRRL');
  await expectBoard(page, after(2));
  await page.keyboard.press('End');
  await expectBoard(page, goal(3));
  await page.keyboard.press('Escape');
  await expectBoard(page, replay(tilesOf(MIXED), 'L'));
  await expect(counter(page)).toHaveText('1');
});

test('the chart is exact on 3x3, points at the worst waste, and the better line plays from there', { tag: '@slow' }, async ({ page }) => {
  await stopClock(page);
  await openReview(page, `${EXAMPLE}\n${SHORTEST.slice(0, 10)}ULRD${SHORTEST.slice(10)}`);
  await expect(page.getByRole('img', { name: 'в начале 24, в конце 0' })).toBeVisible();
  await expect(card(page)).not.toContainText('примерно');
  await expect(card(page)).toContainText('У вас 28 ходов, кратчайший путь — 24.');
  await page.getByRole('button', { name: 'Ходы 11–12' }).click();
  await expect(card(page).getByRole('status')).toHaveText('Ходы 11–12 удлинили путь на 4 хода.');
  await expect(counter(page)).toHaveText('10');

  await button(page, 'Лучший путь отсюда').click();
  await expect(card(page).getByRole('status')).toHaveText('Кратчайший путь: 14 ходов. В партии — 18.');
  await page.clock.runFor(10_000);
  await expectBoard(page, goal(3));
  await button(page, 'Назад к партии').click();
  await expect(counter(page)).toHaveText('10');
});

test('«Сыграть отсюда» starts an unranked game at that point', { tag: '@slow' }, async ({ page }) => {
  await openRanked(page, MIXED);
  await press(page, 'L');
  await paste(page, `${EXAMPLE}\n${ROUNDABOUT}`);
  await page.getByRole('slider').fill('27');
  await button(page, 'Сыграть отсюда').click();
  await expect(card(page)).toBeHidden();
  await press(page, ROUNDABOUT.slice(27));
  await expect(cheer(page)).toContainText('3 хода');
  await expect(page.getByText('в рекорды не идёт')).toBeVisible();
});

test('a big board is analysed with progress, can be cancelled, and has its estimates marked', { tag: '@slow' }, async ({ page }) => {
  const { release } = await holdScripts(page, WORKER_SCRIPT);
  const { board, back } = walk(7, 600);
  await openReview(page, `${board}\n${back}`);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Отмена').click();
  release();
  await button(page, 'Оценить ходы').click();
  await button(page, 'Шаг вперёд').click();
  await expect(counter(page)).toHaveText('1');
  await expect(page.getByRole('img', { name: 'в конце 0' })).toBeVisible();
  await expect(card(page)).toContainText('○ — примерно');
});

test.describe('by touch', () => {
  test.use({ viewport: SCREENS.phone, hasTouch: true, isMobile: true });

  test('the chart, the scrubber and the steps move through a game, and the board keeps its size', { tag: '@slow' }, async ({ page }) => {
    await openReview(page);
    const place = await page.locator('.tray').boundingBox();
    await page.locator('.chart svg').tap();
    await expectBoard(page, after(15));
    await button(page, 'Шаг назад').tap();
    await expectBoard(page, after(14));
    await page.getByRole('slider').tap({ position: { x: 4, y: 20 } });
    await expectBoard(page, EXAMPLE);
    await button(page, 'Лучший путь отсюда').tap();
    await expect(card(page)).toContainText('Кратчайший путь: 24 хода');
    expect(await page.locator('.tray').boundingBox()).toEqual(place);
  });
});

test('a review that starts from the board in hand makes that game unranked, after a warning', { tag: '@slow' }, async ({ page }) => {
  await openRanked(page, NEARLY);
  await paste(page, `${NEARLY}\nL`);
  await button(page, 'Да, открыть').click();
  await button(page, 'Закрыть разбор').click();
  await press(page, 'LLL');
  await expect(page.getByText('Вы смотрели разбор этого поля')).toBeVisible();
});
