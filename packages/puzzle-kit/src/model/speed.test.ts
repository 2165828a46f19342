import { freshBrowser } from '@igroteka/game-core/testing/browser';
import { signal } from '@preact/signals-core';
import {
  afterEach, beforeEach, expect, it, vi,
} from 'vitest';
import { headlessPuzzle } from '../testing/puzzle.ts';
import { race, resultOf } from '../testing/race.ts';
import { followClock, followResults, sittingOf } from './speed.ts';

let currentGame;
beforeEach(() => {
  freshBrowser();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'] });
  ({ currentGame } = headlessPuzzle({ rules: race, deal: { target: 5 } }));
});
afterEach(() => { vi.useRealTimers(); });

it('ticks while the clock runs, stops on the result, and begins again with a new game', () => {
  const report = vi.fn();
  followClock(currentGame, report);
  currentGame.play('add', 1);
  vi.advanceTimersByTime(100);
  expect(report).toHaveBeenLastCalledWith(94);
  currentGame.play('add', 4);
  report.mockClear();
  vi.advanceTimersByTime(1000);
  currentGame.start({ target: 5 });
  expect(report.mock.calls).toEqual([[0]]);
});

it('counts a game that ends, once if it ends again, and even if the next starts at once', async () => {
  let wins;
  followResults(currentGame, (results) => { wins = results.map(({ won }) => won); });
  currentGame.play('add', 6);
  await currentGame.archive.results();
  expect(wins).toEqual([false]);
  currentGame.play('back', 2);
  currentGame.watchHelp(signal(true));
  currentGame.play('add', 1);
  currentGame.start({ target: 1 });
  currentGame.play('add', 2);
  currentGame.start({ target: 1 });
  await currentGame.archive.results();
  expect(wins).toEqual([true, false]);
});

const MINUTE = 60_000;
const games = [[10, 1], [100, 1], [130, 1], [230, 50]]
  .map(([end, length]) => resultOf({ finishedAt: end * MINUTE, ms: length * MINUTE }));
const ends = (now, since = 0) => sittingOf(games, now * MINUTE, since * MINUTE)
  .map(({ finishedAt }) => finishedAt / MINUTE);

it('goes back to the last break of an hour, and a long game is no break', () => {
  expect(ends(289)).toEqual([100, 130, 230]);
  expect(ends(290)).toEqual([]);
});

it('leaves out what came before the player began afresh', () => {
  expect(ends(231, 130)).toEqual([230]);
});
