// The games in storage, which all tabs share. The current game is the one that the player last
// acted on. A game that it displaces joins the waiting games, from which it can go on: by «Вернуть
// партию», as the day's board, or in another window that still shows it. A game that leaves storage
// is marked as spent, so that no copy of it sets a record.
import { takeTheirs } from '@igroteka/game-core/storage/merge';
import type { Store } from '@igroteka/game-core/storage/store';
import type { ReadonlySignal } from '@preact/signals-core';
import { createClockNotes } from './clock-notes.ts';
import type { DailyAttempts } from './daily-attempts.ts';
import { finalState, type LogFormat } from './log-format.ts';
import { isOver, type Score } from './log.ts';
import type {
  KindOf, LogOf, PuzzleTypes, RulesOf,
} from './puzzle-types.ts';
import {
  isBegun, originOf, savedGameFormats, savedGameLayout, type AnyLog, type SavedGame,
} from './saved-game.ts';
import { REASONS, type UnrankedReason } from './session.ts';
import { createSpentGames } from './spent-games.ts';

/** So many games of each kind wait, so that blank games cannot push out a long one. */
const KEPT = { untouched: 3, begun: 3, daily: 31 };

/** Of two copies of a game, the one played last is kept, with the longer clock. */
function mergeWaiting<Game extends SavedGame<AnyLog>>(ours: Game[], theirs: Game[]): Game[] {
  const latest = new Map<string, Game>();
  const copies = [...ours, ...theirs]
    .sort((a, b) => a.playedAt - b.playedAt || a.log.events.length - b.log.events.length);
  for (const game of copies) {
    const elapsed = Math.max(game.elapsed, latest.get(game.id)?.elapsed ?? 0);
    latest.set(game.id, { ...game, elapsed });
  }
  return [...latest.values()];
}

