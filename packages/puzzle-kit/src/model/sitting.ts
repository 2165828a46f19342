// A sitting is worked out from the results, so it needs no save and outlives a reload.
import type { Result } from './records.ts';

/** A break this long ends a sitting. */
const BREAK_MS = 3_600_000;

/** The latest results with no long break among or after them. Both go from oldest to latest. */
export function sittingOf(results: readonly Result[], now: number, since = 0): Result[] {
  const lastBefore = results.findLastIndex(({ finishedAt }, index) => {
    const next = results.at(index + 1);
    const resumedAt = next ? next.finishedAt - next.ms : now;
    return finishedAt <= since || resumedAt - finishedAt >= BREAK_MS;
  });
  return results.slice(lastBefore + 1);
}
