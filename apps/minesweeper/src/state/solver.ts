import { createRunner, type Runner } from '@igroteka/game-core/search/runner';
import type { jobs } from '../solver/jobs.ts';
import type { BoardRequest } from '../solver/types.ts';

export interface Solver extends Runner<typeof jobs> {
  /** A layout that needs no guess, or undefined if none was found. */
  generate: (deal: BoardRequest, signal?: AbortSignal) => Promise<Uint8Array | undefined>;
}

export function createSolver(reportFailure: (failed: boolean) => void): Solver {
  let failures = 0;
  const runner = createRunner<typeof jobs>(
    () => new Worker(new URL('../solver/worker.ts', import.meta.url), { type: 'module' }),
    (failed) => {
      if (failed) failures += 1;
      reportFailure(failed);
    },
  );
  runner.warmUp();

  return {
    ...runner,
    async generate(deal, signal) {
      const before = failures;
      const layout = await runner.run('generate', deal, { signal });
      if (failures === before) return layout;
      // Where workers are forbidden, as in a sandboxed frame, the game must still begin.
      return import('./deal-here.ts').then(({ dealHere }) => dealHere(deal), () => undefined);
    },
  };
}