export function createGameSaves<T extends PuzzleTypes>(
  store: Store,
  rules: RulesOf<T>,
  logs: LogFormat<LogOf<T>>,
  attempts: DailyAttempts,
) {
  type Saved = SavedGame<LogOf<T>>;
  /** A log that the player has seen, with the id of the game that it is from. */
  interface Seen { log: LogOf<T>; id?: string }
  const formats = savedGameFormats(logs);
  const stateOf = ({ log }: Saved): T['state'] => finalState(rules, log);
  const scoreOf = (game: Saved): Score => rules.score(stateOf(game));
  const isPlaying = (game: Saved): boolean => rules.phase(stateOf(game)) === 'playing';
  const isEnded = (game: Saved): boolean => isOver(rules.phase(stateOf(game)));

  // A backup restores slots in this order, and its current game must find the others merged.
  const waitingSlot = store.slot('waiting', formats.list, mergeWaiting<Saved>);
  /** Oldest first. A game that has become current again is still listed, as it was back then. */
  const waiting = (): Saved[] => waitingSlot.read() ?? [];
  const waitingCopy = (id: string): Saved | undefined => waiting().find((game) => game.id === id);
  const clocks = createClockNotes(store, waiting);
  const spent = createSpentGames(store);
  const layout = savedGameLayout<KindOf<T>, LogOf<T>>(rules.kinds, (id) => !!waitingCopy(id));
  const slot = store.slot('game', formats.game, takeTheirs, layout);

  /** The game has ended, was helped or is dropped: its board is known. */
  function spend(game: Saved, { daily }: Score): void {
    if (daily !== undefined) attempts.spend(daily);
    spent.add(game);
  }

  function kindOf(game: Saved): keyof typeof KEPT {
    if (!isBegun(game)) return 'untouched';
    return scoreOf(game).daily ? 'daily' : 'begun';
  }

  /** Adds a game to those that wait. The oldest of a kind make room, unless they are `needed`. */
  function putAside(added: Saved, needed: (string | undefined)[] = []): void {
    const copies = waiting().filter(({ id }) => id === added.id);
    const games = [
      ...waiting().filter(({ id }) => id !== added.id),
      ...mergeWaiting(copies, [{ ...added, offer: undefined }]),
    ];
    const dropped = games.filter((game, index) => !needed.includes(game.id) && games.slice(index)
      .filter((later) => kindOf(later) === kindOf(game)).length > KEPT[kindOf(game)]);
    dropped.filter(isPlaying).forEach((each) => spend(each, scoreOf(each)));
    waitingSlot.write(games.filter((each) => !dropped.includes(each)));
  }

  function write(game: Saved): Saved {
    // On a full disk the game on offer may be stored nowhere but here, so it is not written over.
    if (game.offer && !waitingSlot.isSaved()) slot.keepInMemory(game);
    else slot.write(game);
    return game;
  }

  /** Reads the current game. If an older version left another inside it, that one now waits. */
  function current(): Saved | undefined {
    const stored = slot.read();
    if (!stored?.replaced) return stored;
    putAside(stored.replaced);
    return write({ ...stored, replaced: undefined, offer: stored.replaced.id });
  }

  /** Makes `game` current in place of `before`, and gives it as it was written. */
  function displace(before: Saved | undefined, game: Saved): Saved {
    if (!before || before.id === game.id) return write(game);
    // Pressing «Новая игра» twice must not offer the blank game in place of the one before it.
    const isOffered = isPlaying(before) && (isBegun(before) || before.offer === undefined);
    const offer = isOffered ? before.id : before.offer ?? game.offer;
    if (!isEnded(before)) putAside(before, [game.id, offer]);
    return write({ ...game, offer: offer === game.id ? undefined : offer });
  }

  /** Saves an action's outcome, and gives the game as it was written. */
  function save(game: Saved, state: T['state']): Saved {
    const [isEnding, score] = [isOver(rules.phase(state)), rules.score(state)];
    const written = displace(current(), game);
    if (isEnding || (!score.ranked && game.log.events.length > 0)) spend(game, score);
    if (isEnding && waitingCopy(game.id)) {
      waitingSlot.write(waiting().filter(({ id }) => id !== game.id));
    }
    return written;
  }

  /** Each in its latest copy. */
  function unfinished(): Saved[] {
    const stored = current();
    const games = stored ? [...waiting().filter((game) => game.id !== stored.id), stored] : [];
    return games.filter((game) => !isEnded(game));
  }

  /** The other ranked games whose board a log gives away. */
  const revealedBy = ({ id = '', log }: Seen): Saved[] => unfinished().filter((game) => (
    originOf(game) !== originOf({ id }) && scoreOf(game).ranked && rules.reveals(log, stateOf(game))
  ));

  function unrankRevealed(seen: Seen, reason: UnrankedReason): void {
    for (const game of revealedBy(seen)) {
      const { deal, events } = game.log;
      const assist = { at: game.elapsed, kind: 'assist' as const, value: REASONS.indexOf(reason) };
      const unranked = { ...game, log: { deal, events: [...events, assist] } };
      spent.add(game);
      if (game.id === slot.read()?.id) slot.write(unranked);
      else waitingSlot.write(waiting().map((each) => (each === game ? unranked : each)));
    }
  }

  /** The file's game is now current. Nothing that was played or seen here is forgotten. */
  function settleRestore(stored: Saved, before?: Saved): Saved {
    let game = current() ?? stored;
    // The same file again must not withdraw what its first restore offered back.
    if (before?.id === game.id) game = { ...game, offer: before.offer ?? game.offer };
    const copy = before?.id === game.id ? before : waitingCopy(game.id);
    if (copy) {
      // A game that has not begun has no clock to carry on.
      const losesClock = isPlaying(copy) && !isPlaying(game);
      if (!scoreOf(copy).ranked || isEnded(copy) || losesClock) spent.add(game);
      clocks.note(copy);
      const { length } = copy.log.events;
      const isFurther = isPlaying(copy) && length > game.log.events.length;
      if (isFurther) game = displace({ ...copy, id: `${originOf(copy)}+${length}` }, game);
    }
    displace(before, game);
    unfinished().filter(isBegun).forEach((begun) => unrankRevealed(begun, 'given'));
    return current() ?? game;
  }

  return {
    clocks,
    current,
    unfinished,
    revealedBy,
    save,
    scoreOf,
    unrankRevealed,
    /**
     * What a tab that shows `ours` should show now: its latest copy, or the current game if it was
     * finished or dropped in another tab.
     */
    latestFor(ours: Saved): Saved {
      const stored = current() ?? ours;
      if (stored.id === ours.id) return stored;
      const copy = waitingCopy(ours.id);
      if (copy && copy.log.events.length >= ours.log.events.length) return copy;
      if (isEnded(ours)) return ours;
      if (!copy && (spent.has(ours) || scoreOf(ours).daily !== undefined)) return stored;
      // Writes reach other windows late, and one may have put it aside without its last moves.
      if (isBegun(ours)) putAside(ours, [stored.id, stored.offer]);
      return ours;
    },
    /** Why a game that looks ranked is not: its board was played or helped in another copy. */
    whySpent(game: Saved, { daily }: Score): UnrankedReason | undefined {
      if (daily !== undefined && attempts.isSpent(daily)) return 'repeat';
      return spent.has(game) ? 'copy' : undefined;
    },
    /** While `isWatched` is false, another tab's saves are not even read. */
    onOtherTab(listener: () => unknown, isWatched: ReadonlySignal<boolean>): void {
      slot.watch((_, source) => source === 'tab' && listener(), () => isWatched.peek());
    },
    onRestore(listener: (game: Saved) => void): void {
      const followsTabs = (): boolean => false;
      slot.watch((game, source, before) => {
        if (source === 'backup') listener(settleRestore(game, before));
      }, followsTabs);
    },
  };
}
