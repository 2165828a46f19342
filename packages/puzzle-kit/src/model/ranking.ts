// Why a game sets no record. The reason is in the log, as the value of an `assist` event, so it
// travels with the game into saves and replays.
import type { LogOf, PuzzleTypes, RulesOf } from './puzzle-types.ts';

/** Logs hold a reason as its place in this list: only ever append to it. */
export const REASONS = ['help', 'shared', 'seen', 'repeat', 'given'] as const;
export type Unranked = typeof REASONS[number];

/** For a log whose game is not ranked. The latest news counts, as the player knows it best. */
export function whyUnranked<T extends PuzzleTypes>(rules: RulesOf<T>, log: LogOf<T>): Unranked {
  const assist = log.events.findLast(({ kind }) => kind === 'assist');
  if (assist) return REASONS.at(assist.value) ?? 'help';
  const { ranked, daily } = rules.score(rules.begin(log.deal));
  // Then a move of the puzzle's own was help, as taking back a loss is.
  if (ranked) return 'help';
  return daily === undefined ? 'given' : 'repeat';
}
