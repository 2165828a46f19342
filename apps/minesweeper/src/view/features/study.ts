// The review of a game, and the school with its drills.
import { createResume } from '@igroteka/puzzle-kit/ui/resume';
import { openReview, type ReviewPlace } from '@igroteka/puzzle-kit/ui/review';
import * as v from 'valibot';
import { dailyDeal } from '../../rules/daily.ts';
import type { Log } from '../../rules/game.ts';
import { roundSchema } from '../../state/school/drills.ts';
import type { App, StudyFeature } from '../app.ts';
import { reviewParts } from '../review/review.ts';
import { enterDrills, practiseLoss } from '../school/drills.ts';
import { createMineSchool } from '../school/school.ts';

export function create(app: App): StudyFeature {
  const { play, importExport } = app.features;
  const school = createMineSchool(app);
  // A review shows its proofs on the coach's card, which belongs to `play`.
  const review = (log: Log, place?: ReviewPlace) => play.use((playFeature) => openReview(app, {
    dailyDeal,
    reviewer: (reviewed) => reviewParts(app, playFeature, reviewed),
    share: () => importExport.use(({ showShare }) => showShare()),
  }, log, place));
  return {
    school,
    review,
    practiseLoss: (drill) => practiseLoss(app, school.showList, drill),
    resume: createResume(app, {
      school,
      review,
      drill: (round, place) => v.is(roundSchema, round)
        && enterDrills(app, school.showList, round, place),
      help: {
        save: () => play.value?.coach.hintPage(),
        restore: (page) => play.use(async ({ coach }) => {
          await coach.askHint();
          coach.turnTo(Number(page));
        }),
      },
    }),
  };
}
