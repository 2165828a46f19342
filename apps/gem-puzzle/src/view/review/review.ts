// What the sliding puzzle says of a game under review.
import { fold } from '@igroteka/puzzle-kit/model/log';
import type { Reviewer } from '@igroteka/puzzle-kit/ui/review';
import { rules } from '../../rules/game.ts';
import { logOf } from '../../rules/line.ts';
import { createSlidingReview } from '../../state/review.ts';
import type { GemPuzzle } from '../app.ts';
import { counters } from '../screen/status.ts';
import { createReviewCard } from './card.ts';
import { createStagesView } from './stages.ts';
import './review.css';

export const reviewer: Reviewer<GemPuzzle> = (app, review) => {
  const { card, marks } = createReviewCard(review.replay, createSlidingReview(app, review));
  const stages = createStagesView(app, review.replay.log);
  return {
    marks,
    card: (player) => [card(player), stages.card()],
    actions: stages.button,
    counters: () => counters(app),
    holdsPlayer: true,
    playOn: (log) => logOf((fold(rules, log) ?? log.deal).tiles, []),
  };
};
