// Coaches by goal, not by move: the player is told what to bring where, and finds the moves.
import {
  computed, effect, signal, untracked, type ReadonlySignal,
} from '@preact/signals-core';
import type { Tiles } from '../rules/board.ts';
import type { Goal } from '../solver/method/goal.ts';
import { legOf } from '../solver/method/route.ts';
import { pursue, type Pursuit } from '../solver/method/straying.ts';

/** Help grows a step at a time: from none, to the goal, to the gap's path, to the moves made. */
export type Help = 'watching' | 'aiming' | 'pointing' | 'playing';

/** The help that is given unasked. */
export type Guidance = Exclude<Help, 'playing'>;

export interface Teaching {
  help: Help;
  tiles: Tiles;
  goal: Goal;
  strayed: Pursuit['strayed'];
  /** The next cells of the gap's path. None until it is pointed out. */
  path: readonly number[];
}

export interface Teacher {
  /** Undefined when there is no goal left. */
  teaching: ReadonlySignal<Teaching | undefined>;
  /** Gives the next step of help; while the path is being played, stops. */
  helpMore: () => void;
  close: () => void;
}

export interface Pupil {
  tiles: ReadonlySignal<Tiles>;
  goalAt: (tiles: Tiles) => Goal | undefined;
  slide: (cell: number) => void;
  isPaused: () => boolean;
}

export const TEACHER_STEP_MS = 450;

const NEXT_HELP = {
  watching: 'aiming', aiming: 'pointing', pointing: 'playing', playing: 'pointing',
} as const;

export function createTeacher(pupil: Pupil, guidance: Guidance = 'aiming'): Teacher {
  const state = signal<{ pursuit: Pursuit; help: Help } | undefined>(undefined);
  let isOwnMove = false;

  function helpFor(pursuit: Pursuit): Help {
    const before = state.value;
    if (!before) return guidance;
    // A player who works alone may have a way of their own, so nothing counts as straying.
    if (before.help === 'watching') return 'watching';
    if (pursuit.reached > before.pursuit.reached) return guidance === 'pointing' ? guidance : 'aiming';
    // A move of the player's own takes the board back.
    if (before.help === 'playing') return isOwnMove ? 'playing' : 'pointing';
    return pursuit.strayed ? 'pointing' : before.help;
  }

  const stopWatching = effect(() => {
    const tiles = pupil.tiles.value;
    untracked(() => {
      const goal = pupil.goalAt(tiles);
      const pursuit = goal && pursue(tiles, goal, state.value?.pursuit);
      state.value = pursuit && { pursuit, help: helpFor(pursuit) };
    });
  });

  const isPlaying = computed(() => state.value?.help === 'playing' && !pupil.isPaused());
  const stopPlaying = effect(() => {
    if (!isPlaying.value) return undefined;
    const beat = setInterval(() => {
      const cell = state.peek()?.pursuit.route[0];
      isOwnMove = true;
      if (cell !== undefined) pupil.slide(cell);
      isOwnMove = false;
    }, TEACHER_STEP_MS);
    return () => clearInterval(beat);
  });

  return {
    teaching: computed(() => {
      if (!state.value) return undefined;
      const { help, pursuit } = state.value;
      const { tiles, goal, route } = pursuit;
      const hasPath = help === 'pointing' || help === 'playing';
      return {
        help,
        tiles,
        goal,
        strayed: hasPath ? pursuit.strayed : undefined,
        path: hasPath ? legOf(tiles, goal, route) : [],
      };
    }),
    helpMore() {
      const now = state.peek();
      if (!now) return;
      const pursuit = now.help === 'watching' ? pursue(now.pursuit.tiles, now.pursuit.goal) : now.pursuit;
      state.value = { pursuit, help: NEXT_HELP[now.help] };
    },
    close() {
      stopWatching();
      stopPlaying();
    },
  };
}
