// What the daily boards have earned: marks, streaks, full weeks and months, and usual times. All of
// it is derived from results and never stored, so two devices agree once their results are merged.
// A date is the player's own, written YYYY-MM-DD.
import { addDays, weekdayOf } from '@igroteka/game-core/calendar';
import type { Result } from './records.ts';

/** The calendar goes back no further. */
export const FIRST_DATE = '2000-01-01';

/** Whether this is a real date, from the first one up to `latest`. */
export const isDateUpTo = (text: string, latest: string): boolean => (
  /^\d{4}-\d\d-\d\d$/.test(text) && text >= FIRST_DATE && text <= latest
  && Number.isFinite(Date.parse(text)) && addDays(text, 0) === text
);

/** `gold` is a star: a win at the first try with no help. `solved` is a tick: any other solve. */
export type DayMark = 'none' | 'solved' | 'gold';

interface SolvedDay {
  /** The game that earned the star, or else the first solve. */
  result: Result;
  /** Whether it was solved on its day or the day after. */
  keepsStreak: boolean;
}

/** By date. */
export type SolvedDays = ReadonlyMap<string, SolvedDay>;

/** `results` are oldest first. */
export function solvedDays(results: readonly Result[]): SolvedDays {
  const days = new Map<string, SolvedDay>();
  for (const result of results) {
    if (result.daily !== undefined && result.won && !result.autoSolved) {
      const known = days.get(result.daily);
      days.set(result.daily, {
        result: known && (known.result.ranked || !result.ranked) ? known.result : result,
        keepsStreak: known?.keepsStreak === true || (result.daysLate ?? 0) <= 1,
      });
    }
  }
  return days;
}

export function markOf(days: SolvedDays, date: string): DayMark {
  const day = days.get(date);
  if (!day) return 'none';
  return day.result.ranked ? 'gold' : 'solved';
}

/** How many days in a row, ending with this one, keep the streak. */
function runUpTo(days: SolvedDays, last: string): number {
  let run = 0;
  while (days.get(addDays(last, -run))?.keepsStreak) run += 1;
  return run;
}

/** Today's and yesterday's boards can still be solved in time, so neither ends a streak yet. */
export const currentStreak = (days: SolvedDays, today: string): number => (
  [0, -1, -2].map((back) => runUpTo(days, addDays(today, back))).find((run) => run > 0) ?? 0
);

export const bestStreak = (days: SolvedDays): number => Math.max(0, ...[...days.keys()]
  .filter((date) => !days.get(addDays(date, 1))?.keepsStreak)
  .map((last) => runUpTo(days, last)));

/** The streak that solving yesterday's board would give; 0 unless it is a gap in a streak. */
export function streakWithYesterday(days: SolvedDays, today: string): number {
  const before = days.has(addDays(today, -1)) ? 0 : runUpTo(days, addDays(today, -2));
  return before && before + 1 + Number(days.has(today));
}

/** From Monday to Sunday. */
export const weekOf = (date: string): string[] => (
  Array.from({ length: 7 }, (_, weekday) => addDays(date, weekday - weekdayOf(date)))
);

export function monthOf(date: string): string[] {
  const month = date.slice(0, 8);
  return Array.from({ length: 31 }, (_, day) => addDays(`${month}01`, day))
    .filter((each) => each.startsWith(month));
}

/** Any mark counts, however late it was earned. */
export const isFull = (days: SolvedDays, dates: readonly string[]): boolean => (
  dates.every((date) => days.has(date))
);

const USUAL_OF = 8;

/**
 * The median time of the latest other solves on this date's weekday; undefined if there is none.
 * Results with no `daysLate` are left out: they are of older boards, which had another size.
 */
export function usualTime(days: SolvedDays, date: string): number | undefined {
  const times = [...days]
    .filter(([other, { result }]) => other !== date && weekdayOf(other) === weekdayOf(date)
      && result.daysLate !== undefined)
    .slice(-USUAL_OF)
    .map(([, { result }]) => result.ms)
    .sort((a, b) => a - b);
  const middle = (times.length - 1) / 2;
  return middle < 0 ? undefined : (times[Math.floor(middle)] + times[Math.ceil(middle)]) / 2;
}
