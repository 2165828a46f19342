// The review of a marathon or a relay: the whole replay, and a way into each board's own review.
import type { ReplayOf } from '@igroteka/puzzle-kit/model/review';
import { puzzleText } from '@igroteka/puzzle-kit/text';
import { showReview } from '@igroteka/puzzle-kit/ui/depth';
import type { ReviewParts } from '@igroteka/puzzle-kit/ui/review';
import { button, iconButton } from '@igroteka/ui-kit/controls';
import { formatExactClock } from '@igroteka/ui-kit/language/format';
import { html } from 'lit-html';
import { legsOf } from '../../analysis/legs.ts';
import { boardsOf, type SlidingTypes } from '../../rules/game.ts';
import { text } from '../../text/index.ts';
import { resultText } from '../../text/result.ts';
import type { App, GemPuzzle } from '../app.ts';

export function createSeriesCard(app: App, replay: ReplayOf<SlidingTypes>): ReviewParts<GemPuzzle>['card'] {
  const legs = legsOf(replay.log);
  const { length: count } = boardsOf(replay.log.deal);
  return (player) => {
    const t = resultText.value;
    const { board } = replay.state.value;
    const { log, ms, moves } = legs[board];
    const turn = (label: string, to: number) => iconButton({
      icon: 'right', label, disabled: !(to in legs), onClick: () => replay.seek(legs[to].from),
    });
    return html`
      <section class="card review" aria-label=${puzzleText.value.review}>
        <h2>${puzzleText.value.review}</h2>
        <div class="row legs">
          ${turn(t.previousBoard, board - 1)}
          <p role="status">
            <b>${text.value.boardOf(board + 1, count)}</b>
            <small>${formatExactClock(ms)} · ${text.value.countMoves(moves)}</small>
          </p>
          ${turn(t.nextBoard, board + 1)}
        </div>
        ${player()}
        ${button({
          label: t.reviewBoard, look: 'review-leg', disabled: log.events.length === 0, onClick: () => showReview(app, log),
        })}
      </section>`;
  };
}
