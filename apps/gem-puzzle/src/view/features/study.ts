// The review and the school.
import { createResume } from '@igroteka/puzzle-kit/ui/resume';
import { openReview, type ReviewPlace } from '@igroteka/puzzle-kit/ui/review';
import { dailyDeal } from '../../rules/daily.ts';
import type { Log } from '../../rules/game.ts';
import type { App, StudyFeature } from '../app.ts';
import { reviewParts } from '../review/review.ts';
import { createSlidingSchool, openDrill } from '../school/school.ts';

export function createStudy(app: App): StudyFeature {
  const school = createSlidingSchool(app);
  const review = (log: Log, place?: ReviewPlace) => openReview(app, {
    reviewer: (reviewed, openPart) => reviewParts(app, reviewed, openPart),
    dailyDeal,
    share: () => app.features.importExport.use(({ showShare }) => showShare()),
  }, log, place);
  const { play } = app.features;
  const resume = createResume(app, {
    school,
    review,
    drill: (data, place) => openDrill(app, data, place),
    help: {
      save: () => play.value?.openHelp(),
      restore: (name) => play.use(({ reopenHelp }) => reopenHelp(name)),
    },
  });
  return { school, review, resume };
}
