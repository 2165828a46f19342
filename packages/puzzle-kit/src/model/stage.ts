// What is on show: one named mode, and the game that goes with it. The board, the buttons, the
// keys and the menu all read and act through here, so none of them can reach a hidden game.
// Modes stack. Only the top one is alive: one that is covered is closed, and leaves a bookmark.
import {
  batch, computed, effect, signal, type ReadonlySignal,
} from '@preact/signals-core';
import type {
  KindOf, LogOf, Played, PuzzleTypes,
} from './puzzle-types.ts';
import type { Replay } from './replay.ts';
import type { GameStatus, Session } from './session.ts';

type ModeName = 'play' | 'review' | 'lesson' | 'drill' | 'challenge';

/** The way back to where the player was in a mode. */
interface Bookmark {
  reopen: () => void;
  /** The same as JSON, for a reload. */
  saved: () => unknown;
}

interface Mode<T extends PuzzleTypes, Parts> {
  name: ModeName;
  /** In play, the current game; in any other mode, an unsaved one. */
  session: Session<T>;
  /** With a replay, the board follows it and takes no moves. */
  replay?: ReadonlySignal<Replay<T['state'], LogOf<T>>>;
  /** Replaces the session's `play`, so that a lesson can judge a move before it is made. */
  play?: Session<T>['play'];
  /** The mode's views and keys, which replace those of the play screen. */
  parts?: Parts;
  bookmark?: () => Bookmark;
  /** Runs once, when the mode is left or another takes its place. */
  onLeave?: () => void;
}

/** The part of the stage that is the same in every puzzle. */
export interface StageStatus {
  mode: ReadonlySignal<{ name: ModeName }>;
  shownGame: ReadonlySignal<GameStatus>;
  /** The clock of the position on the board. */
  seconds: ReadonlySignal<number>;
  /** Whether the board is to be played on, rather than watched. */
  live: ReadonlySignal<boolean>;
  /** Whether the board is hidden by a pause. */
  covered: ReadonlySignal<boolean>;
  /** The covered modes, the topmost last. */
  bookmarks: ReadonlySignal<readonly Bookmark[]>;
  /** Leaves the mode on show for the one that opened it. */
  back: () => void;
  /** Leaves all modes for the current game. A new game does so by itself. */
  leave: () => void;
}

export interface Stage<T extends PuzzleTypes, Parts> extends StageStatus {
  mode: ReadonlySignal<Mode<T, Parts>>;
  shownGame: ReadonlySignal<Session<T>>;
  /** The position on the board. */
  state: ReadonlySignal<T['state']>;
  /** The deal whose level or size a new game copies: the one on show. It ignores lesson boards. */
  templateDeal: () => T['deal'];
  /** Makes a move in the game on show. */
  play: (kind: KindOf<T>, value?: number) => boolean;
  /** Reports the moves of whichever game is on show. */
  onPlay: (listener: (played: Played<T>) => void) => () => void;
  /** Closes the mode on show, ahead of the next one. If it is kept, `back` returns to it. */
  closeMode: (isKept: boolean) => void;
  enter: (mode: Mode<T, Parts>) => void;
}

/** `openGame` is told whether its game is on show, as it waits paused behind other modes. */
export function createStage<T extends PuzzleTypes, Parts, Game extends Session<T>>(
  openGame: (isShown: ReadonlySignal<boolean>) => Game,
): { stage: Stage<T, Parts>; currentGame: Game } {
  const entered = signal<Mode<T, Parts> | undefined>(undefined);
  const bookmarks = signal<readonly Bookmark[]>([]);
  const currentGame = openGame(computed(() => entered.value === undefined));
  const playMode: Mode<T, Parts> = { name: 'play', session: currentGame };
  const mode = computed(() => entered.value ?? playMode);
  const shownGame = computed(() => mode.value.session);
  const replay = computed(() => mode.value.replay?.value);
  const live = computed(() => replay.value === undefined);

  function change(next?: Mode<T, Parts>): void {
    batch(() => {
      const left = entered.peek();
      entered.value = next;
      left?.onLeave?.();
    });
  }

  function leave(): void {
    batch(() => {
      if (bookmarks.peek().length > 0) bookmarks.value = [];
      change();
    });
  }

  currentGame.id.subscribe(leave);

  return {
    currentGame,
    stage: {
      mode,
      shownGame,
      live,
      state: computed(() => (replay.value ?? shownGame.value).state.value),
      seconds: computed(() => (
        replay.value ? Math.floor(replay.value.ms.value / 1000) : shownGame.value.seconds.value
      )),
      covered: computed(() => live.value && shownGame.value.paused.value),
      templateDeal: () => (mode.peek().name === 'review' ? shownGame.peek() : currentGame).deal.peek(),
      play: (kind, value) => live.peek()
        && (mode.peek().play ?? shownGame.peek().play)(kind, value),
      onPlay: (listener) => effect(() => shownGame.value.onPlay(listener)),
      enter: change,
      bookmarks,
      leave,
      closeMode(isKept) {
        const bookmark = isKept && entered.peek()?.bookmark?.();
        if (bookmark) bookmarks.value = [...bookmarks.peek(), bookmark];
        change();
      },
      back: () => batch(() => {
        const below = bookmarks.peek().at(-1);
        bookmarks.value = bookmarks.peek().slice(0, -1);
        change();
        below?.reopen();
      }),
    },
  };
}
