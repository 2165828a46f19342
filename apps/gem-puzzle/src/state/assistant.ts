// Hints and playback. Both read one plan, and only ever for the position now on the board.
import {
  batch, computed, effect, signal, untracked, type ReadonlySignal,
} from '@preact/signals-core';
import { cellToMove, type Direction } from '../rules/board.ts';
import { createPlan, movesLeft, type Plan } from '../rules/plan.ts';
import type { GameSession } from './session.ts';
import type { Solver } from './solver.ts';

export type Task = 'hint' | 'solve';

export interface Assistant {
  task: ReadonlySignal<Task | undefined>;
  /** The answer to the task; undefined while it is being sought. */
  answer: ReadonlySignal<{ plan: Plan; left: readonly Direction[] } | undefined>;
  playing: ReadonlySignal<boolean>;
  /** How long playback gives each move. */
  stepMs: ReadonlySignal<number>;
  ask: (task: Task) => void;
  stop: () => void;
  setPlaying: (playing: boolean) => void;
  /** Pauses playback, and goes one move on or back. */
  step: (by: 1 | -1) => void;
}

const BUDGET_MS = 700;
const SLOWEST_STEP_MS = 280;
const LONGEST_PLAYBACK_MS = 50_000;

export function createAssistant(
  session: GameSession,
  solver: Pick<Solver, 'run'>,
  speed: () => number,
): Assistant {
  const task = signal<Task | undefined>(undefined);
  const plan = signal<Plan | undefined>(undefined);
  const playing = signal(false);
  const tiles = computed(() => session.state.value.tiles);
  const answer = computed(() => {
    const left = task.value && plan.value && movesLeft(plan.value, tiles.value);
    return left && left.length > 0 && plan.value ? { plan: plan.value, left } : undefined;
  });
  const stepMs = computed(() => (
    Math.min(SLOWEST_STEP_MS, LONGEST_PLAYBACK_MS / (plan.value?.moves.length ?? 1)) / speed()
  ));
  let isOwnMove = false;
  let wasAnswered = false;

  function stop(): void {
    task.value = undefined;
  }

  function move(by: 1 | -1): void {
    const now = answer.peek();
    if (!now) return;
    isOwnMove = true;
    if (by === 1) session.play('slide', cellToMove(tiles.peek(), now.left[0]));
    else if (now.left.length < now.plan.moves.length) session.play('undo');
    isOwnMove = false;
  }

  // A player's move ends a task that was answered; one still being sought is sought afresh.
  let seen = { id: session.id.peek(), tiles: tiles.peek() };
  effect(() => {
    const now = { id: session.id.value, tiles: tiles.value };
    const tookOver = now.tiles !== seen.tiles && wasAnswered && !isOwnMove;
    if (now.id !== seen.id || tookOver || session.phase.value === 'won') stop();
    seen = now;
    if (!task.value) return undefined;
    wasAnswered = answer.value !== undefined;
    if (wasAnswered) {
      if (!session.state.peek().assisted) untracked(() => session.play('assist'));
      return undefined;
    }
    const search = new AbortController();
    void solver.run('solve', { tiles: now.tiles }, { signal: search.signal, budgetMs: BUDGET_MS })
      .then((solution) => {
        if (search.signal.aborted) return;
        if (!solution) stop();
        else plan.value = createPlan(now.tiles, solution.moves.split('') as Direction[], solution.optimal);
      });
    return () => search.abort();
  });

  const running = computed(() => task.value === 'solve' && playing.value
    && answer.value !== undefined && !session.paused.value);
  effect(() => {
    if (!running.value) return undefined;
    const beat = setInterval(move, stepMs.value, 1);
    // The search was wait enough, so the first move needs no beat.
    const isAtStart = answer.peek()?.left.length === plan.peek()?.moves.length;
    const first = isAtStart ? setTimeout(move, 0, 1) : undefined;
    return () => {
      clearInterval(beat);
      clearTimeout(first);
    };
  });

  return {
    task,
    answer,
    playing,
    stepMs,
    stop,
    ask: (next) => batch(() => {
      const known = plan.peek();
      const left = known && movesLeft(known, tiles.peek());
      // Playback counts its moves from here.
      if (left) plan.value = createPlan(tiles.peek(), left, known.optimal);
      session.pause(false);
      playing.value = true;
      task.value = next;
    }),
    setPlaying(on) {
      playing.value = on;
    },
    step(by) {
      playing.value = false;
      move(by);
    },
  };
}
