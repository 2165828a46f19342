import { dateKey } from '@igroteka/game-core/calendar';
import { html, nothing } from 'lit-html';
import { copyText, share } from '@igroteka/ui-kit/controls/clipboard';
import { button, figures } from '@igroteka/ui-kit/controls';
import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import { formatDate } from '@igroteka/ui-kit/language/format';
import type { Session } from '../../model/session.ts';
import type { Result } from '../../model/records.ts';
import { isOver } from '../../model/log.ts';
import { dailyStreak, isDailyWin } from '../../model/daily.ts';
import { dailyText } from '../../text/daily.ts';
import { mayReplace } from '../screen/replace-game.ts';
import { linkTo } from '../share/links.ts';
import { leaveReview } from '../review/review-mode.ts';

export interface Daily<Deal> {
  /** The game's name, and a sentence on its daily board. */
  name: () => string;
  about: () => string;
  /** A result in a few words that give nothing away: "1:23 · 87 ходов". */
  describe: (result: Result) => string;
  /** Not `ranked` once the board is known: after a finished attempt, or after any help. */
  deal: (date: string, ranked: boolean) => Promise<Deal | undefined> | Deal;
}

function verdict(result: Result): string {
  if (isDailyWin(result)) return dailyText.value.won;
  return result.won ? dailyText.value.helped : dailyText.value.lost;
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
    `${daily.name()} · ${dailyText.value.title} · ${day()}`,
    outcome(result),
    ...streak > 0 ? [dailyText.value.streakOf(dailyText.value.days(streak))] : [],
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
    title: () => dailyText.value.title,
    body: (close) => html`
      <p>${daily.about()}</p>
      ${figures([[dailyText.value.today, day()], [dailyText.value.streak, dailyText.value.days(streak)]])}
      ${attempt ? html`
        <h3>${outcome(attempt)}</h3>
        <div class="row fill">
          ${button({
            label: dailyText.value.copy, icon: 'copy', look: 'accent', onClick: () => { void copyText(message(attempt)); },
          })}
          ${'share' in navigator ? button({
            label: dailyText.value.send, icon: 'share', onClick: () => { void share({ text: message(attempt) }); },
          }) : nothing}
        </div>` : nothing}
      ${button({
        label: ranked ? dailyText.value.play : dailyText.value.again,
        icon: 'play',
        look: attempt ? '' : 'accent',
        onClick: () => {
          close();
          void play();
        },
      })}
      <small>${dailyText.value.rule}</small>`,
  });
}
