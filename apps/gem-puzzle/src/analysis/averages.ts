// A speed solver's averages. "ao12" is the mean of twelve solves in a row, less the best and the
// worst twentieth of them, rounded up: one at each end for ao5 and ao12, five for ao100.

export const AVERAGE_COUNTS = [5, 12, 100] as const;

const TRIMMED_SHARE = 0.05;

export const mean = (values: readonly number[]): number => (
  values.reduce((sum, value) => sum + value, 0) / values.length
);

export interface Average {
  count: number;
  /** Of the latest solves, and the best of any in a row. Undefined until there are enough. */
  current: number | undefined;
  best: number | undefined;
}

/** `times` go from the oldest to the latest. A `count` of 1 stands for a single solve. */
export function averageOf(count: number, times: readonly number[]): Average {
  const trimmed = count > 1 ? Math.ceil(count * TRIMMED_SHARE) : 0;
  const average: Average = { count, current: undefined, best: undefined };
  // Kept in order as it slides, so that years of solves need no sort a solve.
  const window: number[] = [];
  times.forEach((time, index) => {
    if (index >= count) window.splice(window.indexOf(times[index - count]), 1);
    const place = window.findIndex((other) => other > time);
    window.splice(place < 0 ? window.length : place, 0, time);
    if (window.length < count) return;
    average.current = mean(window.slice(trimmed, count - trimmed));
    average.best = Math.min(average.best ?? Infinity, average.current);
  });
  return average;
}
