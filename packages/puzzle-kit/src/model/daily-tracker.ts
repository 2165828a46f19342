// Today's date and the solved days, as signals that stay true in a page that is left open.
import { dateKey } from '@igroteka/game-core/calendar';
import {
  computed, effect, signal, type ReadonlySignal,
} from '@preact/signals-core';
import type { CurrentGameStatus } from './current-game.ts';
import { solvedDays, type SolvedDays } from './daily.ts';
import type { Result } from './records.ts';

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
  { archive, result, results }: Pick<CurrentGameStatus, 'archive' | 'result' | 'results'>,
  isWatched: ReadonlySignal<boolean>,
): DailyTracker {
  const today = signal(dateKey(new Date()));
  const stored = signal<readonly Result[] | undefined>(undefined);
  /** The daily games that ended on this page. They count at once, as storing one takes a while. */
  const ended = signal<readonly Result[]>([]);
  const days = computed(() => stored.value && solvedDays([...stored.value, ...ended.value]));

  function checkDate(): void {
    today.value = dateKey(new Date());
  }

  async function refresh(): Promise<void> {
    checkDate();
    stored.value = await archive.results();
  }

  setInterval(checkDate, DATE_CHECK_MS);
  effect(() => {
    if (isWatched.value || !stored.peek()) void refresh();
  });
  result.subscribe((game) => {
    if (game?.daily) ended.value = [...ended.peek(), game];
  });
  results.subscribe((all) => {
    if (all) stored.value = all;
  });
  return { today, days, refresh };
}
