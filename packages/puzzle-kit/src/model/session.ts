// The layer between a puzzle's rules and its view. It owns the log, the clock and the save:
// input becomes an event, and every event is saved before it is shown.
import {
  batch, computed, effect, signal, untracked, type ReadonlySignal,
} from '@preact/signals-core';
import * as v from 'valibot';
import { freshId } from '@igroteka/game-core/id';
import type { Store } from '@igroteka/game-core/storage/store';
import { createTimer } from '@igroteka/game-core/timer';
import { createArchive, type Archive } from './archive.ts';
import { logFormat, type StorableRules } from './log-format.ts';
import {
  fold, isOver, type GameEvent, type GameLog, type Phase,
} from './log.ts';
import type { Result } from './records.ts';
import { continues, savedGameFormat, type SavedGame } from './saved-game.ts';

export interface Played<Kind extends string, State> {
  event: GameEvent<Kind>;
  before: State;
  after: State;
}

export interface Session<Deal, Kind extends string, State> {
  puzzle: StorableRules<Deal, Kind, State>;
  archive: Archive<GameLog<Deal, Kind>>;
  /** Changes with each new game. */
  id: ReadonlySignal<string>;
  log: ReadonlySignal<GameLog<Deal, Kind>>;
  state: ReadonlySignal<State>;
  phase: ReadonlySignal<Phase>;
  /** A game in play is paused by the player, or by their absence. Cover the board. */
  paused: ReadonlySignal<boolean>;
  seconds: ReadonlySignal<number>;
  /** Set while the game is over. */
  result: ReadonlySignal<Result | undefined>;
  /** All results, once the game that is over has joined them; until then undefined. */
  results: ReadonlySignal<readonly Result[] | undefined>;
  elapsed: () => number;
  /** Whether help was taken on a date's daily board, even in a game that was then abandoned. */
  hadHelpOn: (date: string) => boolean;
  /** Appends an event if the rules allow it, which also ends a pause. */
  play: (kind: Kind, value?: number) => boolean;
  /** Starts a game; with events, from the middle. False if they are illegal. */
  start: (deal: Deal, events?: readonly GameEvent<Kind>[]) => boolean;
  /** Completes the deal of the game in hand, keeping its events. */
  redeal: (deal: Deal) => boolean;
  pause: (paused: boolean) => void;
  /** Reports events as they are played here, never those of a loaded game. */
  onPlay: (listener: (played: Played<Kind, State>) => void) => () => void;
}

