// One worker for all that a puzzle asks of its solver, so that its tables are built once.
import {
  createRunner, type Delay, type Runner, type WorkerLike,
} from '@igroteka/game-core/search/runner';
import type { Jobs } from '@igroteka/game-core/search/worker';

export interface Solver<Served extends Jobs> extends Runner<Served> {
  /** Whether the last job came to nothing because the worker failed. */
  hasFailed: () => boolean;
}

export function createSolver<Served extends Jobs>(
  spawn: () => WorkerLike,
  reportFailure: (failed: boolean) => void,
  reportDelay: (delay: Delay, retry: () => void) => void,
): Solver<Served> {
  let hasFailed = false;
  const runner = createRunner<Served>(spawn, (failed) => {
    hasFailed = failed;
    reportFailure(failed);
  }, reportDelay);
  return { ...runner, hasFailed: () => hasFailed };
}
