// The daily board goes by the player's calendar date, written YYYY-MM-DD.
import type { Result } from './records.ts';

const DAY_MS = 86_400_000;

/** The seed of a game's board for a date. Pinned by tests: everyone must get the same board. */
export const dailySeed = (game: string, date: string): string => `${game}:daily:${date}`;

/** A daily board counts when it was won without help. */
export const isDailyWin = (result: Result): boolean => result.daily !== undefined
  && result.won && result.ranked;

/** Days won in a row, up to today; or up to yesterday, while today's is still to be won. */
export function dailyStreak(results: readonly Result[], today: string): number {
  const won = new Set(results.filter(isDailyWin).map(({ daily = '' }) => Date.parse(daily)));
  const last = won.has(Date.parse(today)) ? Date.parse(today) : Date.parse(today) - DAY_MS;
  let streak = 0;
  while (won.has(last - streak * DAY_MS)) streak += 1;
  return streak;
}
