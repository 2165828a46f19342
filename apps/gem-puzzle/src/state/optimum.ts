// The fewest moves in which the solver can solve a deal.
import { sizeOf, type Tiles } from '../rules/board.ts';
import { boardsOf, type Deal } from '../rules/game.ts';
import type { Solution } from '../solver/jobs.ts';
import type { SlidingPuzzle } from './puzzle.ts';

/** Up to this size the shortest way can be proved, and the search ends as soon as it is. */
export const isProvable = (tiles: Tiles): boolean => sizeOf(tiles) <= 4;

/** A longer search than a hint gets, for speed mode and the review. */
export const solveThoroughly = (
  { solver }: Pick<SlidingPuzzle, 'solver'>,
  tiles: Tiles,
  cancelled: AbortSignal,
): Promise<Solution | undefined> => (
  solver.run('solve', { tiles }, {
    signal: cancelled, budgetMs: isProvable(tiles) ? 5000 : 1000,
  })
);

export interface Optimum {
  moves: number;
  /** True when the shortest way of every board is proved. */
  optimal: boolean;
}

/** Gives undefined if the search was stopped, or the solver failed. */
type FindOptimum = (deal: Deal, cancelled: AbortSignal) => Promise<Optimum | undefined>;

/** It remembers each board, so a search through a marathon goes on from where it was stopped. */
export function createOptimumFinder(puzzle: Pick<SlidingPuzzle, 'solver'>): FindOptimum {
  const known = new Map<string, Solution>();
  return async (deal, cancelled) => {
    const total = { moves: 0, optimal: true };
    for (const tiles of boardsOf(deal)) {
      const solution = known.get(String(tiles)) ?? await solveThoroughly(puzzle, tiles, cancelled);
      if (!solution) return undefined;
      known.set(String(tiles), solution);
      total.moves += solution.moves.length;
      total.optimal &&= solution.optimal;
    }
    return total;
  };
}
