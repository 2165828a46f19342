import type { Search } from '@igroteka/game-core/search';

/** Enough to count a whole position, if it can be done in about a second. */
export const ODDS_WORK = 1_500_000;
const STEPS_PER_YIELD = 10_000;

/** The steps that one answer may take. A step is about one state of the count, or one clue read. */
export class Work {
  /** True once the caller's own budget has run out. */
  stopped = false;

  spent = 0;

  private yieldedAt = 0;

  private readonly limit: number;

  constructor(limit: number) {
    this.limit = limit;
  }

  get exhausted(): boolean {
    return this.stopped || this.spent > this.limit;
  }

  /** Records steps. True when it is time to `pause`. */
  spend(steps: number): boolean {
    this.spent += steps;
    return this.spent - this.yieldedAt >= STEPS_PER_YIELD;
  }

  /** Yields to the runner, which answers with the share of its budget that is spent. */
  * pause(): Search<void> {
    this.yieldedAt = this.spent;
    if ((yield Math.min(this.spent / this.limit, 1)) >= 1) this.stopped = true;
  }
}

/** Passes on a search's yields, with the progress of the whole that it is a part of. */
export function* asPart<Result>(search: Search<Result>, progress: number): Search<Result> {
  let step = search.next(0);
  while (!step.done) step = search.next(yield progress);
  return step.value;
}
