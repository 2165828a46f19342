// The odds say which cells can be proved; this finds the easiest proof. A harder kind of reasoning
// is tried only when the easier kinds have nothing more to say anywhere on the field.

import type { Search } from '@igroteka/game-core/search';
import { checkWhole } from './checks.ts';
import {
  decides, deduce, dropIdleClues, linkedClues,
} from './deduce.ts';
import { findOdds, safestCell } from './odds.ts';
import {
  allConstraints, byOneClue, byTwoClues, cellsOf, cluesAround, constraintOf, COVERED, forget, learn,
  readView, remainder, SAFE, UNKNOWN, type Deduction, type Position,
} from './position.ts';
import { buildProof } from './proof.ts';
import type {
  Hint, Odds, Question, Step,
} from './types.ts';
import { ODDS_WORK, Work } from './work.ts';

/** How many proofs of one kind are written out, to take the shortest. */
const RIVALS = 12;
/** The search for a proof by several clues widens in these stages. */
const REACHES = [6, 12, 32];
const NEARLY_SAFE = 0.05;
const SEARCH_WORK = 1_000_000;

type Goals = (deduction: Deduction) => number[];

/**
 * Applies the one- and two-clue rules in rounds, adding to the trail, and stops at the first round
 * that reaches a goal. Returns that round's deductions that do, which are not on the trail.
 */
function* deduceSimply(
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

/** Deductions of the suspects by several clues, as near to them as can be. */
function* deduceNearby(
  position: Position,
  suspects: number[],
  reaches: number[],
  work: Work,
): Search<Deduction[]> {
  const found: Deduction[] = [];
  for (const reach of reaches) {
    for (const cell of suspects) {
      if (work.exhausted || found.length === RIVALS) break;
      const clues = linkedClues(position, cell, reach);
      const outcome = yield* deduce(position, { clues, usesMineCount: false }, work);
      if (!decides(outcome, [cell])) continue;
      found.push(yield* dropIdleClues(position, outcome, [cell], work));
    }
    if (found.length > 0) break;
  }
  return found;
}

/** Deductions of cells that are known to be certain: by several clues, or else by the count. */
function* deduceCertain(position: Position, certain: number[]): Search<Deduction[]> {
  const clues = allConstraints(position).map(({ clue }) => clue);
  const work = new Work(SEARCH_WORK);
  const byClues = yield* deduce(position, { clues, usesMineCount: false }, new Work(ODDS_WORK));
  const plain = certain.filter((cell) => decides(byClues, [cell]));
  if (plain.length > 0) {
    const found = yield* deduceNearby(position, plain, [...REACHES, Infinity], work);
    return found.length > 0 ? found : [byClues];
  }

  const byCount = yield* deduce(position, { clues, usesMineCount: true }, new Work(ODDS_WORK));
  // Cells that touch the same clues have the same proof.
  const unlike = new Map(certain.map((cell) => [[...cluesAround(position, [cell])].join(), cell]));
  const found: Deduction[] = [];
  for (const cell of [...unlike.values()].slice(0, RIVALS)) {
    if (decides(byCount, [cell])) found.push(yield* dropIdleClues(position, byCount, [cell], work));
  }
  return found;
}

/** The cells worth seeking a proof for: the safe ones, or among estimates the nearly safe. */
function suspectsOf(position: Position, { chance, exact }: Odds, target?: number): number[] {
  if (target !== undefined) return [target];
  return remainder(position).unknown
    .filter((cell) => chance[cell] <= (exact ? 0 : NEARLY_SAFE))
    .sort((a, b) => chance[a] - chance[b]);
}

/** A step is the harder to follow, the more clues it holds in mind at once. */
const effortOf = (steps: Step[]): number => (
  steps.reduce((sum, { clues }) => sum + clues.length ** 2, 0)
);

function* prove(bare: Position, odds: Odds, target: number | undefined): Search<Hint | undefined> {
  const end = { ...bare, known: bare.known.slice() };
  const trail: Deduction[] = [];
  const goalsOf: Goals = (deduction) => (
    target === undefined ? deduction.safe : cellsOf(deduction).filter((cell) => cell === target)
  );
  const search = new Work(SEARCH_WORK);
  let endings = yield* deduceSimply(end, trail, goalsOf, search);
  if (endings.length === 0) {
    const suspects = suspectsOf(end, odds, target);
    endings = odds.exact
      ? yield* deduceCertain(end, suspects)
      : yield* deduceNearby(end, suspects, REACHES, search);
  }

  // An ending that leans on few deduced cells is likely to have a short proof.
  const weightOf = ({ clues }: Deduction): number => clues.reduce((sum, clue) => (
    sum + 1 + bare.cells[clue] - constraintOf(end, clue).need
  ), 0);
  const rivals = endings
    .map((ending) => ({ ending, weight: weightOf(ending) }))
    .sort((a, b) => a.weight - b.weight)
    .slice(0, RIVALS);
  const writing = new Work(SEARCH_WORK);
  let best: Hint | undefined;
  for (const { ending } of rivals) {
    if (best && writing.exhausted) break;
    const [cell] = goalsOf(ending);
    learn(end, ending);
    const chance = end.known[cell];
    const steps = yield* buildProof({ bare, end, trail: [...trail, ending] }, cell, writing);
    forget(end, cellsOf(ending));
    if (steps && (!best || effortOf(steps) < effortOf(best.steps))) {
      best = {
        kind: chance === SAFE ? 'safe' : 'mine', cell, steps, chance, exact: true,
      };
    }
  }
  return best;
}

export function* searchHint(question: Question): Search<Hint> {
  const bare = readView(question);
  const { target } = question;
  if (target !== undefined) {
    checkWhole('target', target, 0, bare.cells.length - 1);
    if (bare.cells[target] !== COVERED) throw new RangeError(`target ${target} is open already`);
  }
  const position = { ...bare, known: bare.known.slice() };
  const odds = yield* findOdds(position, new Work(ODDS_WORK));
  const cell = target ?? safestCell(position, odds.chance);
  const chance = odds.chance[cell];
  const mayHaveProof = !odds.exact || chance === 0 || (chance === 1 && target !== undefined);
  const proof = mayHaveProof ? yield* prove(bare, odds, target) : undefined;
  return proof ?? {
    kind: 'guess', cell, steps: [], chance, exact: !mayHaveProof,
  };
}
