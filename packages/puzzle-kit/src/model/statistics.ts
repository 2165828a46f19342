// Totals over finished games, oldest first. Only ranked wins count as wins.
import { isRankedWin, type Result } from './records.ts';

export interface Statistics {
  games: number;
  wins: number;
  streak: number;
  bestStreak: number;
  /** These three are undefined until the first win. */
  bestMs?: number;
  averageMs?: number;
  averageMoves?: number;
}

const mean = (values: readonly number[]): number => values
  .reduce((sum, value) => sum + value, 0) / values.length;

export function summarise(results: readonly Result[]): Statistics {
  let streak = 0;
  let bestStreak = 0;
  for (const result of results) {
    streak = isRankedWin(result) ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  const wins = results.filter(isRankedWin);
  const totals = {
    games: results.length, wins: wins.length, streak, bestStreak,
  };
  return wins.length === 0 ? totals : {
    ...totals,
    bestMs: wins.reduce((best, { ms }) => Math.min(best, ms), Infinity),
    averageMs: mean(wins.map(({ ms }) => ms)),
    averageMoves: mean(wins.map(({ moves }) => moves)),
  };
}
