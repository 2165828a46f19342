// Two copies of a puzzle's game meet: in two tabs, in two windows, or on one board.
import { expect, test } from '@igroteka/dev-kit/fixtures';
import { readStored } from '@igroteka/dev-kit/storage';
import * as sliding from '../../gem-puzzle/e2e/testing/puzzle.ts';
import { button } from './testing/games.ts';
import {
  arrive, lookAtDaily, restore, SLIDER, SWEEPER,
} from './testing/players.ts';

const THERE_AND_BACK = 'LR';

async function results(page) {
  const { entries } = await readStored(page);
  return Object.entries(entries).filter(([key]) => key.includes(':results:')).map(([, { data }]) => data);
}

test('a long game that a closed tab left is offered back, in a tab that showed a finished one', async ({ page, context }) => {
  await sliding.openRanked(page, sliding.NEARLY);
  await sliding.rush(page, 'LLL');
  await expect(sliding.cheer(page)).toBeVisible();
  const other = await context.newPage();
  await sliding.open(other, { board: sliding.MIXED });
  await sliding.rush(other, THERE_AND_BACK.repeat(210));
  await expect(sliding.counter(other)).toHaveText('420');
  await other.close();
  await button(page, 'Новая игра').first().click();
  await restore(page).click();
  await expect(sliding.counter(page)).toHaveText('420');
});

test('two windows take turns at two long games, and both stay whole', async ({ page, context }) => {
  await sliding.openRanked(page, sliding.MIXED);
  const other = await context.newPage();
  await sliding.open(other, { board: sliding.NEARLY });
  for (let turn = 0; turn < 15; turn += 1) {
    for (const each of [page, other]) await sliding.rush(each, THERE_AND_BACK.repeat(15));
  }
  for (const each of [page, other]) await expect(sliding.counter(each)).toHaveText('450');
  // A write takes a moment to reach the other window, and either game may be the current one.
  await expect.poll(() => other.evaluate(() => {
    const [game, waiting] = ['game', 'waiting'].map((name) => JSON.parse(localStorage[`igroteka:gem-puzzle:${name}`]));
    const isCurrent = game.data.id === 'ranked';
    const { log } = isCurrent ? game.data : waiting.data.find(({ id }) => id === 'ranked');
    return log.events.length / 3 + (isCurrent ? game.pages.count * 200 : 0);
  })).toBe(450);
  await page.close();
  await sliding.rush(other, THERE_AND_BACK);
  await other.reload();
  await sliding.expectBoard(other, sliding.NEARLY);
  await restore(other).click();
  await sliding.expectBoard(other, sliding.MIXED);
  await expect(sliding.counter(other)).toHaveText('450');
  await expect(other.getByRole('alert')).toHaveCount(0);
  expect(Object.keys((await readStored(other)).slots).join()).not.toContain(':damaged');
});

test('a hint on the same shuffle begun again unranks the game that is brought back', async ({ page }) => {
  await sliding.openRanked(page, sliding.NEARLY);
  await sliding.press(page, 'L');
  await SLIDER.restart(page);
  await button(page, 'Подсказка').click();
  await expect(sliding.hinted(page)).toBeVisible();
  await restore(page).click();
  await button(page, 'Продолжить').click();
  await sliding.press(page, 'LL');
  await expect.poll(() => results(page)).toMatchObject([{ won: true, ranked: false }]);
});

test('a hint in another tab, before the first move, unranks the game', async ({ page, context }) => {
  await sliding.openRanked(page, sliding.NEARLY);
  const other = await context.newPage();
  await sliding.open(other);
  await button(other, 'Подсказка').click();
  await expect(sliding.hinted(other)).toBeVisible();
  await other.close();
  await sliding.press(page, 'LLL');
  await expect.poll(() => results(page)).toMatchObject([{ won: true, ranked: false }]);
});

test('the daily board waits with its clock while another game is played', async ({ page }) => {
  await page.clock.install({ time: new Date('2027-03-08T12:00Z') });
  await arrive(page, SWEEPER, '?mode=daily');
  await SWEEPER.begin(page);
  const board = await SWEEPER.read(page);
  await page.clock.fastForward(40_000);
  await page.getByRole('combobox').selectOption('easy');
  await SWEEPER.begin(page);
  await button((await lookAtDaily(page)).dialog, 'Играть дальше').click();
  await expect.poll(() => SWEEPER.read(page)).toEqual(board);
  await SWEEPER.win(page);
  await expect.poll(() => results(page)).toMatchObject([{ daily: '2027-03-08', ranked: true }]);
  expect((await results(page))[0].ms).toBeGreaterThan(40_000);
});
