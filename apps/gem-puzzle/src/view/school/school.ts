// The school and the drills: their lessons, and what the sliding puzzle adds to a lesson's screen.
import { freshId } from '@igroteka/game-core/id';
import { createRandom } from '@igroteka/game-core/random';
import type { Lesson } from '@igroteka/puzzle-kit/model/lesson';
import { enterLesson, type LessonParts } from '@igroteka/puzzle-kit/ui/lesson';
import { createSchool, type ResumableSchool } from '@igroteka/puzzle-kit/ui/lesson/school';
import { figures } from '@igroteka/ui-kit/controls';
import { icon } from '@igroteka/ui-kit/controls/icons';
import { html, nothing } from 'lit-html';
import type { PlayedStage } from '../../analysis/stages.ts';
import type { Log, SlidingTypes } from '../../rules/game.ts';
import { exerciseOf } from '../../solver/method/exercises.ts';
import { CURRICULUM, type LessonTopic } from '../../state/curriculum.ts';
import {
  createLessonTeacher, exerciseTask, type SlidingRun, type TaskMarks,
} from '../../state/teacher.ts';
import { moreText, text } from '../../text/index.ts';
import { askForHelp, showReview, type App } from '../app.ts';
import { takeBoardKey } from '../board/keyboard.ts';
import { drawOverBoard, goalMarks } from '../teach/marks.ts';
import { advice, helpButton } from '../teach/teach.ts';
import { inversionMarks, parityLesson } from './parity.ts';
import './school.css';

function lessonParts(app: App, run: SlidingRun): LessonParts {
  const teacher = createLessonTeacher(run);
  const { state } = run.session;
  drawOverBoard(app, () => (run.marks.value?.kind === 'inversions'
    ? inversionMarks(state.value.tiles)
    : goalMarks(app, teacher.value?.instruction.value)), run.closed);

  return {
    prompt() {
      const instruction = teacher.value?.instruction.value;
      return instruction && instruction.help !== 'none' ? advice(instruction) : undefined;
    },
    help: () => teacher.value && helpButton(teacher.value),
    actions() {
      const marks = run.marks.value;
      return marks?.kind === 'exercise' ? figures([
        [text.value.moves, state.value.moves], [moreText.value.lessons.par, marks.exercise.par],
      ]) : nothing;
    },
    keys: {
      KeyH: () => teacher.peek()?.helpMore(),
      board: (event) => takeBoardKey(app, event),
    },
  };
}

function methodLesson(id: LessonTopic): Lesson<SlidingTypes, TaskMarks> {
  const assignments = CURRICULUM[id];
  const words = () => moreText.value.lessons.method[id];
  return {
    id,
    title: () => words().title,
    taskCount: assignments.length,
    task(index) {
      const [guidance, generate] = assignments[index];
      const exercise = generate(createRandom(freshId()));
      const pages = (): string[] => words().tasks[index];
      return exerciseTask(exercise, guidance, {
        // With no goal to follow, the task's one sentence stays on the card.
        pages: guidance === 'none' ? undefined : pages,
        prompt: () => pages()[0],
        verdict: (moves) => `${moreText.value.lessons.done(moves, exercise.par)} ${words().rule}`,
      });
    },
  };
}

const teachMeRow = (app: App, close: () => void): unknown => html`
  <div class="menu teach-offer">
    <button type="button" @click=${() => { close(); askForHelp(app, 'teach'); }}>
      ${icon('hand')}<span>${moreText.value.teach.title} <small>${moreText.value.lessons.aboutTeaching}</small></span>${icon('right')}
    </button>
  </div>`;

export const createSlidingSchool = (app: App): ResumableSchool => createSchool(
  app,
  [...(Object.keys(CURRICULUM) as LessonTopic[]).map(methodLesson), parityLesson],
  (run) => lessonParts(app, run),
  () => (close) => teachMeRow(app, close),
);

/** A stage of a reviewed game, played again from the position where it began. */
export function enterDrill(app: App, log: Log, played: PlayedStage): void {
  const words = () => moreText.value.lessons.drill;
  const task = exerciseTask(exerciseOf(played.tiles, played.upTo), 'none', {
    prompt: () => words().prompt(played.stage.tiles, played.moves),
    verdict: (moves) => `${moreText.value.lessons.done(moves, played.par)} ${words().before(played.moves)}`,
  });
  enterLesson(app, 'drill', {
    id: 'drill', title: () => words().title, taskCount: 1, task: () => task,
  }, {
    present: (run) => lessonParts(app, run),
    after: { label: () => words().toReview, run: () => { void showReview(app.features, log); } },
  });
}
