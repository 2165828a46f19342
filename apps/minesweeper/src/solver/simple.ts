// One- and two-clue logic, carried as far as it goes.

import type { Search } from '@igroteka/game-core/search';
import {
  allConstraints, byOneClue, byTwoClues, cellsOf, cluesAround, constraintOf, learn, UNKNOWN,
  type Deduction, type Position,
} from './position.ts';
import type { Work } from './work.ts';

export type Goals = (deduction: Deduction) => number[];

/**
 * Applies the one- and two-clue rules in rounds, adding to the trail, and stops at the first round
 * that reaches a goal. Returns that round's deductions that do, which are not on the trail.
 */
export function* deduceSimply(
  position: Position,
  trail: Deduction[],
  goalsOf: Goals,
  work: Work,
): Search<Deduction[]> {
  const singles = new Set(allConstraints(position).map(({ clue }) => clue));
  const pairs = new Set(singles);
  const pairsWith = (clue: number): (Deduction | undefined)[] => {
    const own = constraintOf(position, clue);
    return [...cluesAround(position, own.cells)]
      .filter((other) => other > clue || !pairs.has(other))
      .map((other) => byTwoClues(own, constraintOf(position, other)));
  };
  while (pairs.size > 0) {
    const due = singles.size > 0 ? singles : pairs;
    const round = [...due]
      .flatMap(due === singles ? (clue) => [byOneClue(constraintOf(position, clue))] : pairsWith)
      .filter((deduction) => deduction !== undefined)
      // A deduction that settles many cells can stand in for several small ones.
      .sort((a, b) => cellsOf(b).length - cellsOf(a).length);
    if (work.spend(4 * due.size)) yield* work.rest();
    due.clear();
    const arrived = round.filter((deduction) => goalsOf(deduction).length > 0);
    if (arrived.length > 0) return arrived;

    const isNew = (cell: number): boolean => position.known[cell] === UNKNOWN;
    for (const { mines, safe, ...grounds } of round) {
      const news = { ...grounds, mines: mines.filter(isNew), safe: safe.filter(isNew) };
      // A clue changed earlier in this round may now do without its partner.
      const isStale = due === pairs && grounds.clues.some((clue) => singles.has(clue));
      if (isStale || cellsOf(news).length === 0) continue;
      learn(position, news);
      trail.push(news);
      for (const clue of cluesAround(position, cellsOf(news))) {
        singles.add(clue);
        pairs.add(clue);
      }
    }
  }
  return [];
}
