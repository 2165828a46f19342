import { dailyStreak, dateKey, isDailyWin } from '@igroteka/game-core/daily';
import { isOver } from '@igroteka/game-core/log';
import type { Result } from '@igroteka/game-core/records';
import type { Session } from '@igroteka/game-core/session';
import { html, nothing } from 'lit-html';
import { copyText, share } from '../clipboard.ts';
import { button, figures } from '../controls.ts';
import { openDialog } from '../dialog.ts';
import { formatDate } from '../format.ts';
import { countEn, countRu, texts } from '../language.ts';
import { mayReplace } from '../replace-game.ts';
import { linkTo } from './links.ts';
import { leaveReview } from './review-mode.ts';

export interface Daily<Deal> {
  /** The game's name, and a sentence on its daily board. */
  name: () => string;
  about: () => string;
  /** A result in a few words that give nothing away: "1:23 · 87 ходов". */
  describe: (result: Result) => string;
  /** Not `ranked` once the board is known: after a finished attempt, or after any help. */
  deal: (date: string, ranked: boolean) => Promise<Deal | undefined> | Deal;
}

const text = texts({
  title: 'Задача дня',
  today: 'Сегодня',
  streak: 'Серия',
  days: (count: number) => countRu(count, 'день', 'дня', 'дней'),
  streakOf: (days: string) => `Серия: ${days}`,
  play: 'Играть',
  again: 'Сыграть вне зачёта',
  won: 'Решено',
  helped: 'Решено с подсказками',
  lost: 'Не решено',
  rule: 'Поле одно для всех. В серию идёт первая законченная партия, если вы не брали подсказок.',
  copy: 'Скопировать итог',
  send: 'Отправить',
}, {
  title: 'Daily puzzle',
  today: 'Today',
  streak: 'Streak',
  days: (count) => countEn(count, 'day'),
  streakOf: (days) => `Streak: ${days}`,
  play: 'Play',
  again: 'Play unranked',
  won: 'Solved',
  helped: 'Solved with help',
  lost: 'Not solved',
  rule: 'Everyone gets the same board. Your first finished game counts for the streak, if you take no help.',
  copy: 'Copy the result',
  send: 'Send',
});

function verdict(result: Result): string {
  if (isDailyWin(result)) return text.value.won;
  return result.won ? text.value.helped : text.value.lost;
}

/** Before the day's game it offers to play; after it, the result to paste in a chat. */
export async function openDaily<Deal, Kind extends string, State>(
  session: Session<Deal, Kind, State>,
  daily: Daily<Deal>,
  date = dateKey(new Date()),
): Promise<void> {
  const results = await session.archive.results();
  const attempt = results.find((result) => result.daily === date);
  const ranked = !attempt && !session.hadHelpOn(date);
  const streak = dailyStreak(results, date);
  const day = (): string => formatDate(Date.parse(`${date}T12:00`));
  const outcome = (result: Result): string => `${verdict(result)}: ${daily.describe(result)}`;
  const message = (result: Result): string => [
    `${daily.name()} · ${text.value.title} · ${day()}`,
    outcome(result),
    ...streak > 0 ? [text.value.streakOf(text.value.days(streak))] : [],
    linkTo(),
  ].join('\n');

  async function play(): Promise<void> {
    const isInHand = session.puzzle.score(session.state.peek()).daily === date;
    if (isInHand && !isOver(session.phase.peek())) leaveReview();
    else if (await mayReplace(session)) {
      const deal = await daily.deal(date, ranked);
      if (deal !== undefined) session.start(deal);
    }
  }

  openDialog({
    title: () => text.value.title,
    body: (close) => html`
      <p>${daily.about()}</p>
      ${figures([[text.value.today, day()], [text.value.streak, text.value.days(streak)]])}
      ${attempt ? html`
        <h3>${outcome(attempt)}</h3>
        <div class="row fill">
          ${button({
            label: text.value.copy, icon: 'copy', look: 'accent', onClick: () => { void copyText(message(attempt)); },
          })}
          ${'share' in navigator ? button({
            label: text.value.send, icon: 'share', onClick: () => { void share({ text: message(attempt) }); },
          }) : nothing}
        </div>` : nothing}
      ${button({
        label: ranked ? text.value.play : text.value.again,
        icon: 'play',
        look: attempt ? '' : 'accent',
        onClick: () => {
          close();
          void play();
        },
      })}
      <small>${text.value.rule}</small>`,
  });
}
