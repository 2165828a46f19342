// The review of a game, and the school with its drills.
import { openReview } from '@igroteka/puzzle-kit/ui/review';
import { dailyDeal } from '../../rules/daily.ts';
import type { App, StudyFeature } from '../app.ts';
import { reviewParts } from '../review/review.ts';
import { practiseLoss } from '../school/drills.ts';
import { createMineSchool } from '../school/school.ts';

export function create(app: App): StudyFeature {
  const { play, importExport } = app.features;
  const school = createMineSchool(app);
  return {
    school,
    practiseLoss: () => practiseLoss(app, school.showList),
    // A review shows its proofs on the coach's card, which belongs to `play`.
    review: (log) => play.use((playFeature) => openReview(app, {
      dailyDeal,
      reviewer: (review) => reviewParts(app, playFeature, review),
      share: () => importExport.use(({ showShare }) => showShare()),
    }, log)),
  };
}
