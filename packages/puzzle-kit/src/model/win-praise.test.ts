import { expect, test } from 'vitest';
import { praiseOf } from './win-praise.ts';

/** Games of one level: a number is a win in so many seconds, a pair adds its moves, null a loss. */
const gamesOf = (list) => list.map((entry, index) => {
  const [seconds, moves = 50] = [entry ?? 5].flat();
  return {
    id: String(index), finishedAt: index, category: 'easy', ranked: true, won: entry !== null, ms: seconds * 1000, moves,
  };
});
const tens = Array.from({ length: 10 }, () => 10);

test.each([
  [[null, 40], { kind: 'first' }],
  [[47.9, 41.2], { kind: 'record', by: 'ms', amount: 6 }],
  [[41.9, 41.2], { kind: 'record', by: 'ms', amount: 0 }],
  [[[30, 80], [60, 70]], { kind: 'record', by: 'moves', amount: 10 }],
  [[30, 50, 40], { kind: 'place', by: 'ms', amount: 2 }],
  [[30, 30], { kind: 'run', amount: 2 }],
  [[30, 40, 50], { kind: 'run', amount: 3 }],
  [[30, 40, null, 50], { kind: 'count', amount: 3 }],
  [[...tens, ...tens.map(() => 60), 70, 70, 45], { kind: 'faster', amount: 15 }],
])('after %j the last win is praised as %j', (list, praise) => {
  const games = gamesOf(list);
  expect(praiseOf(games, games.at(-1), ['ms', 'moves'])).toEqual(praise);
});

test('wins with help and wins at other levels neither earn praise nor take it away', () => {
  const [helped, other, win] = gamesOf([10, 20, 30]);
  const all = [{ ...helped, ranked: false }, { ...other, category: 'hard' }, win];
  expect(praiseOf(all, all[0], ['ms'])).toBeUndefined();
  expect(praiseOf(all, win, ['ms'])).toEqual({ kind: 'first' });
});
