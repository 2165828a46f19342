import { SCREENS } from '@igroteka/dev-kit/checks';
import { expect, test } from '@igroteka/dev-kit/fixtures';
import { holdScripts, WORKER_SCRIPT } from '@igroteka/dev-kit/network';
import {
  button, cheer, counter, EXAMPLE, expectBoard, goal, hinted, MIXED, open, openRanked,
  plan, press, readClipboard, replay, ROUNDABOUT, rush, stopClock, tile, tilesOf, walk,
} from './testing/puzzle.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('«Собрать» takes the shortest way from the present position, and sets no record', async ({ page }) => {
  await stopClock(page);
  await openRanked(page, '1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15');
  // Three turns of this ring change nothing, so going on is shorter than rewinding.
  await press(page, 'DLURDLUR');
  const worker = page.waitForEvent('worker');
  await button(page, 'Собрать').click();
  await worker;
  await expect(plan(page)).toHaveText('4 хода, кратчайший путь');
  await page.clock.runFor(2000);
  await expect(cheer(page)).toContainText('12 ходов');
  await expectBoard(page, goal(4));
  await expect(page.getByText(/в рекорды не идёт/)).toBeVisible();
  await button(page, 'Рекорды').click();
  await expect(page.getByText('Рекордов пока нет.')).toBeVisible();
});

test('playback pauses, steps both ways, changes speed, and hands the board back', { tag: '@slow' }, async ({ page }) => {
  await stopClock(page);
  await open(page, { board: EXAMPLE });
  await button(page, 'Собрать').click();
  await expect(plan(page)).toHaveText('24 хода, кратчайший путь');
  await page.clock.runFor(1000);
  await expect(counter(page)).toHaveText('4');
  await button(page, 'Придержать').click();
  await page.clock.runFor(5000);
  await button(page, 'Шаг вперёд').click();
  await expect(page.getByText('Ход 5 из 24')).toBeVisible();
  await button(page, 'Шаг назад').click();
  await expect(page.getByText('Ход 4 из 24')).toBeVisible();
  await page.getByLabel('Скорость').selectOption('2');
  await button(page, 'Воспроизвести').click();
  await page.clock.runFor(1200);
  await expect(counter(page)).toHaveText('12');

  await button(page, 'Стоп, дальше я').click();
  await page.clock.runFor(5000);
  await expect(counter(page)).toHaveText('12');
  await expect(page.getByRole('button', { name: /^Пусто/ })).toBeFocused();
});

test('a move of the player, or a new game, ends playback', { tag: '@slow' }, async ({ page }) => {
  await stopClock(page);
  await open(page, { board: EXAMPLE });
  await button(page, 'Собрать').click();
  await expect(plan(page)).toContainText('24 хода');
  await press(page, 'U');
  await page.clock.runFor(3000);
  await expectBoard(page, replay(tilesOf(EXAMPLE), 'U'));
  await button(page, 'Собрать').click();
  await expect(plan(page)).toContainText('кратчайший');
  await button(page, 'Новая игра').click();
  await page.clock.runFor(3000);
  await expect(counter(page)).toHaveText('0');
});

test('a move during the search cancels it, and only the fresh answer is played', { tag: '@slow' }, async ({ page }) => {
  const { release } = await holdScripts(page, WORKER_SCRIPT);
  await stopClock(page);
  await open(page, { board: MIXED });
  await button(page, 'Собрать').click();
  await expect(plan(page)).toHaveText('Ищу путь…');
  await press(page, 'LD');
  release();
  await button(page, 'Копировать ходы').click();
  await expect(page.getByText('Скопировано')).toBeVisible();
  expect(replay(tilesOf(MIXED), `LD${await readClipboard(page)}`)).toEqual(goal(4));
});

test('a search that is stopped leaves the game in the running for a record', { tag: '@slow' }, async ({ page }) => {
  const { requested } = await holdScripts(page, WORKER_SCRIPT);
  await openRanked(page, '1 2 3/4 5 6/0 7 8');
  await button(page, 'Собрать').click();
  await requested;
  await button(page, 'Стоп, дальше я').click();
  await press(page, 'LL');
  await expect(cheer(page)).toBeVisible();
  await expect(page.getByText('Не для рекордов')).toBeHidden();
});

test('hints keep to one plan, each a move nearer the goal, and go when the player strays', { tag: '@slow' }, async ({ page }) => {
  await open(page, { size: 5 });
  const left = async () => Number(/До цели (\d+)/.exec(await page.getByText(/До цели/).textContent())[1]);
  await page.keyboard.press('h');
  const first = await left();
  for (let made = 1; made <= 8; made += 1) {
    await press(page, await hinted(page).getAttribute('data-hint'));
    await expect(hinted(page)).toHaveCount(0);
    await page.keyboard.press('h');
    expect(await left()).toBe(first - made);
  }
  await page.keyboard.press('Control+z');
  await expect(hinted(page)).toHaveCount(0);
  await expect(page.getByText(/До цели/)).toHaveCount(0);
});

test('a hint comes back after a reload, until a move has ended it', { tag: '@slow' }, async ({ page }) => {
  await open(page, { board: '4 1 3/7 2 6/0 5 8' });
  await button(page, 'Подсказка').click();
  await expect(tile(page, 7)).toHaveAttribute('data-hint');
  await page.waitForLoadState('networkidle');
  await page.reload();
  await expect(tile(page, 7)).toHaveAttribute('data-hint');
  await press(page, 'D');
  await page.reload();
  await page.waitForLoadState('networkidle');
  await expect(counter(page)).toHaveText('1');
  await expect(hinted(page)).toHaveCount(0);
});

test('a review compares a win with the shortest way, or with what the solver found', { tag: '@slow' }, async ({ page }) => {
  await open(page, { board: EXAMPLE });
  await rush(page, ROUNDABOUT);
  await button(page, 'Разбор партии').click();
  await expect(page.getByText('У вас 30 ходов, кратчайший путь — 24.')).toBeVisible();

  const { board, back } = walk(6, 250);
  await open(page, { board });
  await rush(page, back);
  await button(page, 'Разбор партии').click();
  await expect(page.getByText(/^У вас 250 ходов, у компьютера\s—\s\d+\.$/)).toBeVisible();
});

test.describe('by touch', () => {
  test.use({ viewport: SCREENS.phone, hasTouch: true, isMobile: true });

  test('following the hints finishes the puzzle, and no hint shifts the board', { tag: '@slow' }, async ({ page }) => {
    await open(page, { board: '4 1 3/7 2 6/0 5 8', picture: 'reef' });
    const place = await page.getByRole('grid').boundingBox();
    for (const number of [7, 4, 1, 2, 5, 8]) {
      await button(page, 'Подсказка').tap();
      await expect(page.getByText('Сдвиньте плитку со стрелкой')).toBeVisible();
      await expect(page.getByText('Не для рекордов', { exact: true })).toBeVisible();
      await expect(tile(page, number)).toHaveAttribute('data-hint');
      expect(await page.getByRole('grid').boundingBox()).toEqual(place);
      await tile(page, number).tap();
    }
    await expect(cheer(page)).toContainText('6 ходов');
  });
});
