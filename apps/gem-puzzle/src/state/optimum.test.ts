import { expect, it, vi } from 'vitest';
import { seekOptimum } from './optimum.ts';
import { openPuzzle } from './testing/puzzle.ts';

it('leaves a win’s optimum to the sitting, and seeks it once there is none', async () => {
  const puzzle = openPuzzle([1, 2, 0, 4, 5, 3, 7, 8, 6]);
  const run = vi.spyOn(puzzle.solver, 'run');
  puzzle.settings.set({ precise: true });
  puzzle.slide('UU');
  const optimum = seekOptimum(puzzle, () => 'the sitting’s', new AbortController().signal);
  expect([optimum.value, run.mock.calls]).toEqual(['the sitting’s', []]);
  puzzle.settings.set({ precise: false });
  expect(optimum.value).toBeUndefined();
  await puzzle.solver.answer();
  expect(optimum.value).toEqual({ moves: 2, optimal: true });
});
