import { createRunner, type Runner } from '@igroteka/game-core/search/runner';
import { signal } from '@preact/signals-core';
import { sizeOf, type Tiles } from '../rules/board.ts';
import type { jobs, Solution } from '../solver/jobs.ts';

export type Solver = Runner<typeof jobs>;

/** A new object each time, so that a second failure is news too. */
export const lastJob = signal({ failed: false });

/** One worker for hints, playback and review, so that its tables are built once. */
export const solver: Solver = createRunner(
  () => new Worker(new URL('../solver/worker.ts', import.meta.url), { type: 'module' }),
  (failed) => { lastJob.value = { failed }; },
);

/** Up to this size the shortest way can be proved, and the search ends as soon as it is. */
export const isProvable = (tiles: Tiles): boolean => sizeOf(tiles) <= 4;

/** For a verdict, which can wait longer than a hint. */
export const solveWell = (tiles: Tiles, stop: AbortSignal): Promise<Solution | undefined> => (
  solver.run('solve', { tiles }, { signal: stop, budgetMs: isProvable(tiles) ? 5000 : 1000 })
);
