// Hints and playback. Both read one plan, and only ever for the position now on the board.
import {
  batch, computed, effect, signal, untracked, type ReadonlySignal,
} from '@preact/signals-core';
import { cellToMove, type Direction } from '../rules/board.ts';
import { createPlan, movesLeft, type Plan } from '../rules/plan.ts';
import type { SlidingPuzzle } from './puzzle.ts';

export type Task = 'hint' | 'solve';

export type CoachState =
  | { name: 'idle'; task?: undefined }
  | { name: 'searching'; task: Task }
  | { name: 'answered'; task: Task; plan: Plan; left: readonly Direction[] };

export interface Coach {
  state: ReadonlySignal<CoachState>;
  /** Whether playback goes on by itself, rather than step by step. */
  playing: ReadonlySignal<boolean>;
  /** How long playback gives each move. */
  stepMs: ReadonlySignal<number>;
  ask: (task: Task) => void;
  stop: () => void;
  setPlaying: (playing: boolean) => void;
  /** Holds playback, and goes one move on or back. */
  step: (by: 1 | -1) => void;
}

const BUDGET_MS = 700;
const SLOWEST_STEP_MS = 280;
const LONGEST_PLAYBACK_MS = 50_000;

export function createCoach({
  session, stage, solver, settings,
}: SlidingPuzzle): Coach {
  const asked = signal<Task | undefined>(undefined);
  const plan = signal<Plan | undefined>(undefined);
  const playing = signal(false);
  const tiles = computed(() => session.state.value.tiles);
  const state = computed((): CoachState => {
    const task = asked.value;
    if (!task) return { name: 'idle' };
    const left = plan.value && movesLeft(plan.value, tiles.value);
    return plan.value && left ? {
      name: 'answered', task, plan: plan.value, left,
    } : { name: 'searching', task };
  });
  const stepMs = computed(() => (
    Math.min(SLOWEST_STEP_MS, LONGEST_PLAYBACK_MS / (plan.value?.moves.length ?? 1))
  ) / settings.value.speed);
  let isOwnMove = false;
  let wasAnswered = false;

  function stop(): void {
    asked.value = undefined;
  }

  function move(by: 1 | -1): void {
    const now = state.peek();
    if (now.name !== 'answered') return;
    isOwnMove = true;
    if (by === 1) session.play('slide', cellToMove(tiles.peek(), now.left[0]));
    else if (now.left.length < now.plan.moves.length) session.play('undo');
    isOwnMove = false;
  }

  session.id.subscribe(stop);
  stage.mode.subscribe(stop);
  // A player's move ends a task that was answered; one still being sought is sought afresh.
  let seen = tiles.peek();
  effect(() => {
    const now = tiles.value;
    if ((now !== seen && wasAnswered && !isOwnMove) || session.phase.value === 'won') stop();
    seen = now;
    wasAnswered = state.value.name === 'answered';
    if (wasAnswered) untracked(() => session.unrank('help'));
    if (state.value.name !== 'searching') return undefined;
    const search = new AbortController();
    void solver.run('solve', { tiles: now }, { signal: search.signal, budgetMs: BUDGET_MS })
      .then((solution) => {
        if (search.signal.aborted) return;
        if (!solution) stop();
        else plan.value = createPlan(now, solution.moves.split('') as Direction[], solution.optimal);
      });
    return () => search.abort();
  });

  const running = computed(() => state.value.name === 'answered' && state.value.task === 'solve'
    && playing.value && !session.paused.value);
  effect(() => {
    if (!running.value) return undefined;
    const beat = setInterval(move, stepMs.value, 1);
    // The search was wait enough, so the first move needs no beat.
    const isAtStart = plan.peek()?.places.get(tiles.peek().join()) === 0;
    const first = isAtStart ? setTimeout(move, 0, 1) : undefined;
    return () => {
      clearInterval(beat);
      clearTimeout(first);
    };
  });

  return {
    state,
    playing,
    stepMs,
    stop,
    ask: (task) => batch(() => {
      if (stage.mode.peek().name !== 'play') return;
      const known = plan.peek();
      const left = known && movesLeft(known, tiles.peek());
      // Playback counts its moves from here.
      if (left) plan.value = createPlan(tiles.peek(), left, known.optimal);
      playing.value = true;
      asked.value = task;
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
