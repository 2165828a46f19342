// The game in hand, as its slot holds it.
import * as v from 'valibot';
import type { Format } from '@igroteka/game-core/storage/envelope';
import { Count, Moment } from './log-format.ts';
import type { GameLog } from './log.ts';

export interface SavedGame<Log> {
  id: string;
  log: Log;
  elapsed: number;
  /** When the last event was played. */
  playedAt: number;
  /** The id of its result. Given at the first ending, as two tabs may end one game differently. */
  resultId?: string;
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

/** It holds a log, and so takes the log's version. */
export const savedGameFormat = <Log>(logs: Required<Format<Log>>): Format<SavedGame<Log>> => ({
  version: logs.version,
  schema: v.object({
    id: v.string(),
    log: logs.schema,
    elapsed: Count,
    playedAt: Moment,
    resultId: v.optional(v.string()),
  }),
  encode: (saved) => ({ ...saved, log: logs.encode(saved.log) }),
  migrate(data, version) {
    const saved = data as SavedGame<unknown>;
    return { ...saved, log: logs.migrate(saved.log, version) };
  },
});
