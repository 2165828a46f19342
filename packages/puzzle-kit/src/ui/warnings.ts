// The questions that come before the player loses a game in progress, or its ranking.
import { addDays, dateKey } from '@igroteka/game-core/calendar';
import { confirm } from '@igroteka/ui-kit/controls/dialog';
import { isFramed } from '@igroteka/ui-kit/embed/host';
import { notify } from '@igroteka/ui-kit/page/notices';
import type { CurrentGame, CurrentGameStatus } from '../model/current-game.ts';
import { isDateUpTo } from '../model/daily.ts';
import { isOver } from '../model/log.ts';
import type { LogOf, PuzzleTypes } from '../model/puzzle-types.ts';
import { puzzleMoreText } from '../text/index.ts';
import type { PlayBasics } from './features.ts';
import type { DailyDealer } from './puzzle.ts';

type Question = Record<'title' | 'question' | 'yes', string>;

/** In a frame that is not in use it asks by a notice, as a dialog would take the host's focus. */
export function askFirst(words: () => Question, proceed: () => void): void {
  const [title, question, yes] = (['title', 'question', 'yes'] as const).map((part) => () => words()[part]);
  if (isFramed() && !document.hasFocus()) {
    notify(() => `${title()} ${question()}`, { action: { label: yes, run: proceed } });
    return;
  }
  void confirm({ title, question, yes }).then((agreed) => {
    if (agreed) proceed();
  });
}

export const askToReplace = (start: () => unknown): void => (
  askFirst(() => puzzleMoreText.value.warnings.replace, start)
);

/** It asks once in a game: help that was agreed to may have cost nothing yet. */
export function createHelpQuestion(
  { id, score, phase }: CurrentGameStatus,
): PlayBasics['confirmHelp'] {
  let agreedId: string | undefined;
  return (kind, proceed) => {
    const [asking, { daily, ranked }] = [id.peek(), score.peek()];
    if (daily === undefined || !ranked || isOver(phase.peek()) || agreedId === asking) proceed();
    else if (!document.querySelector('dialog.question')) {
      askFirst(() => puzzleMoreText.value.warnings[kind], () => {
        agreedId = asking;
        proceed();
      });
    }
  };
}

/** Shows a board or a game from outside, after a warning where seeing it would cost a ranking. */
export async function showAfterWarning<T extends PuzzleTypes>(
  currentGame: CurrentGame<T>,
  dailyDeal: DailyDealer<T>,
  log: LogOf<T>,
  show: () => void,
): Promise<void> {
  const today = dateKey(new Date());
  // A friend further east may have played tomorrow's board.
  const risk = await currentGame.rankingRiskOf(log, (date = today) => (
    dailyDeal(isDateUpTo(date, addDays(today, 1)) ? date : today)
  ));
  if (!risk) {
    show();
    return;
  }
  const words = (): Question => {
    const { warnings } = puzzleMoreText.value;
    return { ...warnings, question: warnings[risk.of] };
  };
  askFirst(words, () => {
    risk.accept();
    show();
  });
}
