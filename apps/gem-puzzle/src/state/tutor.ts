// The teacher of a lesson or a drill: a fresh one each time that a task is set up.
import type { LessonRun, Task } from '@igroteka/puzzle-kit/model/lesson';
import {
  computed, effect, signal, untracked, type ReadonlySignal,
} from '@preact/signals-core';
import type { SlidingTypes } from '../rules/game.ts';
import type { Exercise } from '../solver/method/exercises.ts';
import { createTeacher, type Guidance, type Teacher } from './teacher.ts';

/** What a task asks of the board: an exercise to be coached, or its disorder to be drawn. */
export type Brief =
  | { kind: 'exercise'; exercise: Exercise; guidance: Guidance }
  | { kind: 'disorder' };

export type SlidingTask = Task<SlidingTypes, Brief>;
export type SlidingRun = LessonRun<SlidingTypes, Brief>;

/** Any way to the exercise's end is right, however long. */
export function exerciseTask(
  exercise: Exercise,
  guidance: Guidance,
  words: { prompt: () => string; verdict: (moves: number) => string; pages?: () => string[] },
): SlidingTask {
  const brief: Brief = { kind: 'exercise', exercise, guidance };
  const { pages } = words;
  return {
    start: { deal: { tiles: exercise.tiles, ranked: false }, events: [] },
    prompt: words.prompt,
    marks: () => brief,
    introduction: pages && (() => pages().map((says) => ({ says, marks: brief }))),
    judge: ({ after }) => (exercise.goalAt(after.tiles)
      ? undefined : { right: true, says: () => words.verdict(after.moves) }),
  };
}

export function createTutor(run: SlidingRun): ReadonlySignal<Teacher | undefined> {
  const teacher = signal<Teacher | undefined>(undefined);
  const tiles = computed(() => run.session.state.value.tiles);
  const attempt = computed(() => ({ id: run.session.id.value, brief: run.marks.value }));
  const stop = effect(() => {
    const { brief } = attempt.value;
    const made = brief?.kind === 'exercise' ? untracked(() => createTeacher({
      tiles,
      goalAt: brief.exercise.goalAt,
      slide: (cell) => run.play('slide', cell),
      isPaused: () => false,
    }, brief.guidance)) : undefined;
    teacher.value = made;
    return made?.close;
  });
  run.closed.addEventListener('abort', stop);
  return teacher;
}
