import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SEEDED } from '../rules/testing/boards.ts';
import { averageOf } from './averages.ts';

it('drops the best and the worst of five', () => {
  expect(averageOf(5, [10, 20, 30, 40])).toEqual({ count: 5, current: undefined, best: undefined });
  expect(averageOf(5, [1, 20, 30, 40, 900, 80])).toEqual({ count: 5, current: 50, best: 30 });
});

it('agrees with sorting every run of solves afresh', () => {
  const anyTimes = fc.array(fc.nat(50), { minLength: 100, maxLength: 140 });
  const anyAverage = fc.constantFrom([5, 1], [12, 1], [100, 5]);
  fc.assert(fc.property(anyTimes, anyAverage, (times, [count, cut]) => {
    const all = times.slice(count - 1).map((_, from) => times.slice(from, from + count)
      .sort((a, b) => a - b).slice(cut, -cut)
      .reduce((sum, time) => sum + time) / (count - 2 * cut));
    expect(averageOf(count, times)).toEqual({ count, current: all.at(-1), best: Math.min(...all) });
  }), { ...SEEDED, numRuns: 50 });
});
