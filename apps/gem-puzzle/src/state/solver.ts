import { sizeOf, type Tiles } from '../rules/board.ts';
import type { Solution } from '../solver/jobs.ts';
import type { SlidingPuzzle } from './puzzle.ts';

/** Up to this size the shortest way can be proved, and the search ends as soon as it is. */
export const isProvable = (tiles: Tiles): boolean => sizeOf(tiles) <= 4;

/** For a verdict, which can wait longer than a hint. */
export const solveWell = (
  { solver }: Pick<SlidingPuzzle, 'solver'>,
  tiles: Tiles,
  stop: AbortSignal,
): Promise<Solution | undefined> => (
  solver.run('solve', { tiles }, { signal: stop, budgetMs: isProvable(tiles) ? 5000 : 1000 })
);
