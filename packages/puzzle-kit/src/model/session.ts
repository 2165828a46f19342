// A game being played: its log, its clock, its pause and its ranking. Input becomes an event, and
// every event is saved before it is shown. The saving itself is in game-saves.ts.
import { freshId } from '@igroteka/game-core/id';
import {
  batch, computed, effect, signal, type ReadonlySignal,
} from '@preact/signals-core';
import { createTimer } from '@igroteka/game-core/timer';
import { finalState } from './log-format.ts';
import { isOver, type Phase, type Score } from './log.ts';
import type {
  KindOf, LogOf, Played, PuzzleTypes, RulesOf,
} from './puzzle-types.ts';
import {
  freshGame, isBegun, lastEventAt, type SavedGame,
} from './saved-game.ts';

/**
 * Why a game sets no record. A log holds the reason as the value of an `assist` event, by its place
 * in this list: only ever append to it.
 */
export const REASONS = ['help', 'shared', 'seen', 'repeat', 'given', 'copy', 'solver'] as const;
export type UnrankedReason = typeof REASONS[number];

/** Why this log is unranked. Of several reasons it gives the latest, which the player recalls. */
function whyUnranked<T extends PuzzleTypes>(rules: RulesOf<T>, log: LogOf<T>): UnrankedReason {
  const assist = log.events.findLast(({ kind }) => kind === 'assist');
  if (assist) return REASONS.at(assist.value) ?? 'help';
  const { ranked, daily } = rules.score(rules.begin(log.deal));
  // The deal was ranked, so one of the puzzle's own moves was help, such as taking back a loss.
  if (ranked) return 'help';
  return daily === undefined ? 'given' : 'repeat';
}

/** The part of a session that is the same in every puzzle. */
export interface GameStatus {
  /** Changes with each new game. */
  id: ReadonlySignal<string>;
  phase: ReadonlySignal<Phase>;
  score: ReadonlySignal<Score>;
  /** A game in play is paused by the player, or while they are not watching. Cover the board. */
  paused: ReadonlySignal<boolean>;
  /** Why it sets no record; undefined while it is ranked. */
  unranked: ReadonlySignal<UnrankedReason | undefined>;
  seconds: ReadonlySignal<number>;
  elapsed: () => number;
  /** For the pause controls: the player's own pause, which a return to the page does not lift. */
  pause: (paused: boolean) => void;
}

export interface Session<T extends PuzzleTypes> extends GameStatus {
  log: ReadonlySignal<LogOf<T>>;
  /** The log's deal. A view that reads only this is not drawn again on each move. */
  deal: ReadonlySignal<T['deal']>;
  state: ReadonlySignal<T['state']>;
  /** Appends an event, if the rules allow it and the game is not paused. */
  play: (kind: KindOf<T>, value?: number) => boolean;
  /** Reports moves as they are played here, never those of a loaded game. */
  onPlay: (listener: (played: Played<T>) => void) => () => void;
}

type Saved<T extends PuzzleTypes> = SavedGame<LogOf<T>>;

/** A session, with the methods that only its owner may call. */
interface SessionCore<T extends PuzzleTypes> {
  session: Session<T>;
  saved: ReadonlySignal<Saved<T>>;
  /** The game as it stands, with its clock read now. */
  snapshot: () => Saved<T>;
  /** Shows a game that is already saved. */
  adopt: (game: Saved<T>) => void;
  /** Moves the clock of a game in play forward to this time, but never back. */
  raiseClock: (ms: number) => void;
  /** Saves a game and shows it. False if its log is illegal. */
  commit: (game: Saved<T>) => boolean;
  /** Takes the game out of the records. A pause stays as it is. */
  unrank: (reason: UnrankedReason) => void;
  /** Stops the clock for good. */
  close: () => void;
}

