// The frame of a review: the player, the way out, sharing and «Сыграть отсюда». The puzzle's own
// board follows the replay, and its reviewer says what is to be said of the game.
import { button, iconButton, progressBar } from '@igroteka/ui-kit/controls';
import type { View } from '@igroteka/ui-kit/controls/mount';
import { kitText } from '@igroteka/ui-kit/text';
import { batch } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import type { LogOf } from '../../model/puzzle-types.ts';
import { createReview, type Analysis, type Review } from '../../model/review.ts';
import { puzzleText } from '../../text/index.ts';
import { playerText } from '../../text/review.ts';
import type { AppTypes, GameTypes, PuzzleApp } from '../definition.ts';
import { reveal } from '../open/stakes.ts';
import { playerControls, takePlayerKey, type Mark } from './player.ts';

export interface ReviewParts<T extends AppTypes> {
  counters: View;
  card: (player: View) => unknown;
  /** Whether the card draws the player. Otherwise it stands among the actions. */
  holdsPlayer?: boolean;
  cardName?: () => string;
  marks?: () => readonly Mark[];
  /** The puzzle's own buttons, before «Сыграть отсюда». */
  actions?: View;
  /** The unranked game that goes on from the end of a log. */
  playOn: (log: LogOf<T>) => LogOf<T>;
  /** Comes before the player's keys. */
  onKey?: (event: KeyboardEvent) => boolean;
}

export type Reviewer<T extends AppTypes> = (
  app: PuzzleApp<T>,
  review: Review<GameTypes<T>>,
) => ReviewParts<T>;

/** The progress of an analysis that is not done, and the button that stops or starts it. */
export function unfinishedAnalysis({ state, start, cancel }: Analysis<unknown>): unknown {
  const now = state.value;
  return now.name === 'running'
    ? html`${progressBar(playerText.value.analysing, now.progress)}${button({ label: kitText.value.cancel, onClick: cancel })}`
    : button({ label: playerText.value.analyse, onClick: start });
}

function enterReview<T extends AppTypes>(
  app: PuzzleApp<T>,
  reviewer: Reviewer<T>,
  log: LogOf<T>,
  share: () => void,
): void {
  const { stage, session, page } = app;
  stage.leave();
  const review = createReview(app.definition.rules, log);
  const own = reviewer(app, review);
  const player = (): unknown => playerControls(review.shown.value, own.marks?.());

  function playFromHere(): void {
    const { deal, events } = own.playOn(review.playedSoFar());
    session.start(deal, events);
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
            icon: 'close', label: playerText.value.leave, onClick: stage.leave,
          })}
        </div>`,
      card: () => own.card(player),
      cardName: own.cardName ?? (() => 'review'),
      actions: () => html`
        ${own.holdsPlayer ? nothing : player()}
        ${own.actions?.()}
        ${button({ label: playerText.value.tryFromHere, onClick: playFromHere })}
        ${button({ label: kitText.value.newGame, onClick: () => app.newGame() })}`,
      onKey: (event) => own.onKey?.(event) === true || takePlayerKey(review.shown.peek(), event),
    },
  });
}

export function openReview<T extends AppTypes>(
  app: PuzzleApp<T>,
  reviewer: Reviewer<T>,
  log: LogOf<T>,
  share: () => void,
): Promise<unknown> {
  return reveal(app, log, () => batch(() => enterReview(app, reviewer, log, share)));
}
