// The «Задача дня» dialog.
import { dateKey } from '@igroteka/game-core/calendar';
import { button, figures } from '@igroteka/ui-kit/controls';
import { copyText, share } from '@igroteka/ui-kit/controls/clipboard';
import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import { formatDate } from '@igroteka/ui-kit/language/format';
import { signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import type { CurrentGameStatus } from '../../model/current-game.ts';
import { currentStreak, solvedDays } from '../../model/daily.ts';
import type { Result } from '../../model/records.ts';
import { puzzleMoreText, puzzleText } from '../../text/index.ts';
import { linkTo } from '../share.ts';

export interface DailyWording {
  /** The game's name, for a result that is pasted into a chat. */
  name: () => string;
  /** A sentence on the daily board. */
  aboutDaily: () => string;
  formatTime: (ms: number) => string;
  /** A count of moves, in words. */
  countMoves: (count: number) => string;
}

/** The dialog looks this often for midnight, and for what another tab has done. */
const REFRESH_MS = 1000;

const formatDay = (date: string): string => formatDate(Date.parse(`${date}T12:00`));

function outcome(wording: DailyWording, result: Result): string {
  const words = puzzleMoreText.value.daily;
  const unsolved = result.won ? words.helped : words.lost;
  return `${result.won && result.ranked ? words.won : unsolved}: ${wording.formatTime(result.ms)} · ${wording.countMoves(result.moves)}`;
}

function streakLine(streak: number): string {
  const { streakOf, days } = puzzleMoreText.value.daily;
  return streakOf(days(streak));
}

/** The result as text for a chat. It gives nothing away. */
const message = (wording: DailyWording, result: Result, streak: number): string => [
  `${wording.name()} · ${puzzleText.value.daily} · ${formatDay(result.daily ?? '')}`,
  outcome(wording, result),
  ...streak > 0 ? [streakLine(streak)] : [],
  linkTo('mode', 'daily'),
].join('\n');

function attemptView(wording: DailyWording, attempt: Result, today: string, streak: number) {
  const words = puzzleMoreText.value.daily;
  const day = attempt.daily === today ? '' : `${formatDay(attempt.daily ?? '')} · `;
  return html`
    <h3>${day}${outcome(wording, attempt)}</h3>
    <div class="row fill">
      ${button({
        label: words.copy, icon: 'copy', look: 'accent', onClick: () => { void copyText(message(wording, attempt, streak)); },
      })}
      ${'share' in navigator ? button({
        label: words.send, icon: 'share', onClick: () => { void share({ text: message(wording, attempt, streak) }); },
      }) : nothing}
    </div>`;
}

/** Before the day's game it offers to play; after it, the result to paste in a chat. */
export async function openDaily(
  { attempts, archive }: CurrentGameStatus,
  wording: DailyWording,
  play: () => unknown,
  resultDate?: string,
): Promise<void> {
  async function readDay() {
    const today = dateKey(new Date());
    await attempts.syncWithResults(today);
    const isSpent = attempts.isSpent(today);
    return { today, isSpent, results: await archive.results() };
  }

  const day = signal(await readDay());
  const refreshing = setInterval(() => {
    const today = dateKey(new Date());
    const known = day.peek();
    const isStale = today !== known.today || attempts.isSpent(today) !== known.isSpent;
    if (isStale) void readDay().then((fresh) => { day.value = fresh; });
  }, REFRESH_MS);

  openDialog({
    title: () => puzzleText.value.daily,
    onClose: () => clearInterval(refreshing),
    body(close) {
      const words = puzzleMoreText.value.daily;
      const { today, isSpent, results } = day.value;
      const attempt = results.find(({ daily }) => daily === (resultDate ?? today));
      const streak = currentStreak(solvedDays(results), today);
      return html`
        <p>${wording.aboutDaily()}</p>
        ${figures([[words.today, formatDay(today)], [words.streak, words.days(streak)]])}
        ${attempt ? attemptView(wording, attempt, today, streak) : nothing}
        ${button({
          label: isSpent ? words.again : words.play,
          icon: 'play',
          look: attempt ? '' : 'accent',
          onClick: () => {
            close();
            play();
          },
        })}
        <small>${words.rule}</small>`;
    },
  });
}
