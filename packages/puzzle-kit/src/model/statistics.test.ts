import { expect, it } from 'vitest';
import { dailyStreak } from './daily.ts';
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

it('keeps a daily streak until a whole day is missed', () => {
  const all = games(
    { daily: '2028-02-26' },
    { daily: '2028-02-27', ranked: false },
    ...['2028-02-28', '2028-02-29', '2028-03-01', '2028-03-01'].map((daily) => ({ daily })),
  );
  expect(['2028-03-01', '2028-03-02', '2028-03-03'].map((today) => dailyStreak(all, today, false))).toEqual([3, 3, 0]);
  expect(['2028-03-01', '2028-03-02'].map((today) => dailyStreak(all, today, true))).toEqual([3, 0]);
});
