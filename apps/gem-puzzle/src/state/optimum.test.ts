import { expect, it, vi } from 'vitest';
import { followOptimum } from './optimum.ts';
import { openPuzzle } from './testing/puzzle.ts';

it('leaves a win’s optimum to the sitting, and searches for it once there is none', async () => {
  const puzzle = openPuzzle([1, 2, 0, 4, 5, 3, 7, 8, 6]);
  const run = vi.spyOn(puzzle.solver, 'run');
  puzzle.settings.set({ precise: true });
  puzzle.slide('UU');
  const optimum = followOptimum(puzzle, () => 'the sitting’s');
  expect([optimum.value, run.mock.calls]).toEqual(['the sitting’s', []]);
  puzzle.settings.set({ precise: false });
  expect(optimum.value).toBeUndefined();
  await puzzle.solver.answer();
  expect(optimum.value).toEqual({ moves: 2, optimal: true });
});

it('drops the search of a win when the next game starts', async () => {
  const puzzle = openPuzzle([1, 2, 0, 4, 5, 3, 7, 8, 6]);
  const optimum = followOptimum(puzzle, () => undefined);
  puzzle.slide('UU');
  puzzle.currentGame.start({ tiles: [1, 2, 3, 4, 5, 0, 7, 8, 6], ranked: true });
  puzzle.slide('U');
  await Promise.resolve();
  expect(optimum.value).toBeUndefined();
  await puzzle.solver.answer();
  expect(optimum.value).toEqual({ moves: 1, optimal: true });
});
