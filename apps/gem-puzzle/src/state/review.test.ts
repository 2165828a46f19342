import { createReview } from '@igroteka/puzzle-kit/model/review';
import {
  afterEach, beforeEach, expect, it, vi,
} from 'vitest';
import { isSolved } from '../rules/board.ts';
import { rules } from '../rules/game.ts';
import { logOf } from '../rules/line.ts';
import { EXAMPLE } from '../rules/testing/boards.ts';
import { createSlidingReview } from './review.ts';
import { openPuzzle } from './testing/puzzle.ts';

const SHORTEST = 'RRUULDLDRURDLULDRULURDLU';

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'] });
});
afterEach(() => { vi.useRealTimers(); });

it('finds a review’s waste, plays the better line from there, and comes back', async () => {
  const { solver } = openPuzzle(EXAMPLE);
  const review = createReview(rules, logOf(EXAMPLE, [...`${SHORTEST.slice(0, 10)}ULRD${SHORTEST.slice(10)}`]));
  const own = createSlidingReview({ solver }, review);
  await solver.answer();
  expect(own.analysis.state.value.findings.stretches).toEqual([{ from: 10, to: 12, wasted: 4 }]);
  own.goTo(10);
  own.playBetter();
  expect(own.better.value.name).toBe('searching');
  await solver.answer();
  expect(own.better.value).toEqual({
    name: 'shown', length: 14, optimal: true, instead: 18,
  });
  vi.advanceTimersByTime(10_000);
  expect(isSolved(review.shown.value.state.value.tiles)).toBe(true);
  own.leaveBetter();
  expect(review.shown.value.state.value.moves).toBe(10);
});

it('opens on the costliest stage, and follows the loss that the player goes to', async () => {
  const { solver } = openPuzzle(EXAMPLE);
  // The method takes one move for the column's end, and one for the corner.
  const review = createReview(rules, logOf([1, 2, 3, 4, 5, 6, 0, 7, 8], [...'DUDUDULL']));
  const own = createSlidingReview({ solver }, review);
  const stage = own.loss.value;
  expect(stage).toMatchObject({ wasted: 6, played: { stage: { tiles: [4, 7] } } });
  expect(own.isAtLoss.value).toBe(false);
  await solver.answer();
  const [stretch] = own.analysis.state.value.findings.stretches;
  own.goToLoss(stretch);
  expect([own.loss.value, own.isAtLoss.value]).toEqual([stretch, true]);
  own.goTo(8);
  expect([own.loss.value, own.isAtLoss.value]).toEqual([stage, false]);
});
