/** Before this share is spent, warming up would be mistaken for a slow device. */
const WARM_UP_SHARE = 0.1;

/** How much of its budget a job has spent. All the searches of one job share one clock. */
export class BudgetClock {
  /** The share spent, as of the last step. */
  spent = 0;

  /** What the job reports of itself, when that is ahead of the share spent. */
  progress = 0;

  /** The work done so far. A step takes about a millisecond on a desktop. */
  steps = 0;

  /** Whether so many more steps, at the speed so far, would end before the share `until`. */
  affords(steps: number, until: number): boolean {
    return this.spent < WARM_UP_SHARE || this.spent * (1 + steps / this.steps) < until;
  }

  /** Yields once for each whole step of work, so that a budget in steps is a budget in nodes. */
  * spend(steps: number): Generator<number, void, number> {
    const paid = Math.floor(this.steps);
    this.steps += steps;
    for (let owed = Math.floor(this.steps) - paid; owed > 0; owed -= 1) {
      this.spent = yield Math.min(Math.max(this.spent, this.progress), 1);
    }
  }
}
