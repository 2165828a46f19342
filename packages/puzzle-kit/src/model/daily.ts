// The daily board goes by the player's calendar date, written YYYY-MM-DD.
import { dateKey } from '@igroteka/game-core/calendar';
import { unionOf } from '@igroteka/game-core/storage/merge';
import type { Store } from '@igroteka/game-core/storage/store';
import * as v from 'valibot';
import type { Archive } from './archive.ts';
import type { Result } from './records.ts';

const DAY_MS = 86_400_000;

/** A daily board counts when it was won without help. */
export const isDailyWin = (result: Result): boolean => result.daily !== undefined
  && result.won && result.ranked;

/** Days won in a row, up to today; or up to yesterday, while today's can still be won. */
export function dailyStreak(results: readonly Result[], today: string, isSpent: boolean): number {
  const won = new Set(results.filter(isDailyWin).map(({ daily = '' }) => Date.parse(daily)));
  const last = Date.parse(today) - (isSpent || won.has(Date.parse(today)) ? 0 : DAY_MS);
  let streak = 0;
  while (won.has(last - streak * DAY_MS)) streak += 1;
  return streak;
}

/** A date has one ranked attempt. It is spent by finishing, by help, or by seeing the answer. */
export interface DailyAttempts {
  /** Reads storage afresh, so it knows what other tabs did. */
  isSpent: (date: string) => boolean;
  spend: (date: string) => void;
  /** Marks today as spent if there is a result for it, as there may be after a backup's restore. */
  syncWithResults: () => Promise<void>;
}

export function createDailyAttempts(store: Store, archive: Pick<Archive<unknown>, 'results'>): DailyAttempts {
  const spent = store.slot('helped-daily', {
    version: 2,
    schema: v.array(v.pipe(v.string(), v.isoDate())),
    migrate: (date) => [date],
  }, unionOf);
  const dates = (): string[] => spent.read() ?? [];

  function spend(date: string): void {
    const known = dates();
    if (!known.includes(date)) spent.write(unionOf(known, [date]));
  }

  return {
    spend,
    isSpent: (date) => dates().includes(date),
    async syncWithResults() {
      const today = dateKey(new Date());
      if ((await archive.results()).some(({ daily }) => daily === today)) spend(today);
    },
  };
}
