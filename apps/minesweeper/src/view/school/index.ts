// The school: a lesson for each idea, and the drills above them in its list.
import type { Lesson } from '@igroteka/puzzle-kit/model/lesson';
import { createSchool, type School } from '@igroteka/puzzle-kit/ui/lesson/school';
import type { MineTypes } from '../../rules/game.ts';
import { type Idea, IDEAS } from '../../solver/school/ideas.ts';
import { exercisesIn } from '../../state/school/exercises.ts';
import { ideaText } from '../../text/ideas.ts';
import { lessonText } from '../../text/school.ts';
import type { App } from '../app.ts';
import { createDrillsRow, drillLoss } from './drills.ts';
import { present } from './present.ts';
import { type Marks, taskOf, workedCase } from './tasks.ts';

/** One worked case, and five to solve. */
const TASKS_PER_LESSON = 6;

function lessonIn(app: App, idea: Idea): Lesson<MineTypes, Marks> {
  const nextExercise = exercisesIn(app, idea);
  const isMilestone = idea === 'chord' || idea === IDEAS.at(-1);
  const farewell = (): string => lessonText.value[isMilestone ? 'readyToPlay' : 'passed'];
  return {
    id: idea,
    title: () => ideaText.value[idea],
    taskCount: TASKS_PER_LESSON,
    hasAnswers: true,
    async task(index) {
      const exercise = await nextExercise();
      if (index === 0) return exercise && workedCase(exercise);
      return exercise && taskOf(exercise, index === TASKS_PER_LESSON - 1 ? farewell : undefined);
    },
  };
}

export function school(app: App): School {
  const built: School = createSchool(
    app,
    IDEAS.map((idea) => lessonIn(app, idea)),
    (run) => present(app, run),
    () => createDrillsRow(app, built.showList),
  );
  return built;
}

export const practiseLoss = (app: App): Promise<void> => drillLoss(app, school(app).showList);
