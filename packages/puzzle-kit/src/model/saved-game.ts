// A game as storage holds it: its fields, its format, and its layout in pages.
import { freshId } from '@igroteka/game-core/id';
import { Count, Timestamp, type Format } from '@igroteka/game-core/storage/format';
import { inPages } from '@igroteka/game-core/storage/pages';
import * as v from 'valibot';
import { packEvents, type LogFormat } from './log-format.ts';
import type { GameLog } from './log.ts';

export interface SavedGame<Log> {
  id: string;
  log: Log;
  elapsed: number;
  /** When the last event was played. */
  playedAt: number;
  /** The id of its result. Each ending gets a new one, as a copy may end on another device too. */
  resultId?: string;
  /** The result of the ending before that, a loss that was taken back. */
  earlierResultId?: string;
  /** How many of its first events were taken over from another game. */
  inherited?: number;
  /** Whether the player has paused it. */
  paused?: boolean;
  /** The id of the waiting game that «Вернуть партию» brings back. */
  offer?: string;
  /** Up to version 3, that game itself. */
  replaced?: SavedGame<Log>;
}

export type AnyLog = GameLog<unknown, string>;

export const lastEventAt = ({ events }: AnyLog): number => events.at(-1)?.at ?? 0;

/**
 * A backup may take a game back to an earlier move. The later copy is then kept as `<id>+<n>`, and
 * the two share the clock and the ranking of the id before the plus.
 */
export const originOf = ({ id }: { id: string }): string => id.split('+')[0];

/** Whether the player has made a move in it. */
export const isBegun = ({ log, inherited = 0 }: SavedGame<AnyLog>): boolean => (
  log.events.some(({ kind }, index) => index >= inherited && kind !== 'assist')
);

export const freshGame = <Log extends AnyLog>(log: Log): SavedGame<Log> => ({
  id: freshId(), log, elapsed: lastEventAt(log), playedAt: Date.now(),
});

function withLogs<From, To>(saved: SavedGame<From>, change: (log: From) => To): SavedGame<To> {
  const { log, replaced } = saved;
  return { ...saved, log: change(log), replaced: replaced && withLogs(replaced, change) };
}

/** A long game's events lie in pages, so that a move's save does not grow with the game. */
export function savedGameLayout<Kind extends string, Log extends GameLog<unknown, Kind>>(
  kinds: readonly Kind[],
  isInUse: (id: string) => boolean,
) {
  return inPages<SavedGame<Log>>({
    isInUse,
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

/** How often a saved game's own fields or layout have changed. Its log's version is added. */
const CHANGES = 2;

/** The formats of the current game and of the list of waiting games. */
export function savedGameFormats<Log>(logs: LogFormat<Log>): {
  game: Format<SavedGame<Log>>;
  list: Format<SavedGame<Log>[]>;
} {
  const version = logs.version + CHANGES;
  const encode = (saved: SavedGame<Log>): unknown => withLogs(saved, logs.encode);
  const id = v.optional(v.string());
  const schema = v.object({
    id: v.string(),
    log: logs.schema,
    elapsed: Count,
    playedAt: Timestamp,
    resultId: id,
    earlierResultId: id,
    inherited: v.optional(Count),
    paused: v.optional(v.boolean()),
    offer: id,
  });
  return {
    game: {
      version, encode, schema: v.object({ ...schema.entries, replaced: v.optional(schema) }),
    },
    list: { version, encode: (games) => games.map(encode), schema: v.array(schema) },
  };
}
