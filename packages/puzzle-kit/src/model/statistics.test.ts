import { expect, it } from 'vitest';
import { placeOf, records } from './records.ts';
import { summarise } from './statistics.ts';
import { resultOf } from '../testing/race.ts';

const games = (...rows) => rows.map((row, finishedAt) => resultOf({ finishedAt, ...row }));

it('ranks the ten best unassisted wins of a category, ties by the other measure', () => {
  const all = games(
    { ms: 1, ranked: false },
    { ms: 1, won: false },
    { ms: 1, category: 'b' },
    { ms: 5, moves: 9 },
    { ms: 5, moves: 8 },
    ...Array.from({ length: 9 }, (_, index) => ({ ms: 100 + index, moves: 7 })),
  );
  expect(records(all, 'a', 'ms').map(({ id }) => id).join()).toBe('4,3,5,6,7,8,9,10,11,12');
  expect([placeOf(all, all[3], 'ms'), placeOf(all, all[3], 'moves'), placeOf(all, all[0], 'ms')]).toEqual([2, undefined, undefined]);
});

it('totals games, wins and streaks', () => {
  const all = games({ ms: 10 }, { ms: 20 }, { won: false }, { ms: 1, ranked: false }, { ms: 60 });
  expect(summarise(all))
    .toMatchObject({
      games: 5, wins: 3, streak: 1, bestStreak: 2, bestMs: 10, averageMs: 30,
    });
  expect(summarise([]).bestMs).toBeUndefined();
});
