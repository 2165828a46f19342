// Today's date and the solved days, as signals that stay true in a page that is left open.
import { dateKey } from '@igroteka/game-core/calendar';
import { effect, signal, type ReadonlySignal } from '@preact/signals-core';
import type { CurrentGameStatus } from './current-game.ts';
import { solvedDays, type SolvedDays } from './daily.ts';

export interface DailyTracker {
  today: ReadonlySignal<string>;
  /** Undefined until the results have been read. */
  days: ReadonlySignal<SolvedDays | undefined>;
  refresh: () => Promise<void>;
}

/** One timeout until midnight would be late after the device has slept, or changed its zone. */
const DATE_CHECK_MS = 2000;

/**
 * It reads the results again whenever `isWatched` turns true, since another tab or a backup may
 * have added some meanwhile.
 */
export function createDailyTracker(
  { archive, results }: Pick<CurrentGameStatus, 'archive' | 'results'>,
  isWatched: ReadonlySignal<boolean>,
): DailyTracker {
  const today = signal(dateKey(new Date()));
  const days = signal<SolvedDays | undefined>(undefined);

  function checkDate(): void {
    today.value = dateKey(new Date());
  }

  async function refresh(): Promise<void> {
    checkDate();
    days.value = solvedDays(await archive.results());
  }

  setInterval(checkDate, DATE_CHECK_MS);
  effect(() => {
    if (isWatched.value || !days.peek()) void refresh();
  });
  results.subscribe((all) => {
    if (all) days.value = solvedDays(all);
  });
  return { today, days, refresh };
}
