// One- and two-clue logic, carried as far as it goes.

import type { Search } from '@igroteka/game-core/search';
import {
  allConstraints, byOneClue, byTwoClues, cellsOf, cluesAround, constraintOf, learn, UNKNOWN,
  type Deduction, type Position,
} from './position.ts';
import type { Work } from './work.ts';

/** Which of a deduction's cells the caller is looking for. */
export type GoalCells = (deduction: Deduction) => number[];

/**
 * Applies the one- and two-clue rules in rounds, adding each deduction to `history`. Stops at the
 * first round that decides a goal cell, and returns the deductions that do, without adding them.
 */
export function* deduceSimply(
  position: Position,
  history: Deduction[],
  goalsOf: GoalCells,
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
    if (work.spend(4 * due.size)) yield* work.pause();
    due.clear();
    const reached = round.filter((deduction) => goalsOf(deduction).length > 0);
    if (reached.length > 0) return reached;

    const isNew = (cell: number): boolean => position.known[cell] === UNKNOWN;
    for (const { mines, safe, ...basis } of round) {
      const fresh = { ...basis, mines: mines.filter(isNew), safe: safe.filter(isNew) };
      // A clue changed earlier in this round may now do without its partner.
      const isStale = due === pairs && basis.clues.some((clue) => singles.has(clue));
      if (isStale || cellsOf(fresh).length === 0) continue;
      learn(position, fresh);
      history.push(fresh);
      for (const clue of cluesAround(position, cellsOf(fresh))) {
        singles.add(clue);
        pairs.add(clue);
      }
    }
  }
  return [];
}
