// What is on show: one named mode, and the game that goes with it. The board, the buttons, the
// keys and the menu all read and act through here, so none of them can reach a hidden game.
import {
  batch, computed, effect, signal, type ReadonlySignal,
} from '@preact/signals-core';
import type {
  KindOf, LogOf, Played, PuzzleTypes,
} from './puzzle-types.ts';
import type { Replay } from './replay.ts';
import type { Session } from './session.ts';

export interface Mode<T extends PuzzleTypes, Parts> {
  name: 'play' | 'review' | 'lesson' | 'drill';
  /** The current game in play, and a throwaway in every other mode. */
  session: Session<T>;
  /** With a replay, the board follows it and takes no moves. */
  replay?: ReadonlySignal<Replay<T['state'], LogOf<T>>>;
  /** Takes the player's moves in the session's place, to judge them first. */
  play?: Session<T>['play'];
  /** Sets the mode's own board up again, where that is no game to start. */
  restart?: () => void;
  /** What the mode draws and hears in place of the play screen's own. */
  parts?: Parts;
  /** Runs once, when the mode is left or another takes its place. */
  onLeave?: () => void;
}

export interface Stage<T extends PuzzleTypes, Parts> {
  mode: ReadonlySignal<Mode<T, Parts>>;
  session: ReadonlySignal<Session<T>>;
  /** The position on the board, and its clock. */
  state: ReadonlySignal<T['state']>;
  seconds: ReadonlySignal<number>;
  /** Whether the board is to be played on, rather than watched. */
  live: ReadonlySignal<boolean>;
  covered: ReadonlySignal<boolean>;
  /** The deal that a new game takes after: the one on show, unless that is a task's scrap. */
  pattern: () => T['deal'];
  play: (kind: KindOf<T>, value?: number) => boolean;
  /** Reports the moves of whichever game is on show. */
  onPlay: (listener: (played: Played<T>) => void) => () => void;
  enter: (mode: Mode<T, Parts>) => void;
  /** Goes back to the current game. A new game does so by itself. */
  leave: () => void;
}

/** `open` is told whether the current game is on show, as it waits paused behind other modes. */
export function createStage<T extends PuzzleTypes, Parts, InHand extends Session<T>>(
  open: (isShown: ReadonlySignal<boolean>) => InHand,
): { stage: Stage<T, Parts>; inHand: InHand } {
  const entered = signal<Mode<T, Parts> | undefined>(undefined);
  const inHand = open(computed(() => entered.value === undefined));
  const playMode: Mode<T, Parts> = { name: 'play', session: inHand };
  const mode = computed(() => entered.value ?? playMode);
  const session = computed(() => mode.value.session);
  const replay = computed(() => mode.value.replay?.value);
  const live = computed(() => replay.value === undefined);

  function change(next?: Mode<T, Parts>): void {
    batch(() => {
      const left = entered.peek();
      entered.value = next;
      left?.onLeave?.();
    });
  }

  inHand.id.subscribe(() => change());

  return {
    inHand,
    stage: {
      mode,
      session,
      live,
      state: computed(() => (replay.value ?? session.value).state.value),
      seconds: computed(() => (
        replay.value ? Math.floor(replay.value.ms.value / 1000) : session.value.seconds.value
      )),
      covered: computed(() => live.value && session.value.paused.value),
      pattern: () => (mode.peek().name === 'review' ? session.peek() : inHand).log.peek().deal,
      play: (kind, value) => live.peek() && (mode.peek().play ?? session.peek().play)(kind, value),
      onPlay: (listener) => effect(() => session.value.onPlay(listener)),
      enter: change,
      leave: () => change(),
    },
  };
}
