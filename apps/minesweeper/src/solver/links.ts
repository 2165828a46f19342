// What follows at once from a supposition: the links that can come next, or a clash.

import { neighbours } from '../rules/grid.ts';
import {
  byOneClue, byTwoClues, cluesAround, constraintOf, MINE, UNKNOWN,
  type Constraint, type Deduction, type Position,
} from './position.ts';
import type { Clash } from './types.ts';

export interface Consequences {
  clash?: Clash;
  /** Those by one clue come first. */
  links: Deduction[];
  /** How many clues and pairs were read. */
  work: number;
}

function clashAt(position: Position, clue: number): Clash | undefined {
  const around = neighbours(position, clue);
  const mines = around.filter((near) => position.known[near] === MINE);
  const unknown = around.filter((near) => position.known[near] === UNKNOWN);
  const left = position.cells[clue] - mines.length;
  if (left >= 0 && left <= unknown.length) return undefined;
  return {
    rule: left < 0 ? 'excess' : 'lack', clues: [clue], left: [left], cells: left < 0 ? mines : unknown,
  };
}

function clashOf(first: Constraint, second: Constraint): Clash | undefined {
  const [low, high] = first.need < second.need ? [first, second] : [second, first];
  if (high.need === low.need) return undefined;
  const shared = high.cells.filter((cell) => low.cells.includes(cell));
  const atLeast = high.need - (high.cells.length - shared.length);
  return atLeast <= low.need ? undefined : {
    rule: 'pair', clues: [low.clue, high.clue], left: [low.need, high.need], shared, atLeast,
  };
}

/** Simple logic found nothing before these cells were set, so only their clues are read. */
export function consequencesOf(position: Position, supposed: readonly number[]): Consequences {
  const changed = cluesAround(position, supposed);
  let work = changed.size;
  for (const clue of changed) {
    const clash = clashAt(position, clue);
    if (clash) return { clash, links: [], work };
  }
  const singles: Deduction[] = [];
  const pairs: Deduction[] = [];
  for (const clue of changed) {
    const own = constraintOf(position, clue);
    const single = byOneClue(own);
    if (single) singles.push(single);
    for (const other of cluesAround(position, own.cells)) {
      if (other <= clue && changed.has(other)) continue;
      const theirs = constraintOf(position, other);
      work += 1;
      // A clue that decides its cells alone is shown as a link of its own, which is easier to see.
      if (single ?? byOneClue(theirs)) continue;
      const clash = clashOf(own, theirs);
      if (clash) return { clash, links: [], work };
      const pair = byTwoClues(own, theirs);
      if (pair) pairs.push(pair);
    }
  }
  return { links: [...singles, ...pairs], work };
}
