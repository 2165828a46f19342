// The two kinds of task that lessons and drills are made of: a few fixed taps, and an exercise that
// any moves may finish.
import type { LessonRun, LessonTask } from '@igroteka/puzzle-kit/model/lesson';
import {
  computed, effect, signal, untracked, type ReadonlySignal,
} from '@preact/signals-core';
import type { Tiles } from '../rules/board.ts';
import type { Log, SlidingTypes } from '../rules/game.ts';
import type { MethodExercise } from '../solver/method/exercises.ts';
import type { MethodStage } from '../solver/method/stages.ts';
import { createTeacher, type Guidance, type Teacher } from './teacher.ts';

/** What a task shows on the board. */
export type TaskMarks =
  | { kind: 'exercise'; exercise: MethodExercise; guidance: Guidance }
  | {
    kind: 'fixed';
    /** The tile to tap. */
    tap?: number | undefined;
    /** If there are any, all other tiles are dimmed. */
    lit?: readonly number[] | undefined;
    /** Whether the pairs out of order are tied by threads. */
    threads?: boolean | undefined;
  };

export type SlidingTask = LessonTask<SlidingTypes, TaskMarks>;
export type SlidingRun = LessonRun<SlidingTypes, TaskMarks>;

export interface TapScript {
  tiles: Tiles;
  /** The tiles to tap, in turn. */
  taps: readonly number[];
  /** The tiles that the sentence speaks of: before each tap, and after the last. */
  lit?: readonly (readonly number[])[];
  threads?: boolean;
}

export const startOf = (tiles: Tiles): Log => ({ deal: { tiles, ranked: false }, events: [] });

/** Another tile does not move, and is no mistake. */
export function tapTask(
  {
    tiles, taps, lit, threads,
  }: TapScript,
  words: {
    prompt: (tapped: number) => string;
    other: (tile: number) => string;
    done: () => string;
  },
): SlidingTask {
  return {
    start: startOf(tiles),
    isGuided: true,
    prompt: ({ moves }) => words.prompt(moves),
    marks: ({ moves }) => ({
      kind: 'fixed', tap: taps.at(moves), lit: lit?.at(moves), threads,
    }),
    judge({ before, after }) {
      const moved = before.tiles.filter((tile, cell) => tile && after.tiles[cell] !== tile);
      const wanted = taps.slice(before.moves, after.moves);
      if (!moved.every((tile) => wanted.includes(tile))) {
        return { right: false, isSlip: true, says: () => words.other(taps[before.moves]) };
      }
      return after.moves < taps.length ? undefined : { right: true, says: words.done };
    },
  };
}

/** Any path that finishes the exercise is right, however long. */
export function exerciseTask(
  exercise: MethodExercise,
  guidance: Guidance,
  words: {
    /** It is given the stage that is open now, once that is not the first. */
    prompt: (later: MethodStage | undefined) => string;
    done: (moves: number, wasHelped: boolean) => string;
  },
): SlidingTask {
  const marks: TaskMarks = { kind: 'exercise', exercise, guidance };
  const stageAt = (tiles: Tiles): MethodStage | undefined => exercise.goalAt(tiles)?.stage;
  return {
    start: startOf(exercise.tiles),
    isGuided: guidance === 'path',
    prompt: ({ tiles }) => words.prompt(
      stageAt(tiles) === stageAt(exercise.tiles) ? undefined : stageAt(tiles),
    ),
    marks: () => marks,
    judge: ({ after }) => (exercise.goalAt(after.tiles) ? undefined : {
      right: true, says: (effort) => words.done(after.moves, effort === 'helped'),
    }),
  };
}

/** The teacher of a lesson or a drill: a fresh one each time that a task is set up. */
export function createLessonTeacher(run: SlidingRun): ReadonlySignal<Teacher | undefined> {
  const teacher = signal<Teacher | undefined>(undefined);
  const attempt = computed(() => ({ id: run.session.id.value, marks: run.marks.value }));
  const stop = effect(() => {
    const { id, marks } = attempt.value;
    if (marks?.kind !== 'exercise') {
      teacher.value = undefined;
      return undefined;
    }
    const { exercise, guidance } = marks;
    // The next task's board may come before this teacher is closed, and is not for it to read.
    const isOwn = (): boolean => run.session.id.value === id;
    const made = untracked(() => createTeacher({
      tiles: computed(() => (isOwn() ? run.session.state.value.tiles : exercise.tiles)),
      goalAt: exercise.goalAt,
      slide: (cell) => run.play('slide', cell),
      isPaused: () => false,
    }, guidance));
    // Anything beyond the task's own guidance is help, whether it was asked for or not.
    const stopNoting = made.instruction.subscribe((now) => {
      if (isOwn() && now && now.help !== guidance) run.noteHelp();
    });
    teacher.value = made;
    return () => {
      stopNoting();
      made.close();
    };
  });
  run.closed.addEventListener('abort', stop);
  return teacher;
}
