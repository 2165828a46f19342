// The current game, as storage holds it.
import { freshId } from '@igroteka/game-core/id';
import { Count, Timestamp, type Format } from '@igroteka/game-core/storage/format';
import { inPages } from '@igroteka/game-core/storage/pages';
import type { Store } from '@igroteka/game-core/storage/store';
import * as v from 'valibot';
import { packEvents, type LogFormat } from './log-format.ts';
import type { GameLog } from './log.ts';

export interface SavedGame<Log> {
  id: string;
  log: Log;
  elapsed: number;
  /** When the last event was played. */
  playedAt: number;
  /** The id of its result, where that is not `id`: two tabs may deal one blank game differently. */
  resultId?: string;
  /** How many of its first events were taken over from another game. */
  inherited?: number;
  /** Whether the player has paused it. */
  paused?: boolean;
  /** The game in progress that it replaced, kept until its own first move. */
  replaced?: SavedGame<Log>;
}

/** Whether `other` is the same game as `ours`, at the same point or further along. */
export function continues<Log extends GameLog<unknown, string>>(
  other: SavedGame<Log>,
  ours: SavedGame<Log>,
): boolean {
  const last = ours.log.events.length - 1;
  return other.id === ours.id
    && JSON.stringify(other.log.events[last]) === JSON.stringify(ours.log.events[last]);
}

export const lastEventAt = ({ events }: GameLog<unknown, string>): number => events.at(-1)?.at ?? 0;

export const freshGame = <Log extends GameLog<unknown, string>>(log: Log): SavedGame<Log> => ({
  id: freshId(), log, elapsed: lastEventAt(log), playedAt: Date.now(),
});

function withLogs<From, To>(saved: SavedGame<From>, change: (log: From) => To): SavedGame<To> {
  const { log, replaced } = saved;
  return { ...saved, log: change(log), replaced: replaced && withLogs(replaced, change) };
}

/** A long game's events lie in pages, so that a move's save does not grow with the game. */
export function savedGameLayout<Kind extends string, Log extends GameLog<unknown, Kind>>(
  kinds: readonly Kind[],
) {
  return inPages<SavedGame<Log>>({
    name: ({ id }) => id,
    list: ({ log }) => log.events,
    page: ({ log }, from, to) => packEvents(kinds, log.events, from, to),
    rest: (saved, from) => withLogs(saved, (log) => (
      { deal: log.deal, events: packEvents(kinds, log.events, log === saved.log ? from : 0) }
    )),
    join(pages, rest) {
      const saved = rest as SavedGame<{ events: number[] }>;
      return { ...saved, log: { ...saved.log, events: [...pages, saved.log.events].flat() } };
    },
  });
}

/** The save's version is the log's plus one, because version 1 was used by saves without pages. */
export function savedGameFormat<Log>(logs: LogFormat<Log>): Format<SavedGame<Log>> {
  const fields = {
    id: v.string(),
    log: logs.schema,
    elapsed: Count,
    playedAt: Timestamp,
    resultId: v.optional(v.string()),
    inherited: v.optional(Count),
    paused: v.optional(v.boolean()),
  };
  return {
    version: logs.version + 1,
    schema: v.object({ ...fields, replaced: v.optional(v.object(fields)) }),
    encode: (saved) => withLogs(saved, logs.encode),
  };
}

type AnyGame = SavedGame<GameLog<unknown, string>>;

interface SavedClock {
  note: (game: AnyGame) => void;
  /** The game with the noted clock, if the note is of this game and follows its last event. */
  catchUp: <Game extends AnyGame>(game: Game) => Game;
}

/**
 * The clock, noted each second. A killed browser gives no `pagehide`, and would otherwise forget
 * all the time since the last move.
 */
export function createSavedClock(store: Store): SavedClock {
  const slot = store.localSlot('clock', {
    version: 1, schema: v.object({ id: v.string(), events: Count, elapsed: Count }),
  });
  return {
    note: ({ id, log, elapsed }) => slot.write({ id, events: log.events.length, elapsed }),
    catchUp(game) {
      const noted = slot.read();
      return noted?.id === game.id && noted.events === game.log.events.length
        ? { ...game, elapsed: Math.max(game.elapsed, noted.elapsed) }
        : game;
    },
  };
}
