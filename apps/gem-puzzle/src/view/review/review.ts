// What the sliding puzzle adds to a review, of one board or of a series.
import { fold } from '@igroteka/puzzle-kit/model/log';
import type { Review } from '@igroteka/puzzle-kit/model/review';
import type { ReviewParts } from '@igroteka/puzzle-kit/ui/review';
import { button } from '@igroteka/ui-kit/controls';
import { nothing } from 'lit-html';
import type { PlayedStage } from '../../analysis/stages.ts';
import { isSolved } from '../../rules/board.ts';
import { rules, type Log, type SlidingTypes } from '../../rules/game.ts';
import { logOf } from '../../rules/line.ts';
import { createSlidingReview } from '../../state/review.ts';
import { moreText } from '../../text/index.ts';
import type { App } from '../app.ts';
import { enterDrill } from '../school/school.ts';
import { counters } from '../screen/status.ts';
import { drawOverBoard, fixedMarks } from '../teach/marks.ts';
import { createReviewCard } from './card.ts';
import { seriesParts } from './series.ts';
import { stagesButton } from './stages.ts';
import './review.css';

function boardParts(app: App, game: Review<SlidingTypes>): Pick<ReviewParts<SlidingTypes>, 'card' | 'marks' | 'actions'> {
  const review = createSlidingReview(app, game);
  const drill = (played: PlayedStage): void => enterDrill(app, played);
  // The tiles of the stage that the sentence names stand out while the replay is in it.
  drawOverBoard(app, () => (review.isAtLoss.value && review.better.value.name === 'off'
    ? fixedMarks(game.replay.state.value.tiles, undefined, review.loss.value?.played?.stage.tiles)
    : nothing), game.closed);
  return {
    ...createReviewCard(game, review, drill),
    actions: () => [
      button({
        label: moreText.value.review.better,
        look: 'review-action',
        disabled: isSolved(game.replay.state.value.tiles) || review.better.value.name !== 'off',
        onClick: review.playBetter,
      }),
      stagesButton(review.stages, drill),
    ],
  };
}

export const reviewParts = (
  app: App,
  review: Review<SlidingTypes>,
  openPart: (log: Log) => void,
): ReviewParts<SlidingTypes> => ({
  counters: () => counters(app),
  holdsPlayer: true,
  playOn: (log) => logOf((fold(rules, log) ?? log.deal).tiles, []),
  ...review.replay.log.deal.later?.length
    ? seriesParts(app, review, openPart) : boardParts(app, review),
});
