import { addDays } from '@igroteka/game-core/calendar';
import { expect, it } from 'vitest';
import { resultOf } from '../testing/race.ts';
import {
  bestStreak, currentStreak, isFull, markOf, monthOf, solvedDays, streakWithYesterday, usualTime,
  weekOf,
} from './daily.ts';

const DAY = '2028-02-28';
const daysOf = (...rows) => solvedDays(rows.map((row) => resultOf({ daily: DAY, ...row })));

/** A letter a day, ending today: `x` on its day, `1` or `2` days late, and `.` not solved. */
const history = (letters) => daysOf(...[...letters].flatMap((letter, index) => (letter === '.' ? [] : {
  daily: addDays('2028-03-02', index + 1 - letters.length), daysLate: Number(letter) || 0,
})));

it.each([
  ['a clean win', [{}], 'gold'],
  ['a helped win', [{ ranked: false }], 'solved'],
  ['a loss', [{ won: false }], 'none'],
  ['a win after a loss', [{ won: false }, { ranked: false }], 'solved'],
  ['the solver’s win', [{ ranked: false, autoSolved: true }], 'none'],
  ['a win after the solver’s', [{ ranked: false, autoSolved: true }, { ranked: false }], 'solved'],
  ['a clean win and a second try', [{}, { ranked: false }], 'gold'],
  ['a win that is no daily one', [{ daily: undefined }], 'none'],
])('marks %s, in whichever order two devices merge', (_, rows, mark) => {
  expect([rows, rows.toReversed()].map((each) => markOf(daysOf(...each), DAY)))
    .toEqual([mark, mark]);
});

it.each([
  ['', 0, 0, 0],
  ['xxxxx', 5, 5, 0],
  ['xxxx.', 4, 4, 0],
  ['xxx..', 3, 3, 4],
  ['xxx.x', 1, 3, 5],
  ['xxx1x', 5, 5, 0],
  ['xxx...', 0, 3, 0],
  ['xxx2xx', 2, 3, 0],
  ['222..', 0, 0, 0],
])('“%s” is a streak of %i, at best %i, and %i with yesterday’s board', (letters, ...streaks) => {
  const days = history(letters);
  expect([currentStreak(days, '2028-03-02'), bestStreak(days), streakWithYesterday(days, '2028-03-02')])
    .toEqual(streaks);
});

it('counts an older release’s result, and a day that any solve kept', () => {
  expect(currentStreak(daysOf({ ranked: false }), DAY)).toBe(1);
  expect(currentStreak(daysOf({ daysLate: 0, ranked: false }, { daysLate: 5 }), DAY)).toBe(1);
});

it('knows weeks from Monday, and months of any length', () => {
  expect(weekOf('2027-01-03').join(' '))
    .toBe('2026-12-28 2026-12-29 2026-12-30 2026-12-31 2027-01-01 2027-01-02 2027-01-03');
  expect(['2027-02-10', DAY, '2027-04-30', '2027-12-01'].map((date) => monthOf(date).length))
    .toEqual([28, 29, 30, 31]);
  expect(['xx2x1xx....', 'xx.xxxxxxxx'].map((letters) => isFull(history(letters), weekOf('2028-02-23'))))
    .toEqual([true, false]);
});

it('takes the usual time from other solves of that weekday, on boards of today’s kind', () => {
  const on = (days, ms) => ({ daily: addDays(DAY, days), ms, daysLate: 0 });
  const others = [on(0, 1), on(-1, 2), { ...on(-28, 3), daysLate: undefined }];
  expect(usualTime(daysOf(...others), DAY)).toBeUndefined();
  expect(usualTime(daysOf(...others, on(-7, 40), on(-14, 60)), DAY)).toBe(50);
  expect(usualTime(daysOf(on(-7, 40), on(-14, 900), on(-21, 60)), DAY)).toBe(60);
});
