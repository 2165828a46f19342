// Records are derived from finished games, never stored.
import type { Score } from './log.ts';

export interface Result extends Score {
  id: string;
  /** The id of this game's earlier result: a loss that was taken back, and no longer counts. */
  replaces?: string;
  finishedAt: number;
  /** Its sort key, used when a clock that was set back would put it before older games. */
  filedAt?: number;
  won: boolean;
  ms: number;
  /** How many of its first events were taken over from another game, perhaps another player's. */
  inherited?: number;
  /** For a daily board: how many days after its date it was finished, by the player's calendar. */
  daysLate?: number;
  /** Set if the puzzle's solver played in it. */
  autoSolved?: boolean;
}

export type RecordOrder = 'ms' | 'moves';

const RECORD_COUNT = 10;

export const isRankedWin = (result: Result): boolean => result.won && result.ranked;

/** The best ranked wins of a category. Ties go by the other measure, then to the earlier game. */
export function records(results: readonly Result[], category: string, by: RecordOrder): Result[] {
  const then: RecordOrder = by === 'ms' ? 'moves' : 'ms';
  return results
    .filter((result) => result.category === category && isRankedWin(result))
    .sort((a, b) => a[by] - b[by] || a[then] - b[then] || a.finishedAt - b.finishedAt)
    .slice(0, RECORD_COUNT);
}

/** A game's place among the records, from 1; undefined if it is not among them. */
export function placeOf(
  results: readonly Result[],
  game: Result,
  by: RecordOrder,
): number | undefined {
  return records(results, game.category, by).findIndex(({ id }) => id === game.id) + 1 || undefined;
}
