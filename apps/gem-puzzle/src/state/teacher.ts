// Teaches by goal, not by move: the player is told which tile to bring where, and finds the moves.
// One kind of teacher serves both «Научи меня» on the current game and the school's tasks.
import type { LessonRun, LessonTask } from '@igroteka/puzzle-kit/model/lesson';
import {
  batch, computed, effect, signal, untracked, type ReadonlySignal,
} from '@preact/signals-core';
import { sizeOf, type Tiles } from '../rules/board.ts';
import type { SlidingTypes } from '../rules/game.ts';
import type { MethodExercise } from '../solver/method/exercises.ts';
import { goalOf, type MethodGoal } from '../solver/method/goal.ts';
import { trackProgress, type GoalProgress } from '../solver/method/progress.ts';
import { drawablePartOf } from '../solver/method/route.ts';
import { stagesOf } from '../solver/method/stages.ts';
import { createAutoplay } from './autoplay.ts';
import { nextDeal } from './deals.ts';
import type { SlidingPuzzle } from './puzzle.ts';

/** Help grows a step at a time: none, the goal, the gap's path, and then the moves are made. */
export type HelpLevel = 'none' | 'goal' | 'path' | 'autoplay';

/** The level of help that is given without a request. */
export type Guidance = Exclude<HelpLevel, 'autoplay'>;

/** What the player is told and shown in the present position. */
export interface Instruction {
  help: HelpLevel;
  tiles: Tiles;
  goal: MethodGoal;
  strayed: GoalProgress['strayed'];
  /** The next cells on the empty cell's route. Empty until the player asks for it or strays. */
  path: readonly number[];
}

export interface Teacher {
  /** Undefined when there is no goal left. */
  instruction: ReadonlySignal<Instruction | undefined>;
  /** Gives the next step of help; while the path is being played, stops. */
  helpMore: () => void;
  close: () => void;
}

interface TaughtBoard {
  tiles: ReadonlySignal<Tiles>;
  goalAt: (tiles: Tiles) => MethodGoal | undefined;
  slide: (cell: number) => void;
  isPaused: () => boolean;
}

export const TEACHER_STEP_MS = 450;

const NEXT_HELP = {
  none: 'goal', goal: 'path', path: 'autoplay', autoplay: 'path',
} as const;

export function createTeacher(board: TaughtBoard, guidance: Guidance = 'goal'): Teacher {
  const state = signal<{ progress: GoalProgress; help: HelpLevel } | undefined>(undefined);
  const autoplay = createAutoplay({
    isRunning: () => state.value?.help === 'autoplay' && !board.isPaused(),
    stepMs: () => TEACHER_STEP_MS,
    nextMove() {
      const cell = state.peek()?.progress.route[0];
      if (cell !== undefined) board.slide(cell);
    },
  });

  function helpFor(progress: GoalProgress): HelpLevel {
    const before = state.value;
    if (!before) return guidance;
    // A player who works alone may have a way of their own, so nothing counts as straying.
    if (before.help === 'none') return 'none';
    if (progress.reached > before.progress.reached) return guidance === 'path' ? guidance : 'goal';
    // A move by the player stops the autoplay.
    if (before.help === 'autoplay') return autoplay.isMoving() ? 'autoplay' : 'path';
    return progress.strayed ? 'path' : before.help;
  }

  const stopWatching = effect(() => {
    const tiles = board.tiles.value;
    untracked(() => {
      const goal = board.goalAt(tiles);
      const progress = goal && trackProgress(tiles, goal, state.value?.progress);
      state.value = progress && { progress, help: helpFor(progress) };
    });
  });

  return {
    instruction: computed(() => {
      if (!state.value) return undefined;
      const { help, progress } = state.value;
      const { tiles, goal, route } = progress;
      const hasPath = help === 'path' || help === 'autoplay';
      return {
        help,
        tiles,
        goal,
        strayed: hasPath ? progress.strayed : undefined,
        path: hasPath ? drawablePartOf(tiles, goal, route) : [],
      };
    }),
    helpMore() {
      const now = state.peek();
      if (!now) return;
      const progress = now.help === 'none' ? trackProgress(now.progress.tiles, now.progress.goal) : now.progress;
      state.value = { progress, help: NEXT_HELP[now.help] };
    },
    close() {
      stopWatching();
      autoplay.close();
    },
  };
}

