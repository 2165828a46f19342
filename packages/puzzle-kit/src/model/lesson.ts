// A lesson is played, not read: a few tasks on an unsaved session, each judged move by move.
// `Marks` is whatever the puzzle draws on its board to go with a task or a verdict.
import {
  batch, computed, signal, type ReadonlySignal,
} from '@preact/signals-core';
import type {
  LogOf, Played, PuzzleTypes, RulesOf,
} from './puzzle-types.ts';
import { createUnsavedSession, type Session } from './session.ts';

export interface TaskVerdict<Marks> {
  /** A right move ends the task. A wrong one is not made, and the player tries again. */
  right: boolean;
  says: () => string;
  marks?: Marks;
  /** A wrong move that is no mistake in reasoning, and so does not count as a failed try. */
  isSlip?: boolean;
}

/** One sentence of an explanation, and what it speaks of. */
export interface LessonPage<Marks> {
  says: string;
  marks: Marks;
}

export interface LessonTask<T extends PuzzleTypes, Marks> {
  start: LogOf<T>;
  /** These two may read the position, and so change as the player moves. */
  prompt: (state: T['state']) => string;
  marks?: (state: T['state']) => Marks;
  /** Undefined lets a move be made and the task go on. A worked case has no judge: it is read. */
  judge?: (played: Played<T>) => TaskVerdict<Marks> | undefined;
  /** Pages that come before the task, and pages that the player may ask for. Neither is empty. */
  introduction?: () => LessonPage<Marks>[];
  answer?: () => LessonPage<Marks>[];
  /** Called once, with whether it was solved before any wrong move or look at the answer. */
  onTried?: (isClean: boolean) => void;
}

export interface Lesson<T extends PuzzleTypes, Marks> {
  id: string;
  title: () => string;
  taskCount: number;
  /** Whether its tasks have an `answer`, so that the button for it keeps its place. */
  hasAnswers?: boolean;
  /** Makes a fresh task. Undefined if the solver failed, and the player may ask again. */
  task: (index: number) => (
    LessonTask<T, Marks> | undefined | Promise<LessonTask<T, Marks> | undefined>
  );
}

export type LessonState<T extends PuzzleTypes, Marks> =
  | { name: 'loading' | 'failed' }
  | { name: 'reading' | 'solving'; task: LessonTask<T, Marks> }
  /** The player may move without reading on. */
  | { name: 'showing'; task: LessonTask<T, Marks>; pages: () => LessonPage<Marks>[]; page: number }
  | { name: 'wrong' | 'right'; task: LessonTask<T, Marks>; verdict: TaskVerdict<Marks> };

export interface LessonRun<T extends PuzzleTypes, Marks> {
  lesson: Lesson<T, Marks>;
  session: Session<T>;
  state: ReadonlySignal<LessonState<T, Marks>>;
  /** The current task, from 0. */
  index: ReadonlySignal<number>;
  /** Whether the last task is done. */
  passed: ReadonlySignal<boolean>;
  marks: ReadonlySignal<Marks | undefined>;
  closed: AbortSignal;
  play: Session<T>['play'];
  /** Goes on from a page, a wrong move or a finished task; after a failure, asks again. */
  next: () => void;
  previousPage: () => void;
  showAnswer: () => void;
  /** Sets the current task up again. */
  retry: () => void;
  close: () => void;
}

export function createLessonRun<T extends PuzzleTypes, Marks>(
  rules: RulesOf<T>,
  lesson: Lesson<T, Marks>,
  /** On the board until the first task is made. */
  placeholder: T['deal'],
): LessonRun<T, Marks> {
  const session = createUnsavedSession(rules, { deal: placeholder, events: [] });
  const state = signal<LessonState<T, Marks>>({ name: 'loading' });
  const index = signal(0);
  const closing = new AbortController();
  const isTaskDone = computed(() => state.value.name === 'right' || state.value.name === 'reading');
  const passed = computed(() => isTaskDone.value && index.value === lesson.taskCount - 1);
  const tried = new WeakSet<LessonTask<T, Marks>>();

  function noteTry(task: LessonTask<T, Marks>, isClean: boolean): void {
    if (!tried.has(task)) task.onTried?.(isClean);
    tried.add(task);
  }

  function show(task: LessonTask<T, Marks>, pages?: () => LessonPage<Marks>[], page = 0): void {
    state.value = pages && page < pages().length
      ? {
        name: 'showing', task, pages, page,
      }
      : { name: task.judge ? 'solving' : 'reading', task };
  }

  function set(task: LessonTask<T, Marks>): void {
    batch(() => {
      session.load(task.start);
      show(task, task.introduction);
    });
  }

  function load(wanted: number): void {
    const made = lesson.task(wanted);
    const arrive = (task: LessonTask<T, Marks> | undefined): void => {
      if (closing.signal.aborted) return;
      if (task) set(task);
      else state.value = { name: 'failed' };
    };
    batch(() => {
      index.value = wanted;
      state.value = { name: 'loading' };
      if (made instanceof Promise) void made.then(arrive);
      else arrive(made);
    });
  }

  load(0);

  return {
    lesson,
    session,
    state,
    index,
    passed,
    closed: closing.signal,
    marks: computed(() => {
      const now = state.value;
      if (now.name === 'showing') return now.pages()[now.page].marks;
      if ('verdict' in now && now.verdict.marks) return now.verdict.marks;
      return 'task' in now ? now.task.marks?.(session.state.value) : undefined;
    }),
    play(kind, value = 0) {
      const now = state.peek();
      if (!('task' in now) || !now.task.judge || now.name === 'right') return false;
      const before = session.state.peek();
      const event = { at: session.elapsed(), kind, value };
      const after = rules.apply(before, event);
      if (after === undefined) return false;
      const { task } = now;
      const verdict = task.judge?.({ event, before, after });
      if (verdict && !verdict.isSlip) noteTry(task, verdict.right);
      return batch(() => {
        if (verdict) state.value = { name: verdict.right ? 'right' : 'wrong', task, verdict };
        else if (now.name === 'wrong') show(task);
        return verdict?.right !== false && session.play(kind, value);
      });
    },
    next() {
      const now = state.peek();
      if (now.name === 'failed') load(index.peek());
      else if (now.name === 'showing') show(now.task, now.pages, now.page + 1);
      else if (now.name === 'wrong') show(now.task);
      else if (isTaskDone.peek() && !passed.peek()) load(index.peek() + 1);
    },
    previousPage() {
      const now = state.peek();
      if (now.name === 'showing' && now.page > 0) show(now.task, now.pages, now.page - 1);
    },
    showAnswer() {
      const now = state.peek();
      if ((now.name !== 'solving' && now.name !== 'wrong') || !now.task.answer) return;
      noteTry(now.task, false);
      show(now.task, now.task.answer);
    },
    retry() {
      const now = state.peek();
      if ('task' in now) set(now.task);
    },
    close() {
      closing.abort();
      session.close();
    },
  };
}
