// What every review has: the player, the way out, sharing and «Сыграть отсюда». The puzzle's own
// board follows the replay, and its `reviewer` adds the figures and the verdicts.
import { button, iconButton, progressBar } from '@igroteka/ui-kit/controls';
import type { KeyTable } from '@igroteka/ui-kit/controls/keys';
import type { View } from '@igroteka/ui-kit/controls/mount';
import { kitText } from '@igroteka/ui-kit/text';
import { batch } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import type { LogOf, PuzzleTypes } from '../../model/puzzle-types.ts';
import { createReview, type Analysis, type Review } from '../../model/review.ts';
import { puzzleMoreText, puzzleText } from '../../text/index.ts';
import type { DailyDealer, Puzzle } from '../puzzle.ts';
import { showAfterWarning } from '../warnings.ts';
import { playerControls, playerKeys, type TimelineMark } from './player.ts';

export interface ReviewParts<T extends PuzzleTypes> {
  counters: View;
  card: (player: View) => unknown;
  /** Whether the card draws the player. Otherwise it stands among the actions. */
  holdsPlayer?: boolean;
  cardName?: () => string;
  marks?: () => readonly TimelineMark[];
  /** The puzzle's own buttons, before «Сыграть отсюда». */
  actions?: View;
  /** The unranked game that goes on from the end of a log. */
  playOn: (log: LogOf<T>) => LogOf<T>;
  /** Comes before the player's keys. */
  keys?: () => KeyTable;
}

interface ReviewOptions<T extends PuzzleTypes> {
  reviewer: (review: Review<T>) => ReviewParts<T>;
  dailyDeal: DailyDealer<T>;
  share: () => unknown;
}

const words = () => puzzleMoreText.value.player;

/** The progress of an analysis that is not done, and the button that stops or starts it. */
export function unfinishedAnalysis({ state, start, cancel }: Analysis<unknown>): unknown {
  const now = state.value;
  return now.name === 'running'
    ? html`${progressBar(words().analysing, now.progress)}${button({ label: kitText.value.cancel, onClick: cancel })}`
    : button({ label: words().analyse, onClick: start });
}

function enterReview<T extends PuzzleTypes>(
  puzzle: Puzzle<T>,
  { reviewer, share }: ReviewOptions<T>,
  log: LogOf<T>,
): void {
  const { stage, currentGame, page } = puzzle;
  stage.leave();
  const review = createReview(puzzle.rules, log);
  const own = reviewer(review);
  const player = (): unknown => playerControls(review.shown.value, own.marks?.());

  function playFromHere(): void {
    const { deal, events } = own.playOn(review.playedSoFar());
    currentGame.start(deal, events);
  }

  stage.enter({
    name: 'review',
    session: review.session,
    replay: review.shown,
    onLeave: review.close,
    parts: {
      status: () => html`
        ${own.counters()}
        <div class="row review-tools">
          ${iconButton({ icon: 'share', label: puzzleText.value.share, onClick: share })}
          ${(page.viewport.layout.value === 'wide' ? button : iconButton)({
            icon: 'close', label: words().leave, onClick: stage.leave,
          })}
        </div>`,
      card: () => own.card(player),
      cardName: own.cardName ?? (() => 'review'),
      actions: () => html`
        ${own.holdsPlayer ? nothing : player()}
        ${own.actions?.()}
        ${button({ label: words().tryFromHere, onClick: playFromHere })}
        ${button({ label: kitText.value.newGame, onClick: () => puzzle.newGame() })}`,
      keys: () => ({ ...playerKeys(review.shown.peek()), ...own.keys?.() }),
    },
  });
}

export function openReview<T extends PuzzleTypes>(
  puzzle: Puzzle<T>,
  options: ReviewOptions<T>,
  log: LogOf<T>,
): Promise<void> {
  return showAfterWarning(puzzle.currentGame, options.dailyDeal, log, () => {
    batch(() => enterReview(puzzle, options, log));
  });
}
