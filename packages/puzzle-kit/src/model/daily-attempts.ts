// A date has one first try, which alone is ranked and can earn a star. It is spent by finishing, by
// help, or by seeing the answer.
import { unionOf } from '@igroteka/game-core/storage/merge';
import type { Store } from '@igroteka/game-core/storage/store';
import * as v from 'valibot';
import type { Archive } from './archive.ts';

export interface DailyAttempts {
  /** Reads storage afresh, so it knows what other tabs did. */
  isSpent: (date: string) => boolean;
  spend: (date: string) => void;
  /** Marks a date as spent if there is a result for it, as there may be after a restore. */
  syncWithResults: (date?: string) => Promise<void>;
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
    async syncWithResults(date) {
      if (date && (await archive.results()).some(({ daily }) => daily === date)) spend(date);
    },
  };
}