export function createSessionCore<T extends PuzzleTypes>(
  rules: RulesOf<T>,
  first: Saved<T>,
  /** Whether the player can see the game. */
  watched: ReadonlySignal<boolean>,
  /** Gives the game as it was saved. */
  save: (game: Saved<T>, state: T['state']) => Saved<T>,
): SessionCore<T> {
  const timer = createTimer();
  const listeners = new Set<(played: Played<T>) => void>();
  const saved = signal(first);
  const state = signal<T['state']>(finalState(rules, first.log));
  const phase = computed(() => rules.phase(state.value));
  const score = computed(() => rules.score(state.value));
  const log = computed(() => saved.value.log);
  const unranked = computed(() => (score.value.ranked ? undefined : whyUnranked(rules, log.value)));
  const paused = computed(() => phase.value === 'playing' && (saved.value.paused === true || !watched.value));
  const snapshot = (): Saved<T> => ({ ...saved.peek(), elapsed: timer.elapsed() });

  function show(game: Saved<T>, reached: T['state']): void {
    const isPlaying = rules.phase(reached) === 'playing';
    const ms = Math.max(isPlaying ? game.elapsed : 0, lastEventAt(game.log));
    batch(() => {
      if (!isPlaying) timer.run(false);
      if (!isPlaying || game.id !== saved.peek().id || ms > timer.elapsed()) timer.set(ms);
      saved.value = game;
      state.value = reached;
    });
  }

  function commit(game: Saved<T>, reached: T['state'] | undefined): boolean {
    if (reached === undefined) return false;
    show(save(game, reached), reached);
    return true;
  }

  function append(kind: KindOf<T>, value: number, changes?: Partial<Saved<T>>) {
    const { deal, events } = log.peek();
    const event = { at: timer.elapsed(), kind, value };
    const before = state.peek();
    const after = rules.apply(before, event);
    const game = { ...snapshot(), log: { deal, events: [...events, event] }, playedAt: Date.now() };
    const ending = after !== undefined && isOver(rules.phase(after))
      && { resultId: freshId(), earlierResultId: game.resultId };
    return commit({ ...game, ...changes, ...ending }, after) ? { event, before, after } : undefined;
  }

  show(first, state.peek());
  const stopClock = effect(() => timer.run(phase.value === 'playing' && !paused.value));

  return {
    saved,
    snapshot,
    adopt: (game) => show(game, finalState(rules, game.log)),
    raiseClock: (ms) => phase.peek() === 'playing' && ms > timer.elapsed() && timer.set(ms),
    commit: (game) => commit(game, finalState(rules, game.log)),
    unrank(reason) {
      // Help is logged even in an unranked game. Any other reason is logged only in a ranked one.
      const isHelp = reason === 'help' || reason === 'solver';
      const isNew = isHelp ? unranked.peek() !== reason : score.peek().ranked;
      if (isNew && !isOver(phase.peek())) append('assist', REASONS.indexOf(reason));
    },
    close() {
      stopClock();
      timer.run(false);
    },
    session: {
      log,
      state,
      phase,
      score,
      paused,
      unranked,
      id: computed(() => saved.value.id),
      deal: computed(() => log.value.deal),
      seconds: timer.seconds,
      elapsed: timer.elapsed,
      play(kind, value = 0) {
        // A game's first move declines the offer of the game that it replaced.
        const changes = isBegun(saved.peek()) ? {} : { offer: undefined };
        const played = paused.peek() ? undefined : append(kind, value, changes);
        if (played) listeners.forEach((listener) => listener(played));
        return played !== undefined;
      },
      pause(on) {
        const isChange = on !== (saved.peek().paused ?? false) && phase.peek() === 'playing';
        if (isChange) commit({ ...snapshot(), paused: on || undefined }, state.peek());
      },
      onPlay(listener) {
        listeners.add(listener);
        return () => listeners.delete(listener);
      },
    },
  };
}

interface UnsavedSession<T extends PuzzleTypes> extends Session<T> {
  /** Puts another game in its place. The log must be legal. */
  load: (log: LogOf<T>) => void;
  close: () => void;
}

/** A session for a review, a lesson or a drill. It touches no save and no record. */
export function createUnsavedSession<T extends PuzzleTypes>(
  rules: RulesOf<T>,
  log: LogOf<T>,
): UnsavedSession<T> {
  const core = createSessionCore(rules, freshGame(log), signal(true), (game) => game);
  return { ...core.session, close: core.close, load: (next) => core.adopt(freshGame(next)) };
}
