// How few moves a deal needed, by the solver's reckoning.
import {
  computed, signal, type ReadonlySignal,
} from '@preact/signals-core';
import { boardsOf, type Deal } from '../rules/game.ts';
import type { Solution } from '../solver/jobs.ts';
import type { SlidingPuzzle } from './puzzle.ts';
import { solveWell } from './solver.ts';

export interface Optimum {
  moves: number;
  /** True when the shortest way of every board is proved. */
  optimal: boolean;
}

/** Gives undefined if the search was stopped, or the solver failed. */
export type FindOptimum = (deal: Deal, stop: AbortSignal) => Promise<Optimum | undefined>;

/** It remembers each board, so a search through a marathon goes on from where it was stopped. */
export function createOptimumFinder(puzzle: Pick<SlidingPuzzle, 'solver'>): FindOptimum {
  const known = new Map<string, Solution>();
  return async (deal, stop) => {
    const total = { moves: 0, optimal: true };
    for (const tiles of boardsOf(deal)) {
      // eslint-disable-next-line no-await-in-loop -- searches at once would share their time
      const solution = known.get(String(tiles)) ?? await solveWell(puzzle, tiles, stop);
      if (!solution) return undefined;
      known.set(String(tiles), solution);
      total.moves += solution.moves.length;
      total.optimal &&= solution.optimal;
    }
    return total;
  };
}

/** Of the current game, which is over. Undefined while it is sought, and null if none was found. */
export function seekOptimum(
  puzzle: Pick<SlidingPuzzle, 'session' | 'settings' | 'solver'>,
  ofSitting: (resultId: string) => Optimum | null | undefined,
  stop: AbortSignal,
): ReadonlySignal<Optimum | null | undefined> {
  const { session, settings } = puzzle;
  const own = signal<Optimum | null | undefined>(undefined);
  // A speed solver's sitting seeks it anyway, and two searches of a big board may disagree.
  const isInSitting = computed(() => settings.value.precise);
  stop.addEventListener('abort', isInSitting.subscribe((leavesIt) => {
    if (leavesIt) return;
    void createOptimumFinder(puzzle)(session.log.peek().deal, stop).then((found) => {
      own.value = found ?? null;
    });
  }));
  return computed(() => {
    const result = session.result.value;
    return result && (isInSitting.value ? ofSitting(result.id) : own.value);
  });
}
