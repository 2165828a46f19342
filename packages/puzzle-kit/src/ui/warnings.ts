// The questions that come before the player loses a game in progress, or its ranking.
import { dateKey } from '@igroteka/game-core/calendar';
import { confirm } from '@igroteka/ui-kit/controls/dialog';
import { isFramed } from '@igroteka/ui-kit/embed/host';
import { notify } from '@igroteka/ui-kit/page/notices';
import type { CurrentGame } from '../model/current-game.ts';
import type { LogOf, PuzzleTypes } from '../model/puzzle-types.ts';
import { puzzleMoreText } from '../text/index.ts';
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

/** Shows a board or a game from outside, after a warning where seeing it would cost a ranking. */
export async function showAfterWarning<T extends PuzzleTypes>(
  currentGame: CurrentGame<T>,
  dailyDeal: DailyDealer<T>,
  log: LogOf<T>,
  show: () => void,
): Promise<void> {
  const risk = await currentGame.rankingRiskOf(log, dailyDeal(dateKey(new Date())));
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
