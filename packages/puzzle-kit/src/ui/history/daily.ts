import { dateKey } from '@igroteka/game-core/calendar';
import { button, figures } from '@igroteka/ui-kit/controls';
import { copyText, share } from '@igroteka/ui-kit/controls/clipboard';
import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import { formatDate } from '@igroteka/ui-kit/language/format';
import { lazily } from '@igroteka/ui-kit/page/lazy';
import { signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { dailyStreak, isDailyWin } from '../../model/daily.ts';
import type { Result } from '../../model/records.ts';
import { dailyText } from '../../text/daily.ts';
import { puzzleText } from '../../text/index.ts';
import type { AppTypes, Puzzle } from '../definition.ts';
import { linkTo } from '../share/links.ts';
import type { History } from './history.ts';

/** The dialog looks this often for midnight, and for what another tab has done. */
const REFRESH_MS = 1000;

const formatDay = (date: string): string => formatDate(Date.parse(`${date}T12:00`));

function outcome(history: History, result: Result): string {
  const words = dailyText.value;
  const unsolved = result.won ? words.helped : words.lost;
  return `${isDailyWin(result) ? words.won : unsolved}: ${history.formatTime(result.ms)} · ${history.countMoves(result.moves)}`;
}

/** It gives nothing away. */
const message = (history: History, result: Result, streak: number): string => [
  `${history.name()} · ${puzzleText.value.daily} · ${formatDay(result.daily ?? '')}`,
  outcome(history, result),
  ...streak > 0 ? [dailyText.value.streakOf(dailyText.value.days(streak))] : [],
  linkTo('mode', 'daily'),
].join('\n');

function attemptView(history: History, attempt: Result, today: string, streak: number): unknown {
  const words = dailyText.value;
  const day = attempt.daily === today ? '' : `${formatDay(attempt.daily ?? '')} · `;
  return html`
    <h3>${day}${outcome(history, attempt)}</h3>
    <div class="row fill">
      ${button({
        label: words.copy, icon: 'copy', look: 'accent', onClick: () => { void copyText(message(history, attempt, streak)); },
      })}
      ${'share' in navigator ? button({
        label: words.send, icon: 'share', onClick: () => { void share({ text: message(history, attempt, streak) }); },
      }) : nothing}
    </div>`;
}

/** Before the day's game it offers to play; after it, the result to paste in a chat. */
export async function openDaily<T extends AppTypes>(
  { session, stage, definition }: Puzzle<T>,
  history: History,
  resultDate?: string,
): Promise<void> {
  async function look() {
    const today = dateKey(new Date());
    await session.attempts.recall();
    const isSpent = session.attempts.isSpent(today);
    return { today, isSpent, results: await session.archive.results() };
  }

  const day = signal(await look());
  const refreshing = setInterval(() => {
    const today = dateKey(new Date());
    const known = day.peek();
    const isStale = today !== known.today || session.attempts.isSpent(today) !== known.isSpent;
    if (isStale) void look().then((fresh) => { day.value = fresh; });
  }, REFRESH_MS);

  const play = (): void => lazily(definition.daily, ({ dailyDeal }) => {
    stage.leave();
    return session.startDaily(dailyDeal(dateKey(new Date())));
  });

  openDialog({
    title: () => puzzleText.value.daily,
    onClose: () => clearInterval(refreshing),
    body(close) {
      const words = dailyText.value;
      const { today, isSpent, results } = day.value;
      const attempt = results.find(({ daily }) => daily === (resultDate ?? today));
      const streak = dailyStreak(results, today, isSpent);
      return html`
        <p>${history.aboutDaily()}</p>
        ${figures([[words.today, formatDay(today)], [words.streak, words.days(streak)]])}
        ${attempt ? attemptView(history, attempt, today, streak) : nothing}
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
