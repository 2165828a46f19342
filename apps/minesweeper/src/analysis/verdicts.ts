// A log as the review needs it: the openings to judge, the verdicts' totals, and the pauses.
import { type Log, rules, targetsOf } from '../rules/game.ts';
import type { Judgement, Dig } from '../solver/types.ts';

export type MoveVerdict = Judgement['verdict'];

/** Each move that dug something, with its place in the log. */
export function openingsOf({ deal, events }: Log): (Dig & { position: number })[] {
  let game = rules.begin(deal);
  return events.flatMap((event, position) => {
    const before = game;
    const dug = targetsOf(before, event);
    game = rules.advance(before, event) ?? before;
    if (dug.length === 0) return [];
    const { cells } = game;
    if (events.at(position + 1)?.kind === 'takeBack') return { position, dug, opened: [] };
    // Only an empty cell opens more than was dug, so most moves need no pass over the field.
    const candidates = dug.some((cell) => cells[cell] === 0) ? [...cells.keys()] : dug;
    const opened = candidates.filter((cell) => cells[cell] >= 0 && before.cells[cell] < 0);
    return { position, dug, opened };
  });
}

export function tally(judgements: Iterable<Judgement>): Record<MoveVerdict, number> {
  const counts = {
    safe: 0, forced: 0, needless: 0, blunder: 0, undecided: 0,
  };
  for (const { verdict } of judgements) counts[verdict] += 1;
  return counts;
}

/** The share of decided openings that were proved safe, or were guesses that nobody could avoid. */
export function accuracyOf(counts: Record<MoveVerdict, number>): number | undefined {
  const justified = counts.safe + counts.forced;
  const decided = justified + counts.needless + counts.blunder;
  return decided > 0 ? justified / decided : undefined;
}

export interface Risk {
  position: number;
  verdict: 'blunder' | 'needless' | 'forced';
  chance: number;
  /** Whether it set off a mine. */
  isFatal: boolean;
}

/** The risky moves, the worst first: mistakes, then those that hit a mine, then by risk. */
export function rankRisks(
  { events }: Log,
  isLost: boolean,
  judgements: ReadonlyMap<number, Judgement>,
): Risk[] {
  return [...judgements].flatMap(([position, judgement]): Risk[] => {
    if (judgement.verdict === 'undecided' || judgement.verdict === 'safe') return [];
    const isFatal = position === events.length - 1 ? isLost : events[position + 1].kind === 'takeBack';
    return [{
      position, verdict: judgement.verdict, chance: judgement.chance, isFatal,
    }];
  }).sort((a, b) => Number(a.verdict === 'forced') - Number(b.verdict === 'forced')
    || Number(b.isFatal) - Number(a.isFatal) || b.chance - a.chance);
}

/** The longest waits before a move, longest first. */
export function longestPauses({ events }: Log, count: number): { position: number, ms: number }[] {
  return events
    .map(({ at }, position) => ({ position, ms: at - events[Math.max(position - 1, 0)].at }))
    .filter(({ ms }) => ms > 0)
    .sort((one, other) => other.ms - one.ms)
    .slice(0, count);
}