/** «Научи меня». It lasts until the current game is won, is replaced or leaves the screen. */
export interface GameTeacher {
  /** Undefined while it is off. */
  teacher: ReadonlySignal<Teacher | undefined>;
  /** Shows the current game, or starts one if that is over. A paused game stays paused. */
  start: () => void;
  stop: () => void;
}

export function createGameTeacher({ currentGame, stage, settings }: SlidingPuzzle): GameTeacher {
  const teacher = signal<Teacher | undefined>(undefined);
  const taughtId = signal<string | undefined>(undefined);
  const isOn = computed(() => taughtId.value === currentGame.id.value
    && currentGame.phase.value !== 'won' && stage.mode.value.name === 'play');
  const board: TaughtBoard = {
    tiles: computed(() => currentGame.state.value.tiles),
    goalAt: (tiles) => goalOf(tiles, stagesOf(sizeOf(tiles))),
    slide: (cell) => currentGame.play('slide', cell),
    isPaused: () => currentGame.paused.value,
  };

  function stop(): void {
    taughtId.value = undefined;
  }

  currentGame.watchHelp(isOn);
  effect(() => {
    const made = isOn.value ? untracked(() => createTeacher(board)) : undefined;
    teacher.value = made;
    // Teaching does not resume by itself when the game comes back.
    if (!made) stop();
    return made?.close;
  });

  return {
    teacher,
    stop,
    start: () => batch(() => {
      stage.leave();
      const { deal } = currentGame.log.peek();
      if (currentGame.phase.peek() === 'won') currentGame.start(nextDeal(settings.value, deal));
      taughtId.value = currentGame.id.peek();
    }),
  };
}

/** What a lesson's task shows on the board: an exercise's goals, or the pairs out of order. */
export type TaskMarks =
  | { kind: 'exercise'; exercise: MethodExercise; guidance: Guidance }
  | { kind: 'inversions' };

export type SlidingTask = LessonTask<SlidingTypes, TaskMarks>;
export type SlidingRun = LessonRun<SlidingTypes, TaskMarks>;

/** Any path that finishes the exercise is right, however long. */
export function exerciseTask(
  exercise: MethodExercise,
  guidance: Guidance,
  words: { prompt: () => string; verdict: (moves: number) => string; pages?: () => string[] },
): SlidingTask {
  const marks: TaskMarks = { kind: 'exercise', exercise, guidance };
  const { pages } = words;
  return {
    start: { deal: { tiles: exercise.tiles, ranked: false }, events: [] },
    prompt: words.prompt,
    marks: () => marks,
    explanation: pages && (() => pages().map((says) => ({ says, marks }))),
    judge: ({ after }) => (exercise.goalAt(after.tiles)
      ? undefined : { right: true, says: () => words.verdict(after.moves) }),
  };
}

/** The teacher of a lesson or a drill: a fresh one each time that a task is set up. */
export function createLessonTeacher(run: SlidingRun): ReadonlySignal<Teacher | undefined> {
  const teacher = signal<Teacher | undefined>(undefined);
  const tiles = computed(() => run.session.state.value.tiles);
  const attempt = computed(() => ({ id: run.session.id.value, marks: run.marks.value }));
  const stop = effect(() => {
    const { marks } = attempt.value;
    const made = marks?.kind === 'exercise' ? untracked(() => createTeacher({
      tiles,
      goalAt: marks.exercise.goalAt,
      slide: (cell) => run.play('slide', cell),
      isPaused: () => false,
    }, marks.guidance)) : undefined;
    teacher.value = made;
    return made?.close;
  });
  run.closed.addEventListener('abort', stop);
  return teacher;
}
