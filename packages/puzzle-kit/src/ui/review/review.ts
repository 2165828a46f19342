// What every review has: the player, the way out, sharing and «Сыграть отсюда». The puzzle's own
// board follows the replay, and its `reviewer` adds the figures and the verdicts.
import './review.css';
import { serialize } from '@igroteka/game-core/storage/format';
import {
  button, iconButton, progressBar, type Button,
} from '@igroteka/ui-kit/controls';
import type { KeyTable } from '@igroteka/ui-kit/controls/keys';
import type { View } from '@igroteka/ui-kit/controls/mount';
import { kitText } from '@igroteka/ui-kit/text';
import { batch } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { logFormat } from '../../model/log-format.ts';
import type { LogOf, PuzzleTypes } from '../../model/puzzle-types.ts';
import {
  createReview, type Analysis, type NamedLog, type Review,
} from '../../model/review.ts';
import { puzzleMoreText, puzzleText } from '../../text/index.ts';
import type { DailyDealer, Puzzle } from '../puzzle.ts';
import { showAfterWarning } from '../warnings.ts';
import { playerControls, playerKeys, type TimelineMark } from './player.ts';

export interface ReviewParts<T extends PuzzleTypes> {
  counters: View;
  /** More for the counters' column, on a desktop. */
  column?: View;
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
  /** `openPart` opens the review of one board of a series, over this one. */
  reviewer: (review: Review<T>, openPart: (log: LogOf<T>) => void) => ReviewParts<T>;
  dailyDeal: DailyDealer<T>;
  share: () => unknown;
}

/** Where a review that is opened again goes on. */
export interface ReviewPlace {
  position: number;
}

const words = () => puzzleMoreText.value.player;

/** The progress of an analysis that is not done, and the button that stops or starts it. */
export function unfinishedAnalysis({ state, start, cancel }: Analysis<unknown>): unknown {
  const now = state.value;
  return now.name === 'running'
    ? html`${progressBar(words().analysing, now.progress)}${button({ label: kitText.value.cancel, onClick: cancel })}`
    : button({ label: words().analyse, onClick: start });
}

/** What a review opens with: one plain sentence, and a button to what mattered most. */
export function reviewHeadline<T extends PuzzleTypes>(
  { replay }: Review<T>,
  sentence: unknown,
  way?: Pick<Button, 'label' | 'onClick'>,
): unknown {
  const { fileName }: NamedLog<T> = replay.log;
  return html`<div class="review-headline">
    <p role="status">${fileName ? html`<small title=${fileName}>${fileName}</small>` : nothing}${sentence}</p>
    ${way ? button({ ...way, look: 'accent' }) : nothing}
  </div>`;
}

function enterReview<T extends PuzzleTypes>(
  puzzle: Puzzle<T>,
  options: ReviewOptions<T>,
  log: LogOf<T>,
  place?: Partial<ReviewPlace>,
): void {
  const { stage, currentGame, page } = puzzle;
  // A new review takes the place of the one on show. One that is given a place belongs over it.
  stage.closeMode(place !== undefined || stage.mode.peek().name !== 'review');
  const review = createReview(puzzle.rules, log);
  const openPart = (part: LogOf<T>): void => batch(() => enterReview(puzzle, options, part, {}));
  const own = options.reviewer(review, openPart);
  if (place?.position !== undefined) review.replay.seek(place.position);
  const player = (extra?: unknown): unknown => (
    playerControls(review.shown.value, own.marks?.(), extra)
  );

  function playFromHere(): void {
    const { deal, events } = own.playOn(review.playedSoFar());
    currentGame.start(deal, events);
  }

  const tryButton = (): unknown => button({ label: words().tryFromHere, look: 'try-from-here', onClick: playFromHere });
  const newGame = () => ({ label: kitText.value.newGame, onClick: () => puzzle.newGame() });
  const isWide = (): boolean => page.viewport.layout.value === 'wide';

  stage.enter({
    name: 'review',
    session: review.session,
    replay: review.shown,
    onLeave: review.close,
    bookmark() {
      const position = review.replay.position.peek();
      return {
        reopen: () => enterReview(puzzle, options, log, { position }),
        saved() {
          const { deal, events, ...extras } = log;
          return {
            name: 'review', log: serialize(logFormat(puzzle.rules), { deal, events }), extras, position,
          };
        },
      };
    },
    parts: {
      status: () => html`
        <div class="review-counters">${own.counters()}</div>
        <div class="row review-tools">
          ${isWide() ? nothing : iconButton({ ...newGame(), icon: 'again' })}
          ${iconButton({ icon: 'share', label: puzzleText.value.share, onClick: options.share })}
          ${(isWide() ? button : iconButton)({ icon: 'close', label: words().leave, onClick: stage.back })}
        </div>
        ${own.column?.()}`,
      card: () => own.card(player),
      cardName: own.cardName ?? (() => 'review'),
      // On a phone «Сыграть отсюда» joins the player's row, and «Новая игра» is in the top row.
      actions: () => (!own.holdsPlayer && !isWide() ? html`${player(tryButton())}${own.actions?.()}` : html`
        ${own.holdsPlayer ? nothing : player()}
        ${own.actions?.()}
        ${tryButton()}
        ${isWide() ? button(newGame()) : nothing}`),
      keys: () => ({ ...playerKeys(review.shown.peek()), ...own.keys?.() }),
    },
  });
}

export function openReview<T extends PuzzleTypes>(
  puzzle: Puzzle<T>,
  options: ReviewOptions<T>,
  log: LogOf<T>,
  place?: ReviewPlace,
): Promise<void> {
  return showAfterWarning(puzzle.currentGame, options.dailyDeal, log, () => {
    batch(() => enterReview(puzzle, options, log, place));
  });
}
