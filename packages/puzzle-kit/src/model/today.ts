// How a puzzle's daily board stands today, for the hub. It has neither the puzzle's rules nor its
// worker, so it reads only what every version of a saved game has.
import type { ReadOnlySave } from '@igroteka/game-core/storage/read-only';
import * as v from 'valibot';
import { resultFormat } from './archive.ts';
import {
  currentStreak, markOf, solvedDays, type DayMark,
} from './daily.ts';

export interface PuzzleToday {
  mark: DayMark;
  /** The time of the solve, if there was one. */
  ms?: number;
  /** Whether today's board has been played on. */
  isBegun: boolean;
  streak: number;
}

const Game = v.object({
  log: v.object({ deal: v.object({ daily: v.optional(v.string()) }), events: v.array(v.number()) }),
});
const ANY_VERSION = Infinity;

/** Undefined for a puzzle that was never opened. `today` is written YYYY-MM-DD. */
export async function readPuzzleToday(
  save: ReadOnlySave,
  today: string,
): Promise<PuzzleToday | undefined> {
  const current = save.value('game', { version: ANY_VERSION, schema: Game });
  const waiting = save.value('waiting', { version: ANY_VERSION, schema: v.array(Game) }) ?? [];
  const results = await save.values('results', resultFormat);
  if (!current && results.length === 0) return undefined;
  const days = solvedDays(results.sort((a, b) => a.finishedAt - b.finishedAt));
  return {
    mark: markOf(days, today),
    ms: days.get(today)?.result.ms,
    isBegun: [current, ...waiting]
      .some((game) => game?.log.deal.daily === today && game.log.events.length > 0),
    streak: currentStreak(days, today),
  };
}
