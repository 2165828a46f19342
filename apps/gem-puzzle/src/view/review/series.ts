// The review of a marathon or a relay: the whole replay, and a way into each board's own review.
import type { Review } from '@igroteka/puzzle-kit/model/review';
import { puzzleText } from '@igroteka/puzzle-kit/text';
import { reviewHeadline, type ReviewParts } from '@igroteka/puzzle-kit/ui/review';
import { button, iconButton } from '@igroteka/ui-kit/controls';
import { formatDuration } from '@igroteka/ui-kit/language/format';
import { signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { splitSeries } from '../../analysis/splits.ts';
import { boardsOf, type Log, type SlidingTypes } from '../../rules/game.ts';
import { seriesKindOf } from '../../rules/series.ts';
import { createOptimumFinder, type Optimum } from '../../state/optimum.ts';
import { moreText, text } from '../../text/index.ts';
import type { App } from '../app.ts';
import { seriesName, sizeName } from '../speed/series.ts';
import { lengthLine } from './card.ts';

export function seriesParts(
  app: Pick<App, 'solver'>,
  review: Review<SlidingTypes>,
  openPart: (log: Log) => void,
): Pick<ReviewParts<SlidingTypes>, 'card' | 'actions'> {
  const { replay } = review;
  const { deal } = replay.log;
  const boards = splitSeries(replay.log);
  const slowest = boards.reduce((one, other) => (other.ms > one.ms ? other : one));
  const optimum = signal<Optimum | undefined>(undefined);
  void createOptimumFinder(app)(deal, review.closed).then((found) => { optimum.value = found; });

  function headline(): unknown {
    const t = moreText.value.review;
    const name = seriesKindOf(boardsOf(deal)) === 'relay'
      ? sizeName(slowest.log.deal.tiles) : String(boards.indexOf(slowest) + 1);
    return reviewHeadline(review, t.slowest(seriesName(deal), name, formatDuration(slowest.ms)), {
      label: t.show, onClick: () => openPart(slowest.log),
    });
  }

  return {
    card(player) {
      const t = moreText.value.review;
      const { board } = replay.state.value;
      const { log, ms, moves } = boards[board];
      const boardButton = (label: string, to: number) => iconButton({
        icon: 'right', label, disabled: !(to in boards), onClick: () => replay.seek(boards[to].from),
      });
      return html`
        <section class="card review" aria-label=${puzzleText.value.review}>
          ${headline()}
          <small class="length-line">${optimum.value ? lengthLine(review.session.state.value, optimum.value) : nothing}</small>
          <div class="row legs">
            ${boardButton(t.previousBoard, board - 1)}
            <p role="status">
              <b>${text.value.boardOf(board + 1, boardsOf(deal).length)}</b>
              <small>${sizeName(log.deal.tiles)} · ${formatDuration(ms)} · ${text.value.countMoves(moves)}</small>
            </p>
            ${boardButton(t.nextBoard, board + 1)}
          </div>
          ${player()}
        </section>`;
    },
    actions() {
      const { log } = boards[replay.state.value.board];
      return button({
        label: moreText.value.review.reviewBoard,
        look: 'review-action',
        disabled: log.events.length === 0,
        onClick: () => openPart(log),
      });
    },
  };
}
