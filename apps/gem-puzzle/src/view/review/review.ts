// What the sliding puzzle says of a game under review.
import { fold } from '@igroteka/puzzle-kit/model/log';
import type { Reviewer, ReviewParts } from '@igroteka/puzzle-kit/ui/review';
import { rules } from '../../rules/game.ts';
import { logOf } from '../../rules/line.ts';
import { createSlidingReview } from '../../state/review.ts';
import type { GemPuzzle } from '../app.ts';
import { counters } from '../screen/status.ts';
import { createReviewCard } from './card.ts';
import { createSeriesCard } from './series.ts';
import { createStagesView } from './stages.ts';
import './review.css';

export const reviewer: Reviewer<GemPuzzle> = (app, review) => {
  const common: Omit<ReviewParts<GemPuzzle>, 'card'> = {
    counters: () => counters(app),
    holdsPlayer: true,
    playOn: (log) => logOf((fold(rules, log) ?? log.deal).tiles, []),
  };
  const { replay } = review;
  if (replay.log.deal.later?.length) return { ...common, card: createSeriesCard(app, replay) };
  const { card, marks } = createReviewCard(replay, createSlidingReview(app, review));
  const stages = createStagesView(app, replay.log);
  return {
    ...common, marks, card: (player) => [card(player), stages.card()], actions: stages.button,
  };
};
