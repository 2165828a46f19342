import { type Budget, finish, startBudget } from '@igroteka/game-core/search';
import type { Tiles } from '../rules/board.ts';
import { checkedBoard } from './check.ts';
import { type Solution, jobs } from './jobs.ts';
import { type TaughtStage, taughtStages } from './method/teach.ts';

export interface SolveOptions extends Budget {
  /** Once it aborts, `solve` rejects with its reason. */
  signal?: AbortSignal;
}

const DEFAULT_BUDGET_MS = 1000;
const SLICE_MS = 25;

export async function solve(tiles: Tiles, options: SolveOptions = {}): Promise<Solution> {
  const { signal, budgetSteps, budgetMs = DEFAULT_BUDGET_MS } = options;
  const search = await jobs.solve({ tiles });
  if (!signal) return finish(search, { budgetMs, budgetSteps });

  // A signal can only abort while the thread is free, so the search runs in slices.
  const spent = startBudget({ budgetMs, budgetSteps });
  let step = search.next(0);
  const runSlices = async (): Promise<Solution> => {
    signal.throwIfAborted();
    const sliceEnd = performance.now() + SLICE_MS;
    while (!step.done && performance.now() < sliceEnd) step = search.next(spent());
    if (step.done) return step.value;
    await new Promise((resume) => { setTimeout(resume); });
    return runSlices();
  };
  return runSlices();
}

/** The human method from this position, stage by stage. Throws on a bad board, as `solve` does. */
export const teach = (tiles: Tiles): TaughtStage[] => taughtStages(checkedBoard(tiles));
