// Teaches by goal, not by move: the player is told which tile to bring where, and finds the moves.
// One kind of teacher serves both «Научи меня» on the current game and the school's tasks.
import {
  batch, computed, effect, signal, untracked, type ReadonlySignal,
} from '@preact/signals-core';
import { GAP, sizeOf, type Tiles } from '../rules/board.ts';
import { goalOf, type MethodGoal } from '../solver/method/goal.ts';
import { trackProgress, type GoalProgress } from '../solver/method/progress.ts';
import { drawablePartOf } from '../solver/method/route.ts';
import { stagesOf } from '../solver/method/stages.ts';
import { createAutoplay } from './autoplay.ts';
import { nextDeal } from './deals.ts';
import type { SlidingPuzzle } from './puzzle.ts';

/** Help grows a step at a time: none, the goal, the tiles to tap, and then the moves are made. */
export type HelpLevel = 'none' | 'goal' | 'path' | 'autoplay';

/** The level of help that is given without a request. */
export type Guidance = Exclude<HelpLevel, 'autoplay'>;

/** What the player is told and shown in the present position. */
export interface Instruction {
  help: HelpLevel;
  tiles: Tiles;
  goal: MethodGoal;
  strayed: GoalProgress['strayed'];
  /** The cells of the next tiles to tap. Empty until the player asks for it or strays. */
  path: readonly number[];
  /** How many taps of this path are made, so that the other tiles keep their numbers. */
  tapped: number;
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

/** The taps made along the path on show. It is 0 again when a fresh path is drawn. */
function tappedAlong(before: Instruction | undefined, tiles: Tiles, path: readonly number[]) {
  if (!before) return 0;
  const made = before.path.indexOf(tiles.indexOf(GAP)) + 1;
  const rest = before.path.slice(made);
  const goesOn = rest.length > 0 && rest.every((cell, place) => cell === path[place]);
  return goesOn ? before.tapped + made : 0;
}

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

  let shown: Instruction | undefined;

  return {
    instruction: computed(() => {
      if (!state.value) return undefined;
      const { help, progress } = state.value;
      const { tiles, goal, route } = progress;
      const hasPath = help === 'path' || help === 'autoplay';
      const path = hasPath ? drawablePartOf(tiles, goal, route) : [];
      shown = {
        help,
        tiles,
        goal,
        path,
        strayed: hasPath ? progress.strayed : undefined,
        tapped: tappedAlong(shown, tiles, path),
      };
      return shown;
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

/** «Научи меня». It lasts until the current game is won or replaced, and waits behind a lesson. */
export interface GameTeacher {
  /** True also while the game waits behind another mode. */
  isOn: ReadonlySignal<boolean>;
  /** Undefined while it is off, or the game is not on show. */
  teacher: ReadonlySignal<Teacher | undefined>;
  /** Shows the current game, or starts one if that is over. A paused game stays paused. */
  start: () => void;
  /** Turns it on for the current game, whatever is on show. */
  resume: () => void;
  stop: () => void;
}

export function createGameTeacher({ currentGame, stage, settings }: SlidingPuzzle): GameTeacher {
  const teacher = signal<Teacher | undefined>(undefined);
  const taughtId = signal<string | undefined>(undefined);
  const isOn = computed(() => taughtId.value === currentGame.id.value
    && currentGame.phase.value !== 'won');
  const isShown = computed(() => isOn.value && stage.mode.value.name === 'play');
  const board: TaughtBoard = {
    tiles: computed(() => currentGame.state.value.tiles),
    goalAt: (tiles) => goalOf(tiles, stagesOf(sizeOf(tiles))),
    slide: (cell) => currentGame.play('slide', cell),
    isPaused: () => currentGame.paused.value,
  };

  function stop(): void {
    taughtId.value = undefined;
  }

  function resume(): void {
    taughtId.value = currentGame.id.peek();
  }

  currentGame.watchHelp(isShown);
  // A game that «Вернуть партию» brings back is the player's own again.
  isOn.subscribe((on) => on || stop());
  effect(() => {
    const made = isShown.value ? untracked(() => createTeacher(board)) : undefined;
    teacher.value = made;
    return made?.close;
  });

  return {
    isOn,
    teacher,
    resume,
    stop,
    start: () => batch(() => {
      stage.leave();
      const deal = currentGame.deal.peek();
      if (currentGame.phase.peek() === 'won') currentGame.start(nextDeal(settings.value, deal));
      resume();
    }),
  };
}
