import { expect, it } from 'vitest';
import { EXAMPLE } from '../rules/testing/boards.ts';
import { createOptimumFinder } from './optimum.ts';
import { openPuzzle } from './testing/puzzle.ts';

it('adds up the shortest ways of a series', async () => {
  const puzzle = openPuzzle(EXAMPLE);
  const deal = { tiles: EXAMPLE, later: [[1, 2, 3, 4, 5, 6, 0, 7, 8]] };
  const found = createOptimumFinder(puzzle)(deal, new AbortController().signal);
  await puzzle.solver.answer();
  expect(await found).toEqual({ moves: 24 + 2, optimal: true });
});
