// A lesson is played, not read: a few tasks on an unsaved session, each judged move by move and
// explained afterwards. `Marks` is whatever the puzzle draws on its board to go with a sentence.
import { freshId } from '@igroteka/game-core/id';
import { Count } from '@igroteka/game-core/storage/format';
import {
  batch, computed, signal, type ReadonlySignal,
} from '@preact/signals-core';
import * as v from 'valibot';
import type {
  KindOf, LogOf, Played, PuzzleTypes, RulesOf,
} from './puzzle-types.ts';
import { createUnsavedSession, type Session } from './session.ts';

const EFFORTS = ['clean', 'retried', 'helped'] as const;

/** How a task was solved: at the first try, after a wrong move, or with help. */
export type Effort = typeof EFFORTS[number];

export interface TaskVerdict<Marks> {
  /** A right move ends the task. A wrong one is not made, and the player tries again. */
  right: boolean;
  says: (effort: Effort) => string;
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
  /** Undefined lets a move be made and the task go on. */
  judge: (played: Played<T>) => TaskVerdict<Marks> | undefined;
  /** The pages that the player may ask for in this position. Not empty. */
  answer?: (state: T['state']) => LessonPage<Marks>[];
  /** The pages that follow the right move. */
  explanation?: () => LessonPage<Marks>[];
  /** It shows what to do, so solving it is no achievement. */
  isGuided?: boolean;
  /** Called once, with whether it was solved before any wrong move or help. */
  onTried?: (isClean: boolean) => void;
}

export interface Lesson<T extends PuzzleTypes, Marks> {
  id: string;
  title: () => string;
  taskCount: number;
  /** Whether its tasks have an `answer`, so that the button for it keeps its place. */
  hasAnswers?: boolean;
  /**
   * The same index and seed must give the same task, which is how a reload gets it back.
   * Undefined if the solver failed, and the player may ask again.
   */
  task: (index: number, seed: string) => (
    LessonTask<T, Marks> | undefined | Promise<LessonTask<T, Marks> | undefined>
  );
  /** For the finish: the rule in one sentence, and a game in which to use it. */
  summary?: () => string;
  game?: { label: () => string; start: () => void };
}

type LessonState<T extends PuzzleTypes, Marks> =
  | { name: 'loading' | 'failed' | 'finished' }
  | { name: 'solving'; task: LessonTask<T, Marks> }
  | { name: 'wrong' | 'right'; task: LessonTask<T, Marks>; verdict: TaskVerdict<Marks> }
  /** The answer, which any move closes; and the explanation, which takes no moves. */
  | {
    name: 'showing' | 'explaining';
    task: LessonTask<T, Marks>;
    pages: ReadonlySignal<LessonPage<Marks>[]>;
    page: number;
  };

/** All that it takes to come back to the same card of a lesson. */
export const lessonPlaceSchema = v.object({
  seed: v.string(),
  index: Count,
  moves: v.array(v.tuple([v.string(), Count])),
  effort: v.picklist(EFFORTS),
  isTried: v.boolean(),
  earlier: v.array(v.picklist(EFFORTS)),
  card: v.string(),
  page: Count,
});

export type LessonPlace = v.InferOutput<typeof lessonPlaceSchema>;

export interface LessonRun<T extends PuzzleTypes, Marks> {
  lesson: Lesson<T, Marks>;
  session: Session<T>;
  state: ReadonlySignal<LessonState<T, Marks>>;
  /** The current task, from 0. */
  index: ReadonlySignal<number>;
  /** Of the current task so far, and of each earlier one that was not guided. */
  effort: ReadonlySignal<Effort>;
  earlier: ReadonlySignal<readonly Effort[]>;
  /** Whether the last task is solved. */
  passed: ReadonlySignal<boolean>;
  marks: ReadonlySignal<Marks | undefined>;
  closed: AbortSignal;
  play: Session<T>['play'];
  /** Goes on from a page, a wrong move or a solved task; after a failure, asks again. */
  next: () => void;
  previousPage: () => void;
  showAnswer: () => void;
  /** For help that the puzzle gives in its own way. */
  noteHelp: () => void;
  /** Sets the current task up again. */
  retry: () => void;
  place: () => LessonPlace;
  close: () => void;
}

const freshPlace = (): LessonPlace => ({
  seed: freshId(), index: 0, moves: [], effort: 'clean', isTried: false, earlier: [], card: '', page: 0,
});

