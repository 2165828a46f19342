// The school: a lesson for each idea, and the drills above them in its list.
import type { Lesson } from '@igroteka/puzzle-kit/model/lesson';
import { createSchool, type ResumableSchool } from '@igroteka/puzzle-kit/ui/lesson/school';
import type { MineTypes } from '../../rules/game.ts';
import { type Idea, IDEAS } from '../../solver/school/ideas.ts';
import { createExerciseSource } from '../../state/school/exercises.ts';
import { moreText } from '../../text/index.ts';
import type { App } from '../app.ts';
import { createDrillsRow } from './drills.ts';
import { presentLesson } from './present.ts';
import { type LessonMarks, taskOf, workedCase } from './tasks.ts';

/** One worked case, and five to solve. */
const TASKS_PER_LESSON = 6;

function createLesson(solver: App['solver'], idea: Idea): Lesson<MineTypes, LessonMarks> {
  const nextExercise = createExerciseSource({ solver }, idea);
  const isMilestone = idea === 'chord' || idea === IDEAS.at(-1);
  const closingWords = (): string => moreText.value.school[isMilestone ? 'readyToPlay' : 'passed'];
  return {
    id: idea,
    title: () => moreText.value.ideas[idea],
    taskCount: TASKS_PER_LESSON,
    hasAnswers: true,
    async task(index) {
      const exercise = await nextExercise();
      if (index === 0) return exercise && workedCase(exercise);
      const isLast = index === TASKS_PER_LESSON - 1;
      return exercise && taskOf(exercise, isLast ? closingWords : undefined);
    },
  };
}

export function createMineSchool(app: App): ResumableSchool {
  const school: ResumableSchool = createSchool(
    app,
    IDEAS.map((idea) => createLesson(app.solver, idea)),
    (run) => presentLesson(app, run),
    () => createDrillsRow(app, school.showList),
  );
  return school;
}
