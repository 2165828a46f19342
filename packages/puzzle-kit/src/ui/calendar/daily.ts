// The ways to a day's board: the calendar, the strip's second line, and the address.
import { dateKey } from '@igroteka/game-core/calendar';
import { isFramed } from '@igroteka/ui-kit/embed/host';
import { notify } from '@igroteka/ui-kit/page/notices';
import { parameter, rejectParameter } from '@igroteka/ui-kit/page/parameters';
import { currentStreak, isDateUpTo } from '../../model/daily.ts';
import type { PuzzleTypes } from '../../model/puzzle-types.ts';
import type { DailyDialogs } from '../features.ts';
import type { DailyDealer, Puzzle } from '../puzzle.ts';
import { openCalendar, type CalendarActions } from './calendar.ts';
import { dailyWords, trackerOf } from './days.ts';

/** A bad or future date gets a notice, and gives undefined. */
function dateParameter(today: string): string | undefined {
  const given = parameter('date')?.trim();
  if (given === undefined || isDateUpTo(given, today)) return given;
  if (isDateUpTo(given, '9999-12-31')) notify(() => dailyWords().futureDate);
  else rejectParameter('date', given, () => dailyWords().badDate);
  return undefined;
}

export function createDaily<T extends PuzzleTypes>(
  puzzle: Puzzle<T>,
  dailyDeal: DailyDealer<T>,
  actions: Omit<CalendarActions, 'play'>,
): DailyDialogs {
  const { currentGame, stage } = puzzle;
  const tracker = trackerOf(puzzle);

  function playDaily(date: string): Promise<void> {
    stage.leave();
    return currentGame.startDaily(dailyDeal(date));
  }

  /** The focus would go back to the calendar's button, where Enter opens it again. */
  async function play(date: string): Promise<void> {
    await playDaily(date);
    document.querySelector<HTMLElement>('.stage [tabindex="0"]')?.focus({ preventScroll: true });
  }

  return {
    playDaily,
    showDaily: () => openCalendar(puzzle, { ...actions, play }),
    dailyStatus() {
      const [days, today] = [tracker.days.value, tracker.today.value];
      return days ? dailyWords().status(days.has(today), currentStreak(days, today)) : '';
    },
    dailyLink() {
      const today = dateKey(new Date());
      const given = dateParameter(today);
      const date = given ?? today;
      // A game that ended on an earlier date shows an invitation to today's board, and not its own.
      const isOld = dateKey(new Date(currentGame.result.peek()?.finishedAt ?? Date.now())) < today;
      const satisfied = currentGame.score.peek().daily === date && !isOld;
      // The page may stay open past midnight.
      const dateNow = (): string => given ?? dateKey(new Date());
      const start = () => playDaily(dateNow());
      return {
        key: `${given ? 'date' : 'daily'} ${date}`,
        satisfied,
        keepsGame: true,
        start,
        restart() {
          const { daily } = currentGame.score.peek();
          // `start` would only resume this game, so its board begins again, as a second try.
          if (daily === dateNow() && currentGame.phase.peek() === 'playing') {
            currentGame.attempts.spend(daily);
            currentGame.start(currentGame.deal.peek());
          } else void start();
        },
        offer() {
          // Only in a frame, where a new visit cannot be told from a reload.
          if (satisfied || !isFramed()) return;
          const action = { label: () => dailyWords().play, run: start };
          notify(() => dailyWords().invitation, { action });
        },
      };
    },
  };
}