export function createSession<Deal, Kind extends string, State>({
  store, puzzle, present, firstDeal,
}: {
  store: Store;
  puzzle: StorableRules<Deal, Kind, State>;
  /** Whether the player can see the game. */
  present: ReadonlySignal<boolean>;
  /** The deal for a player with no saved game. */
  firstDeal: () => Deal;
}): Session<Deal, Kind, State> {
  type Log = GameLog<Deal, Kind>;
  const format = logFormat(puzzle);
  const archive = createArchive(store, format);
  const slot = store.slot('game', savedGameFormat(format));
  const helpedDaily = store.slot('helped-daily', { version: 1, schema: v.pipe(v.string(), v.isoDate()) });
  const timer = createTimer();
  const listeners = new Set<(played: Played<Kind, State>) => void>();

  const lastAt = ({ events }: Log): number => events.at(-1)?.at ?? 0;
  const begun = (log: Log): SavedGame<Log> => ({
    id: freshId(), log, elapsed: lastAt(log), playedAt: Date.now(),
  });
  const withState = (saved: SavedGame<Log>): SavedGame<Log> & { state: State } => (
    { ...saved, state: fold(puzzle, saved.log) as State }
  );

  const loaded = slot.read();
  const game = signal(withState(loaded ?? begun({ deal: firstDeal(), events: [] })));
  const held = signal(false);
  const results = signal<readonly Result[] | undefined>(undefined);
  const phase = computed(() => puzzle.phase(game.value.state));
  const paused = computed(() => phase.value === 'playing' && (held.value || !present.value));
  const result = computed((): Result | undefined => (isOver(phase.value) ? {
    ...puzzle.score(game.value.state),
    id: game.value.resultId ?? game.value.id,
    finishedAt: game.value.playedAt,
    won: phase.value === 'won',
    ms: lastAt(game.value.log),
  } : undefined));

  function save({
    id, log, playedAt, resultId,
  }: SavedGame<Log>): void {
    slot.write({
      id, log, playedAt, resultId, elapsed: timer.elapsed(),
    });
  }

  function show(next: SavedGame<Log> & { state: State }): void {
    const playing = puzzle.phase(next.state) === 'playing';
    batch(() => {
      if (!playing) timer.run(false);
      timer.set(playing ? Math.max(next.elapsed, lastAt(next.log)) : lastAt(next.log));
      held.value = false;
      game.value = next;
    });
  }

  function commit(next: SavedGame<Log>, state: State | undefined): boolean {
    if (state === undefined) return false;
    const resultId = next.resultId ?? (isOver(puzzle.phase(state)) ? freshId() : undefined);
    batch(() => {
      show({ ...next, state, resultId });
      save(game.peek());
    });
    return true;
  }

  /** Time passes between events too. A tab left behind by another must not write over it. */
  function saveClock(): void {
    const stored = slot.read();
    const ours = game.peek();
    if (stored && continues(stored, ours) && continues(ours, stored)) save(ours);
  }

  show(game.peek());
  if (!loaded) save(game.peek());
  effect(() => timer.run(phase.value === 'playing' && !paused.value));
  effect(() => {
    if (paused.value) untracked(saveClock);
  });
  globalThis.addEventListener('pagehide', saveClock);
  // This also runs on load, which files a game whose page was killed on its last move.
  effect(() => {
    const finished = result.value;
    results.value = undefined;
    if (!finished) return;
    void archive.add(finished, game.peek().log).then((all) => {
      if (result.peek() === finished) results.value = all;
    });
  });
  slot.watch((saved, source) => {
    const ours = game.peek();
    const isAhead = continues(saved, ours) && !continues(ours, saved);
    // A tab with no move made leaves the game to the other, until that one is hidden or closed.
    const isPutDown = saved.elapsed > lastAt(saved.log);
    const follows = phase.peek() === 'playing' || (phase.peek() === 'ready' && isPutDown);
    if (source === 'backup' || (isAhead && follows)) show(withState(saved));
  });

  return {
    puzzle,
    archive,
    phase,
    paused,
    result,
    results,
    id: computed(() => game.value.id),
    log: computed(() => game.value.log),
    state: computed(() => game.value.state),
    seconds: timer.seconds,
    elapsed: timer.elapsed,
    hadHelpOn: (date) => helpedDaily.read() === date,
    play(kind, value = 0) {
      const { log, state: before } = game.peek();
      const event = { at: timer.elapsed(), kind, value };
      const after = puzzle.apply(before, event);
      if (after === undefined) return false;
      commit({
        ...game.peek(),
        log: { deal: log.deal, events: [...log.events, event] },
        elapsed: event.at,
        playedAt: Date.now(),
      }, after);
      const { daily, ranked } = puzzle.score(after);
      if (daily !== undefined && !ranked) helpedDaily.write(daily);
      listeners.forEach((listener) => listener({ event, before, after }));
      return true;
    },
    start: (deal, events = []) => commit(begun({ deal, events }), fold(puzzle, { deal, events })),
    redeal(deal) {
      const log = { deal, events: game.peek().log.events };
      return commit({ ...game.peek(), log, elapsed: timer.elapsed() }, fold(puzzle, log));
    },
    pause(on) {
      held.value = on && phase.peek() === 'playing';
    },
    onPlay(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
