import { finish } from '@igroteka/game-core/search';
import { expect, it } from 'vitest';
import { knotsFor, LEVELS } from '../../rules/level.ts';
import { generate } from '../index.ts';
import {
  around, gameOf, indexes, sum,
} from '../testing/boards.ts';
import { knotsOf } from '../testing/knots.ts';
import { clears } from '../testing/referee.ts';
import { searchTrickyBoard } from './tricky.ts';

it('asks for 1, 3 and 5 knots on the levels, and in proportion elsewhere', () => {
  expect(Object.values(LEVELS).map(knotsFor)).toEqual([1, 3, 5]);
  const custom = [[30, 32, 198], [5, 5, 4], [30, 32, 40], [100, 100, 2000]];
  expect(custom.map(([width, height, mines]) => knotsFor({ width, height, mines })))
    .toEqual([10, 1, 4, 25]);
});

it.each([
  [10, 10, 10, 1, 12], [16, 16, 40, 3, 6], [30, 16, 99, 5, 3], [7, 7, 10, 2, 3], [5, 40, 35, 2, 2],
])('%ix%i with %i mines has %i knots and needs no guess', (width, height, mines, knots, count) => {
  const field = { width, height, mines };
  for (const seed of indexes(count)) {
    const start = (seed * 37) % (width * height);
    const { layout, knots: claimed } = finish(searchTrickyBoard({
      ...field, start, seed, knots,
    }));
    expect(sum(layout)).toBe(mines);
    expect([start, ...around(field, start)].filter((cell) => layout[cell])).toEqual([]);
    expect(claimed).toBeGreaterThanOrEqual(knots);
    expect(knotsOf(gameOf(field, layout), start)).toHaveLength(claimed);
    expect(clears(gameOf(field, layout), start, ['one', 'two'])).toBe(false);
    expect(clears(gameOf(field, layout), start, ['one', 'two', 'several', 'count'])).toBe(true);
  }
}, 30_000);

it('the referee finds no knot on a plain no-guess board', () => {
  for (const seed of indexes(5)) {
    const layout = generate({ ...LEVELS.medium, start: 40, seed });
    expect(knotsOf(gameOf(LEVELS.medium, layout), 40)).toEqual([]);
  }
});

it('a seed always gives the same board, and another seed another', () => {
  const board = (seed) => generate({
    ...LEVELS.easy, start: 0, seed, knots: 1,
  });
  expect(board('a')).toEqual(board('a'));
  expect(board('a')).not.toEqual(board('b'));
});

it('gives no board rather than an easier one', () => {
  const deal = { start: 12, seed: 1, knots: 1 };
  expect(generate({
    ...deal, width: 5, height: 5, mines: 1,
  })).toBeUndefined();
  expect(generate({ ...deal, ...LEVELS.hard, knots: 30 }, { budgetSteps: 3 })).toBeUndefined();
});

it.each([-1, 1.5, '3'])('refuses %j knots', (knots) => {
  expect(() => generate({
    ...LEVELS.easy, start: 0, seed: 1, knots,
  })).toThrow('knots must be a whole number');
});
