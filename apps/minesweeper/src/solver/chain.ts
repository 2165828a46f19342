// Proofs by contradiction: suppose a mine here; then this number forces that; then that one cannot
// be met. Each forced step is a link, and the clue that cannot be met is the clash. The position
// is one in which one- and two-clue logic finds nothing more.

import type { Search } from '@igroteka/game-core/search';
import { neighbours } from '../rules/grid.ts';
import { describe } from './describe.ts';
import { consequencesOf } from './links.ts';
import {
  cellsOf, constraintOf, copyOf, COVERED, learn, MINE, SAFE, UNKNOWN, type Deduction, type Position,
} from './position.ts';
import type { Clash, Refutation, Step } from './types.ts';
import type { Work } from './work.ts';

const MOST_LINKS = 8;
/** Cases nested any deeper are too hard for a player to follow. */
const MOST_SPLITS = 2;

export interface Supposition {
  cell: number;
  mine: boolean;
}

/** A supposition and the links drawn from it so far. */
interface Line {
  supposition: Supposition;
  links: Deduction[];
}

const factOf = ({ cell, mine }: Supposition) => (
  mine ? { mines: [cell], safe: [] } : { mines: [], safe: [cell] }
);

/** The pages that show a refutation: one for each supposition, link and clash. */
export const lengthOf = (refutation: Refutation): number => ('cases' in refutation
  ? 1 + lengthOf(refutation.cases[0]) + lengthOf(refutation.cases[1])
  : refutation.links.length + 2);

export const cluesOf = (refutation: Refutation): number[] => ('cases' in refutation
  ? refutation.cases.flatMap(cluesOf)
  : [...refutation.links, refutation.clash].flatMap(({ clues }) => clues));

/** The covered cells around a refutation's clues that it takes as known. */
export const premisesOf = (position: Position, refutation: Refutation): number[] => (
  [...new Set(cluesOf(refutation).flatMap((clue) => neighbours(position, clue)))]
    .filter((cell) => position.cells[cell] === COVERED && position.known[cell] !== UNKNOWN)
);

function writeOut(position: Position, { supposition, links }: Line, clash: Clash): Refutation {
  const supposed = copyOf(position);
  learn(supposed, factOf(supposition));
  const steps = links.map((link): Step => {
    const step = describe(supposed, link);
    learn(supposed, link);
    return step;
  });
  return { ...supposition, links: steps, clash };
}

/**
 * The refutation of any of the suppositions that has the fewest links, and among those reads the
 * fewest clues. All lines grow together, a link at a time; those that know the same are merged.
 */
export function* shortestLine(
  position: Position,
  suppositions: Supposition[],
  work: Work,
  outer: number[] = [],
): Search<Refutation | undefined> {
  const { known } = position;
  const seen = new Set<string>();
  let lines: Line[] = suppositions.map((supposition) => ({ supposition, links: [] }));
  for (let length = 0; length <= MOST_LINKS && lines.length > 0; length += 1) {
    const longer: Line[] = [];
    const ended: [Line, Clash][] = [];
    for (const line of lines) {
      const facts = [factOf(line.supposition), ...line.links];
      const cells = facts.flatMap(cellsOf).sort((a, b) => a - b);
      for (const fact of facts) learn(position, fact);
      const key = cells.map((cell) => 2 * cell + known[cell]).join();
      const found = seen.has(key) ? undefined : consequencesOf(position, [...outer, ...cells]);
      seen.add(key);
      for (const cell of cells) known[cell] = UNKNOWN;
      if (found?.clash) ended.push([line, found.clash]);
      for (const link of found?.links ?? []) longer.push({ ...line, links: [...line.links, link] });
      if (work.spend(1 + (found?.work ?? 0))) yield* work.pause();
      if (work.exhausted) break;
    }
    const best = ended
      .map(([line, clash]) => writeOut(position, line, clash))
      .sort((a, b) => cluesOf(a).length - cluesOf(b).length)
      .at(0);
    if (best || work.exhausted) return best;
    lines = longer;
  }
  return undefined;
}

function* refute(
  position: Position,
  supposition: Supposition,
  { pivots, outer, splits }: { pivots: number[], outer: number[], splits: number },
  work: Work,
): Search<Refutation | undefined> {
  const line = yield* shortestLine(position, [supposition], work, outer);
  if (line || splits === 0) return line;
  const supposed = copyOf(position);
  supposed.known[supposition.cell] = supposition.mine ? MINE : SAFE;
  const within = { pivots, outer: [...outer, supposition.cell], splits: splits - 1 };
  let best: Refutation | undefined;
  for (const cell of pivots.filter((pivot) => supposed.known[pivot] === UNKNOWN)) {
    if (work.exhausted) break;
    const ifMine = yield* refute(supposed, { cell, mine: true }, within, work);
    const ifSafe = ifMine && (yield* refute(supposed, { cell, mine: false }, within, work));
    if (!ifMine || !ifSafe) continue;
    const split: Refutation = { ...supposition, cases: [ifMine, ifSafe] };
    if (!best || lengthOf(split) < lengthOf(best)) best = split;
  }
  return best;
}

/** The shortest refutation with as few cases within cases as will do, over these clues' cells. */
export function* refuteByCases(
  position: Position,
  supposition: Supposition,
  clues: number[],
  work: Work,
): Search<Refutation | undefined> {
  const pivots = [...new Set(clues.flatMap((clue) => constraintOf(position, clue).cells))];
  for (let splits = 1; splits <= MOST_SPLITS; splits += 1) {
    const found = yield* refute(position, supposition, { pivots, outer: [], splits }, work);
    if (found) return found;
  }
  return undefined;
}
