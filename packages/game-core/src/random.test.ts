import { expect, it } from 'vitest';
import { createRandom, shuffled } from './random.ts';

const chiSquare = (counts, expected) => counts
  .reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);

it('repeats for a seed, and starts evenly over neighbouring seeds', () => {
  expect(createRandom('a').next()).toBe(createRandom('a').next());
  const counts = Array(20).fill(0);
  for (let seed = 0; seed < 20_000; seed += 1) counts[createRandom(seed).below(20)] += 1;
  // The 99.9th percentile for 19 degrees of freedom.
  expect(chiSquare(counts, 1000)).toBeLessThan(43.8);
});

it('shuffles into each order equally often', () => {
  const random = createRandom(1);
  const counts = {};
  for (let round = 0; round < 24_000; round += 1) {
    const order = shuffled([...'abcd'], random).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.keys(counts)).toHaveLength(24);
  expect(chiSquare(Object.values(counts), 1000)).toBeLessThan(49.7);
});
