// The school: a lesson for each idea, and the drills above them in its list.
import type { Lesson } from '@igroteka/puzzle-kit/model/lesson';
import { createSchool, type ResumableSchool } from '@igroteka/puzzle-kit/ui/lesson/school';
import type { MineTypes } from '../../rules/game.ts';
import { LEVELS } from '../../rules/level.ts';
import { type Idea, IDEAS } from '../../solver/school/ideas.ts';
import { createExerciseSource } from '../../state/school/exercises.ts';
import type { ShownName } from '../../state/school/shown-tasks.ts';
import { moreText } from '../../text/index.ts';
import type { App } from '../app.ts';
import { createDrillsRow } from './drills.ts';
import { presentLesson } from './present.ts';
import { shownTask } from './shown.ts';
import { type LessonMarks, taskOf } from './tasks.ts';

const TASKS_TO_SOLVE = 4;
/** A lesson from this one on leads to a game on the medium level. */
const FIRST_FOR_MEDIUM = IDEAS.indexOf('1-2-1');

function createLesson({ solver, board, play }: App, idea: Idea): Lesson<MineTypes, LessonMarks> {
  const exerciseOf = createExerciseSource({ solver }, idea);
  const shown: ShownName[] = idea === 'number' ? ['neighbours', idea] : [idea];
  const taskCount = shown.length + TASKS_TO_SOLVE;
  const level = IDEAS.indexOf(idea) < FIRST_FOR_MEDIUM ? 'easy' : 'medium';
  return {
    id: idea,
    title: () => moreText.value.ideas[idea],
    taskCount,
    hasAnswers: true,
    summary: () => moreText.value.school.lessons[idea].rule,
    game: {
      label: () => moreText.value.school.playLevel[level],
      start: () => play.startLevel(LEVELS[level]),
    },
    task(index, seed) {
      if (index < shown.length) return shownTask(shown[index]);
      const next = index + 1 < taskCount ? `${seed} ${index + 1}` : undefined;
      return exerciseOf(`${seed} ${index}`, next)
        .then((exercise) => exercise && taskOf(exercise, board.field.camera.upright));
    },
  };
}

export function createMineSchool(app: App): ResumableSchool {
  const school: ResumableSchool = createSchool(
    app,
    IDEAS.map((idea) => createLesson(app, idea)),
    (run) => presentLesson(app, run),
    () => createDrillsRow(app, school.showList),
  );
  return school;
}
