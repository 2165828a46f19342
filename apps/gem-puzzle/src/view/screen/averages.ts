import type { Result } from '@igroteka/puzzle-kit/model/records';
import { averageOf } from '@igroteka/puzzle-kit/model/statistics';
import { formatExactClock } from '@igroteka/ui-kit/language/format';

/** A speed-solver's ao5 and ao12 over the results of one size. */
export const averages = (
  results: readonly Result[],
  name = (count: number) => `ao${count}`,
): [string, string][] => [5, 12].map((count) => {
  const ms = averageOf(count, results);
  return [name(count), ms === undefined ? '—' : formatExactClock(ms)];
});