export function createLessonRun<T extends PuzzleTypes, Marks>(
  rules: RulesOf<T>,
  lesson: Lesson<T, Marks>,
  /** On the board until the first task is made. */
  placeholder: T['deal'],
  from = freshPlace(),
): LessonRun<T, Marks> {
  type Task = LessonTask<T, Marks>;
  const session = createUnsavedSession(rules, { deal: placeholder, events: [] });
  const state = signal<LessonState<T, Marks>>({ name: 'loading' });
  const index = signal(Math.min(from.index, lesson.taskCount - 1));
  const effort = signal(from.effort);
  const earlier = signal(from.earlier);
  const closing = new AbortController();
  const isSolved = computed(() => ['right', 'explaining', 'finished'].includes(state.value.name));
  const passed = computed(() => isSolved.value && index.value === lesson.taskCount - 1);
  let { moves, isTried } = from;
  /** The card to go to once the task has come. */
  let awaited: Pick<LessonPlace, 'card' | 'page'> | undefined = from;

  function noteTry(task: Task, now: Effort): void {
    if (!isTried) task.onTried?.(now === 'clean');
    isTried = true;
    if (EFFORTS.indexOf(now) > EFFORTS.indexOf(effort.peek())) effort.value = now;
  }

  /** False if there is no such page. */
  function turnTo(task: Task, name: 'showing' | 'explaining', page: number): boolean {
    const position = session.state.peek();
    const pages = computed(() => (name === 'showing' ? task.answer?.(position) : task.explanation?.()) ?? []);
    if (!(page in pages.peek())) return false;
    state.value = {
      name, task, pages, page,
    };
    return true;
  }

  function play(kind: KindOf<T>, value = 0): boolean {
    const now = state.peek();
    if (!('task' in now) || isSolved.peek()) return false;
    const before = session.state.peek();
    const event = { at: session.elapsed(), kind, value };
    const after = rules.apply(before, event);
    if (after === undefined) return false;
    const { task } = now;
    const verdict = task.judge({ event, before, after });
    return batch(() => {
      if (verdict && !verdict.isSlip) noteTry(task, verdict.right ? 'clean' : 'retried');
      if (verdict) state.value = { name: verdict.right ? 'right' : 'wrong', task, verdict };
      else if (now.name !== 'solving') state.value = { name: 'solving', task };
      if (verdict?.right === false) return false;
      moves.push([kind, value]);
      return session.play(kind, value);
    });
  }

  function set(task: Task, made: LessonPlace['moves']): void {
    moves = [];
    session.load(task.start);
    state.value = { name: 'solving', task };
    for (const [name, value] of made) {
      const kind = rules.kinds.find((each) => each === name);
      if (kind) play(kind, value);
    }
  }

  function arrive(task: Task | undefined): void {
    if (closing.signal.aborted) return;
    if (!task) {
      state.value = { name: 'failed' };
      return;
    }
    const { card, page = 0 } = awaited ?? {};
    awaited = undefined;
    batch(() => {
      set(task, moves);
      if (card === (isSolved.peek() ? 'explaining' : 'showing')) turnTo(task, card, page);
      else if (card === 'finished' && passed.peek()) state.value = { name: 'finished' };
    });
  }

  function load(): void {
    const made = lesson.task(index.peek(), from.seed);
    state.value = { name: 'loading' };
    if (made instanceof Promise) void made.then(arrive);
    else arrive(made);
  }

  function leaveTask(task: Task): void {
    if (!task.isGuided) earlier.value = [...earlier.peek(), effort.peek()];
    if (passed.peek()) {
      state.value = { name: 'finished' };
      return;
    }
    [moves, isTried] = [[], false];
    effort.value = 'clean';
    index.value = index.peek() + 1;
    load();
  }

  function noteHelp(): void {
    const now = state.peek();
    if ('task' in now && !isSolved.peek()) noteTry(now.task, 'helped');
  }

  load();

  return {
    lesson,
    session,
    state,
    index,
    effort,
    earlier,
    passed,
    play,
    noteHelp,
    closed: closing.signal,
    marks: computed(() => {
      const now = state.value;
      if ('pages' in now) return now.pages.value[now.page].marks;
      if ('verdict' in now && now.verdict.marks) return now.verdict.marks;
      return 'task' in now ? now.task.marks?.(session.state.value) : undefined;
    }),
    next: () => batch(() => {
      const now = state.peek();
      if (now.name === 'failed') load();
      if (!('task' in now)) return;
      const { task } = now;
      const page = 'page' in now ? now.page + 1 : 0;
      if (isSolved.peek()) {
        if (!turnTo(task, 'explaining', page)) leaveTask(task);
      } else if (now.name !== 'showing' || !turnTo(task, 'showing', page)) state.value = { name: 'solving', task };
    }),
    previousPage() {
      const now = state.peek();
      if ('page' in now) turnTo(now.task, now.name, now.page - 1);
    },
    showAnswer() {
      const now = state.peek();
      if ((now.name === 'solving' || now.name === 'wrong') && turnTo(now.task, 'showing', 0)) noteHelp();
    },
    retry: () => batch(() => {
      const now = state.peek();
      if (!('task' in now)) return;
      if (effort.peek() === 'helped') effort.value = 'retried';
      set(now.task, []);
    }),
    place() {
      const now = state.peek();
      return {
        seed: from.seed,
        index: index.peek(),
        moves,
        effort: effort.peek(),
        isTried,
        earlier: earlier.peek(),
        card: awaited?.card ?? now.name,
        page: awaited?.page ?? ('page' in now ? now.page : 0),
      };
    },
    close() {
      closing.abort();
      session.close();
    },
  };
}
