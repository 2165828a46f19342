import { freshBrowser } from '@igroteka/game-core/testing/browser';
import {
  afterEach, beforeEach, expect, it, vi,
} from 'vitest';
import { headlessPuzzle } from '../testing/puzzle.ts';
import { race } from '../testing/race.ts';
import { followClock, followResults } from './speed.ts';

let session;
beforeEach(() => {
  freshBrowser();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'] });
  ({ session } = headlessPuzzle({ rules: race, deal: { target: 5 } }));
});
afterEach(() => { vi.useRealTimers(); });

it('ticks while the clock runs, stops on the result, and begins again with a new game', () => {
  const report = vi.fn();
  followClock(session, report);
  session.play('add', 1);
  vi.advanceTimersByTime(100);
  expect(report).toHaveBeenLastCalledWith(94);
  session.play('add', 4);
  report.mockClear();
  vi.advanceTimersByTime(1000);
  session.start({ target: 5 });
  expect(report.mock.calls).toEqual([[0]]);
});

it('counts a game as soon as it ends, and once if it ends again', () => {
  let wins;
  followResults(session, (results) => { wins = results.map(({ won }) => won); });
  session.play('add', 6);
  expect(wins).toEqual([false]);
  session.play('back', 2);
  session.play('add', 1);
  session.start({ target: 1 });
  session.play('add', 2);
  expect(wins).toEqual([true, false]);
});
