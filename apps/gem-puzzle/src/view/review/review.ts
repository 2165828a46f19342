// What the sliding puzzle adds to a review, of one board or of a series.
import { fold } from '@igroteka/puzzle-kit/model/log';
import type { ReplayOf, Review } from '@igroteka/puzzle-kit/model/review';
import { puzzleText } from '@igroteka/puzzle-kit/text';
import type { ReviewParts } from '@igroteka/puzzle-kit/ui/review';
import { button, iconButton } from '@igroteka/ui-kit/controls';
import { formatExactClock } from '@igroteka/ui-kit/language/format';
import { html } from 'lit-html';
import { splitSeries } from '../../analysis/splits.ts';
import { boardsOf, rules, type SlidingTypes } from '../../rules/game.ts';
import { logOf } from '../../rules/line.ts';
import { createSlidingReview } from '../../state/review.ts';
import { moreText, text } from '../../text/index.ts';
import { showReview, type App, type Features } from '../app.ts';
import { counters } from '../screen/status.ts';
import { createReviewCard } from './card.ts';
import { createStagesView } from './stages.ts';
import './review.css';

/** For a marathon or a relay: the whole replay, and a way into each board's own review. */
function createSeriesCard(features: Features, replay: ReplayOf<SlidingTypes>): ReviewParts<SlidingTypes>['card'] {
  const boards = splitSeries(replay.log);
  const { length: count } = boardsOf(replay.log.deal);
  return (player) => {
    const t = moreText.value.result;
    const { board } = replay.state.value;
    const { log, ms, moves } = boards[board];
    const boardButton = (label: string, to: number) => iconButton({
      icon: 'right', label, disabled: !(to in boards), onClick: () => replay.seek(boards[to].from),
    });
    return html`
      <section class="card review" aria-label=${puzzleText.value.review}>
        <h2>${puzzleText.value.review}</h2>
        <div class="row legs">
          ${boardButton(t.previousBoard, board - 1)}
          <p role="status">
            <b>${text.value.boardOf(board + 1, count)}</b>
            <small>${formatExactClock(ms)} · ${text.value.countMoves(moves)}</small>
          </p>
          ${boardButton(t.nextBoard, board + 1)}
        </div>
        ${player()}
        ${button({
          label: t.reviewBoard, look: 'review-leg', disabled: log.events.length === 0, onClick: () => showReview(features, log),
        })}
      </section>`;
  };
}

export function reviewParts(app: App, review: Review<SlidingTypes>): ReviewParts<SlidingTypes> {
  const common: Omit<ReviewParts<SlidingTypes>, 'card'> = {
    counters: () => counters(app),
    holdsPlayer: true,
    playOn: (log) => logOf((fold(rules, log) ?? log.deal).tiles, []),
  };
  const { replay } = review;
  if (replay.log.deal.later?.length) {
    return { ...common, card: createSeriesCard(app.features, replay) };
  }
  const { card, marks } = createReviewCard(replay, createSlidingReview(app, review));
  const stages = createStagesView(app, replay.log);
  return {
    ...common, marks, card: (player) => [card(player), stages.card()], actions: stages.button,
  };
}
