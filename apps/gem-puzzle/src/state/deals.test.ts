import { createReview } from '@igroteka/puzzle-kit/model/review';
import { expect, it } from 'vitest';
import { sizeOf } from '../rules/board.ts';
import { boardsOf, rules } from '../rules/game.ts';
import { EXAMPLE } from '../rules/testing/boards.ts';
import {
  chooseSeries, freshDeal, nextDeal, restart,
} from './deals.ts';
import { openPuzzle } from './testing/puzzle.ts';

it('restarts a shuffle unranked, and gives the ranked game back until the first move', () => {
  const puzzle = openPuzzle(EXAMPLE);
  const { currentGame, slide } = puzzle;
  slide('RR');
  const { tiles } = currentGame.state.value;
  restart(puzzle);
  expect([currentGame.state.value.tiles, currentGame.unranked.value, currentGame.canRestore.value])
    .toEqual([EXAMPLE, 'given', true]);
  currentGame.restore();
  expect([currentGame.state.value.tiles, currentGame.unranked.value]).toEqual([tiles, undefined]);
});

it('keeps to the chosen course in new games, and starts a relay at 4x4 at least', () => {
  const puzzle = openPuzzle(EXAMPLE);
  const sizes = (deal) => boardsOf(deal).map(sizeOf);
  chooseSeries(puzzle, 'relay');
  const { deal } = puzzle.currentGame.log.value;
  expect([sizes(deal), sizes(nextDeal(puzzle.settings.value, deal))]).toEqual([[4, 3], [4, 3]]);
  chooseSeries(puzzle, 5);
  expect(puzzle.currentGame.score.value.category).toBe('4x4-marathon-5');
});

it.each([['review', '6x6-marathon-5'], ['lesson', '3x3-marathon-5']])('from a %s on 6x6, starts a %s', (name, category) => {
  const puzzle = openPuzzle(EXAMPLE);
  const { session } = createReview(rules, { deal: freshDeal({ course: 1 }, 6), events: [] });
  puzzle.stage.enter({ name, session });
  chooseSeries(puzzle, 5);
  expect(puzzle.currentGame.score.value.category).toBe(category);
});
