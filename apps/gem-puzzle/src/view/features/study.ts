// The review and the school.
import { createResume } from '@igroteka/puzzle-kit/ui/resume';
import { openReview, type ReviewPlace } from '@igroteka/puzzle-kit/ui/review';
import { dailyDeal } from '../../rules/daily.ts';
import type { Log } from '../../rules/game.ts';
import type { App, StudyFeature } from '../app.ts';
import { reviewParts } from '../review/review.ts';
import { createSlidingSchool } from '../school/school.ts';

export function createStudy(app: App): StudyFeature {
  const school = createSlidingSchool(app);
  const review = (log: Log, place?: ReviewPlace) => openReview(app, {
    reviewer: (reviewed) => reviewParts(app, reviewed),
    dailyDeal,
    share: () => app.features.importExport.use(({ showShare }) => showShare()),
  }, log, place);
  return { school, review, resume: createResume(app, { school, review }) };
}
