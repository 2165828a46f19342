// The school and the drills: their lessons, and what the sliding puzzle adds to a lesson's screen.
import { createRandom } from '@igroteka/game-core/random';
import { Count } from '@igroteka/game-core/storage/format';
import type { Lesson, LessonPlace } from '@igroteka/puzzle-kit/model/lesson';
import { enterLesson, inputKind, type LessonParts } from '@igroteka/puzzle-kit/ui/lesson';
import { createSchool, type ResumableSchool } from '@igroteka/puzzle-kit/ui/lesson/school';
import { figures } from '@igroteka/ui-kit/controls';
import { icon } from '@igroteka/ui-kit/controls/icons';
import { html, nothing } from 'lit-html';
import * as v from 'valibot';
import type { PlayedStage } from '../../analysis/stages.ts';
import { isPermutation, isSolvable, sizeOf } from '../../rules/board.ts';
import type { SlidingTypes } from '../../rules/game.ts';
import { exerciseOf } from '../../solver/method/exercises.ts';
import { stagesOf } from '../../solver/method/stages.ts';
import { CURRICULUM, type LessonTopic } from '../../state/curriculum.ts';
import { freshDeal } from '../../state/deals.ts';
import {
  createLessonTeacher, exerciseTask, tapTask, type SlidingRun, type TaskMarks,
} from '../../state/tasks.ts';
import { moreText, text } from '../../text/index.ts';
import { askForHelp, type App } from '../app.ts';
import { takeBoardKey } from '../board/keyboard.ts';
import { drawOverBoard, fixedMarks, goalMarks } from '../teach/marks.ts';
import { advice, helpButton, marksInWords } from '../teach/teach.ts';
import { FREE_MOVES, inversionMarks, parityLesson } from './parity.ts';
import './school.css';

const words = () => moreText.value.lessons;

function lessonParts(app: App, run: SlidingRun): LessonParts {
  const teacher = createLessonTeacher(run);
  const { state } = run.session;
  drawOverBoard(app, () => {
    const [marks, { tiles }] = [run.marks.value, state.value];
    return marks?.kind === 'fixed'
      ? [fixedMarks(tiles, marks.tap, marks.lit), marks.threads ? inversionMarks(tiles) : nothing]
      : goalMarks(app, teacher.value?.instruction.value);
  }, run.closed);

  return {
    /** The task's own sentence stands until the first move or request, and then the goal's. */
    prompt() {
      const [now, marks] = [run.state.value, run.marks.value];
      const instruction = teacher.value?.instruction.value;
      if (!instruction || instruction.help === 'none' || !('task' in now)) return undefined;
      const isAtStart = !state.value.started && marks?.kind === 'exercise' && marks.guidance === instruction.help;
      return isAtStart
        ? html`${now.task.prompt(state.value)}${marksInWords(instruction)}`
        : advice(instruction);
    },
    help: () => teacher.value && helpButton(teacher.value),
    actions() {
      const [marks, { moves }] = [run.marks.value, state.value];
      if (marks?.kind === 'exercise' && marks.guidance !== 'path') {
        return figures([[text.value.moves, moves], [words().par, marks.exercise.par]]);
      }
      const isFree = marks?.kind === 'fixed' && marks.threads && !marks.tap && run.state.value.name === 'solving';
      return isFree ? figures([[words().parity.movesLeft, FREE_MOVES - moves]]) : nothing;
    },
    keys: {
      KeyH: () => teacher.peek()?.helpMore(),
      board: (event) => takeBoardKey(app, event),
    },
  };
}

/** The size that a lesson leads to. Until every trick is taught, the coach comes along. */
const GAMES: Record<LessonTopic, [size: number, isTaught: boolean]> = {
  round: [3, true],
  carry: [3, true],
  row: [3, true],
  trap: [3, true],
  column: [3, true],
  'two-rows': [3, false],
  whole: [4, false],
};

const gameOf = (app: App, size: number, isTaught: boolean) => ({
  label: () => words().play(size),
  start() {
    app.newGame(freshDeal({ ...app.settings.value, course: 1 }, size));
    if (isTaught) askForHelp(app, 'teach');
  },
});

const countOf = (moves: number, par: number, wasHelped: boolean): string => (
  wasHelped ? words().helped : words().done(moves, par)
);

function methodLesson(app: App, id: LessonTopic): Lesson<SlidingTypes, TaskMarks> {
  const own = () => words().method(inputKind() === 'mouse')[id];
  return {
    id,
    title: () => own().title,
    summary: () => own().summary,
    game: gameOf(app, ...GAMES[id]),
    taskCount: CURRICULUM[id].length,
    task(index, seed) {
      const assignment = CURRICULUM[id][index];
      const task = () => own().tasks[index];
      if ('taps' in assignment) {
        return tapTask(assignment, {
          prompt: (tapped) => task().asks[tapped],
          other: (tile) => words().other(tile),
          done: () => task().learnt ?? '',
        });
      }
      const exercise = assignment.generate(createRandom(`${seed} ${index}`));
      return exerciseTask(exercise, assignment.guidance, {
        prompt: (later) => (later ? words().next(later.tiles) : task().asks[0]),
        done: (moves, wasHelped) => task().learnt ?? countOf(moves, exercise.par, wasHelped),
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
  [
    ...(Object.keys(CURRICULUM) as LessonTopic[]).map((id) => methodLesson(app, id)),
    { ...parityLesson, game: gameOf(app, ...GAMES.whole) },
  ],
  (run) => lessonParts(app, run),
  () => (close) => teachMeRow(app, close),
);

/** A stage of a reviewed game: its first position, its place in the method, and what it took. */
const drillSchema = v.object({
  tiles: v.pipe(v.array(Count), v.check((tiles) => isPermutation(tiles) && isSolvable(tiles))),
  order: v.picklist(['layers', 'rows']),
  index: Count,
  moves: Count,
});

/** `data` comes from `enterDrill`, or from the tab's storage after a reload. */
export function openDrill(app: App, data: unknown, place?: LessonPlace): void {
  const { success, output: drill } = v.safeParse(drillSchema, data);
  if (!success) return;
  const stages = stagesOf(sizeOf(drill.tiles), drill.order).slice(0, drill.index + 1);
  const exercise = exerciseOf(drill.tiles, stages);
  const task = exerciseTask(exercise, 'none', {
    prompt: (later) => (later
      ? words().next(later.tiles)
      : words().drill.prompt(stages[stages.length - 1].tiles, drill.moves)),
    done: (moves, wasHelped) => `${countOf(moves, exercise.par, wasHelped)} ${wasHelped ? '' : words().drill.before(drill.moves)}`,
  });
  enterLesson(app, 'drill', {
    id: 'drill', title: () => words().drill.title, taskCount: 1, task: () => task,
  }, { present: (run) => lessonParts(app, run), data, place });
}

export const enterDrill = (app: App, {
  tiles, order, index, moves,
}: PlayedStage): void => openDrill(app, {
  tiles, order, index, moves,
});
