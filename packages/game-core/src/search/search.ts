// A search is a generator. It yields its progress, from 0 to 1, every few milliseconds of work,
// and each yield is answered with the share of its budget spent so far. From 1 on it must wrap
// up with the best that it has. So a search never reads a clock, and tests can count steps instead.

export type Search<Result> = Generator<number, Result, number>;

export interface Budget {
  budgetMs?: number;
  /** A number of yields. It overrides `budgetMs`, and makes the result repeatable. */
  budgetSteps?: number;
}

/** Starts a budget. Call the result once per yield, for the share spent. */
export function startBudget({ budgetMs = Infinity, budgetSteps }: Budget): () => number {
  if (budgetSteps !== undefined) {
    let steps = 0;
    return () => {
      steps += 1;
      return steps / budgetSteps;
    };
  }
  const started = performance.now();
  return () => (budgetMs > 0 ? (performance.now() - started) / budgetMs : Infinity);
}

/** Runs a search to its end on this thread. */
export function finish<Result>(search: Search<Result>, budget: Budget = {}): Result {
  const spent = startBudget(budget);
  let step = search.next(0);
  while (!step.done) step = search.next(spent());
  return step.value;
}
