// What the calendar and the result sheet share: the one tracker, the names of dates and marks, and
// a day's result as text for a chat.
import { button } from '@igroteka/ui-kit/controls';
import { share } from '@igroteka/ui-kit/controls/clipboard';
import { icon } from '@igroteka/ui-kit/controls/icons';
import { language } from '@igroteka/ui-kit/language';
import { formatDuration } from '@igroteka/ui-kit/language/format';
import { computed } from '@preact/signals-core';
import { nothing } from 'lit-html';
import { createDailyTracker, type DailyTracker } from '../../model/daily-tracker.ts';
import {
  currentStreak, markOf, streakWithYesterday, type DayMark, type SolvedDays,
} from '../../model/daily.ts';
import { puzzleMoreText, puzzleText } from '../../text/index.ts';
import type { PuzzleStatus } from '../puzzle.ts';
import './days.css';

const trackers = new WeakMap<object, DailyTracker>();

/** Whichever feature loads first makes it. */
export function trackerOf({ currentGame, page: { viewport } }: PuzzleStatus): DailyTracker {
  const tracker = trackers.get(currentGame) ?? createDailyTracker(
    currentGame,
    computed(() => viewport.present.value && viewport.dialogs.value.length === 0),
  );
  trackers.set(currentGame, tracker);
  return tracker;
}

export const dailyWords = () => puzzleMoreText.value.daily;

/** Without options, «31 декабря». */
export const nameDate = (
  date: string,
  options: Intl.DateTimeFormatOptions = { day: 'numeric', month: 'long' },
): string => new Date(date).toLocaleDateString(language.value, { ...options, timeZone: 'UTC' })
  .replace(/\sг\.$/, '');

export const fullDate = (date: string): string => (
  nameDate(date, { day: 'numeric', month: 'long', year: 'numeric' })
);

export const markIcon = (mark: DayMark): unknown => (
  mark === 'none' ? nothing : icon(mark === 'gold' ? 'star' : 'check')
);

/** Says how to mend a streak that yesterday's board would keep; undefined if there is none. */
export function yesterdayNote(days: SolvedDays, today: string): string | undefined {
  const streak = streakWithYesterday(days, today);
  return streak > 0 ? dailyWords().mend(streak) : undefined;
}

/** The date, the mark and the streak, for a chat. It gives nothing away. */
export function dayInWords({ days: known, today }: DailyTracker, date: string): string {
  const days = known.peek() ?? new Map<string, never>();
  const [mark, streak] = [markOf(days, date), currentStreak(days, today.peek())];
  const { chat } = dailyWords();
  return [fullDate(date), mark !== 'none' && chat[mark], streak > 0 && chat.streak(streak)]
    .filter(Boolean).join(' · ');
}

/** Sends a solved day's result, with a link that leads to that day's board for good. */
export const shareDayButton = (tracker: DailyTracker, name: string, date: string) => button({
  label: puzzleText.value.share,
  onClick() {
    const { origin, pathname } = window.location;
    const time = formatDuration(tracker.days.peek()?.get(date)?.result.ms ?? 0);
    const text = [
      `${name} · ${puzzleText.value.daily} · ${time}`,
      dayInWords(tracker, date),
      `${origin}${pathname}?mode=daily&date=${date}`,
    ].join('\n');
    return share({ text });
  },
});
