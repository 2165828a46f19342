// The review and the school.
import { openReview } from '@igroteka/puzzle-kit/ui/review';
import { dailyDeal } from '../../rules/daily.ts';
import type { App, StudyFeature } from '../app.ts';
import { reviewParts } from '../review/review.ts';
import { createSlidingSchool } from '../school/school.ts';

export const createStudy = (app: App): StudyFeature => ({
  school: createSlidingSchool(app),
  review: (log) => openReview(app, {
    reviewer: (review) => reviewParts(app, review),
    dailyDeal,
    share: () => app.features.importExport.use(({ showShare }) => showShare()),
  }, log),
});
