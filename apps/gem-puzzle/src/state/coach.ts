// Hints and playback. Both read one plan, and only ever for the position now on the board.
import { abortableEffect } from '@igroteka/game-core/latest-task';
import {
  batch, computed, effect, signal, type ReadonlySignal,
} from '@preact/signals-core';
import { cellToMove, type Direction } from '../rules/board.ts';
import { createPlan, movesLeft, type Plan } from '../rules/line.ts';
import { createAutoplay } from './autoplay.ts';
import type { SlidingPuzzle } from './puzzle.ts';

export type CoachTask = 'hint' | 'solve';

export type CoachState =
  | { name: 'idle'; task?: undefined }
  | { name: 'searching'; task: CoachTask }
  | { name: 'answered'; task: CoachTask; plan: Plan; left: readonly Direction[] };

export interface Coach {
  state: ReadonlySignal<CoachState>;
  /** Whether playback goes on by itself, rather than step by step. */
  playing: ReadonlySignal<boolean>;
  /** How long playback gives each move. */
  stepMs: ReadonlySignal<number>;
  ask: (task: CoachTask) => void;
  /** Whether a hint is asked for, on show or behind another mode. */
  hasHint: () => boolean;
  stop: () => void;
  setPlaying: (playing: boolean) => void;
  /** Pauses playback, and goes one move forward or back. */
  step: (by: 1 | -1) => void;
}

const BUDGET_MS = 700;
const SLOWEST_STEP_MS = 280;
const LONGEST_PLAYBACK_MS = 50_000;

export function createCoach({
  currentGame, stage, solver, settings,
}: SlidingPuzzle): Coach {
  const asked = signal<CoachTask | undefined>(undefined);
  const plan = signal<Plan | undefined>(undefined);
  const playing = signal(false);
  const tiles = computed(() => currentGame.state.value.tiles);
  const isInPlay = computed(() => stage.mode.value.name === 'play');
  const movesLeftNow = () => plan.value && movesLeft(plan.value, tiles.value);
  const state = computed((): CoachState => {
    const task = asked.value;
    if (!task || !isInPlay.value) return { name: 'idle' };
    const left = movesLeftNow();
    return plan.value && left ? {
      name: 'answered', task, plan: plan.value, left,
    } : { name: 'searching', task };
  });
  const stepMs = computed(() => (
    Math.min(SLOWEST_STEP_MS, LONGEST_PLAYBACK_MS / (plan.value?.moves.length ?? 1))
  ) / settings.value.speed);

  function stop(): void {
    asked.value = undefined;
  }

  function followPlan(by: 1 | -1): void {
    const now = state.peek();
    if (now.name !== 'answered') return;
    if (by === 1) currentGame.play('slide', cellToMove(tiles.peek(), now.left[0]));
    else if (now.left.length < now.plan.moves.length) currentGame.play('undo');
  }

  const isAnswered = computed(() => state.value.name === 'answered');
  const autoplay = createAutoplay({
    isRunning: () => isAnswered.value && asked.value === 'solve'
      && playing.value && !currentGame.paused.value,
    stepMs: () => stepMs.value,
    // The player has already waited for the search.
    startsAtOnce: () => movesLeftNow()?.length === plan.value?.moves.length,
    nextMove: () => followPlan(1),
  });

  currentGame.watchHelp(computed(() => isAnswered.value && asked.value === 'hint'));
  currentGame.watchHelp(computed(() => isAnswered.value && asked.value === 'solve'), 'solver');
  currentGame.id.subscribe(stop);
  // A hint waits behind a lesson or a review. Playback must not start again by itself.
  stage.mode.subscribe(() => asked.peek() === 'solve' && stop());

  // A player's move ends a task that was answered.
  let lastTiles = tiles.peek();
  let wasAnswered = false;
  effect(() => {
    const now = tiles.value;
    const hasPlayerMoved = now !== lastTiles && !autoplay.isMoving();
    if ((hasPlayerMoved && wasAnswered) || currentGame.phase.value === 'won') stop();
    lastTiles = now;
    wasAnswered = isAnswered.value;
  });

  // A move restarts a search that is still running.
  const sought = computed(() => (state.value.name === 'searching' ? tiles.value : undefined));
  abortableEffect((cancelled) => {
    const now = sought.value;
    if (!now) return;
    void solver.run('solve', { tiles: now }, { signal: cancelled, budgetMs: BUDGET_MS })
      .then((solution) => {
        if (cancelled.aborted) return;
        if (!solution) stop();
        else plan.value = createPlan(now, solution.moves.split('') as Direction[], solution.optimal);
      });
  });

  return {
    state,
    playing,
    stepMs,
    stop,
    hasHint: () => asked.value === 'hint',
    ask: (task) => batch(() => {
      if (stage.mode.peek().name !== 'play') return;
      const known = plan.peek();
      const left = movesLeftNow();
      // Playback counts its moves from here.
      if (known && left) plan.value = createPlan(tiles.peek(), left, known.optimal);
      playing.value = true;
      asked.value = task;
    }),
    setPlaying(on) {
      playing.value = on;
    },
    step(by) {
      playing.value = false;
      autoplay.makeMove(() => followPlan(by));
    },
  };
}
