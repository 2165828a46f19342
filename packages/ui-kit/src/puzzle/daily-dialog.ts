import type { Archive } from '@igroteka/game-core/archive';
import { dailyStreak, dateKey, isDailyWin } from '@igroteka/game-core/daily';
import type { Result } from '@igroteka/game-core/records';
import { html, nothing } from 'lit-html';
import { copyText, share } from '../clipboard.ts';
import { button, figures } from '../controls.ts';
import { openDialog } from '../dialog.ts';
import { formatDate } from '../format.ts';
import { countEn, countRu, texts } from '../language.ts';
import { linkTo } from './links.ts';

export interface Daily {
  archive: Pick<Archive<unknown>, 'results'>;
  /** The game's name, and a sentence on its daily board. */
  name: () => string;
  about: () => string;
  /** A result in a few words that give nothing away: "1:23 · 87 ходов". */
  describe: (result: Result) => string;
  /** Only the day's first finished attempt is ranked: after it, the board is known. */
  onPlay: (date: string, ranked: boolean) => void;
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
  rule: 'Поле одно для всех. В серию идёт первая попытка без подсказок.',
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
  rule: 'Everyone gets the same board. Your first attempt counts for the streak, if you take no help.',
  copy: 'Copy the result',
  send: 'Send',
});

function verdict(result: Result): string {
  if (isDailyWin(result)) return text.value.won;
  return result.won ? text.value.helped : text.value.lost;
}

/** Before the day's game it offers to play; after it, the result to paste in a chat. */
export async function openDaily(daily: Daily, date = dateKey(new Date())): Promise<void> {
  const results = await daily.archive.results();
  const attempt = results.find((result) => result.daily === date);
  const streak = dailyStreak(results, date);
  const day = (): string => formatDate(Date.parse(`${date}T12:00`));
  const outcome = (result: Result): string => `${verdict(result)}: ${daily.describe(result)}`;
  const message = (result: Result): string => [
    `${daily.name()} · ${text.value.title} · ${day()}`,
    outcome(result),
    ...streak > 0 ? [text.value.streakOf(text.value.days(streak))] : [],
    linkTo(),
  ].join('\n');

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
        label: attempt ? text.value.again : text.value.play,
        icon: 'play',
        look: attempt ? '' : 'accent',
        onClick: () => {
          close();
          daily.onPlay(date, !attempt);
        },
      })}
      <small>${text.value.rule}</small>`,
  });
}
