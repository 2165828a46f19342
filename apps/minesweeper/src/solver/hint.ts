// The odds say which cells can be proved; this finds the easiest proof. A harder kind of reasoning
// is tried only when the easier kinds have nothing more to say anywhere on the field.

import type { Search } from '@igroteka/game-core/search';
import { premisesOf, refuteByCases, shortestLine } from './chain.ts';
import { checkWhole } from './checks.ts';
import {
  decides, deduce, dropIdleClues, linkedClues,
} from './deduce.ts';
import { findOdds, safestCell } from './odds.ts';
import {
  allConstraints, cellsOf, cluesAround, constraintOf, copyOf, COVERED, forget, learn, readView,
  remainder, SAFE, UNKNOWN, type Deduction, type Position,
} from './position.ts';
import { buildProof } from './proof.ts';
import { deduceSimply, type Goals } from './simple.ts';
import type {
  Hint, Odds, Question, Refutation, Step,
} from './types.ts';
import { ODDS_WORK, Work } from './work.ts';

/** How many proofs of one kind are written out, to take the shortest. */
const RIVALS = 12;
/** The search for a proof by several clues widens in these stages. */
const REACHES = [6, 12, 32];
const NEARLY_SAFE = 0.05;
const SEARCH_WORK = 1_000_000;
const CHAIN_WORK = 300_000;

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
  const end = copyOf(bare);
  const trail: Deduction[] = [];
  const goalsOf: Goals = (deduction) => (
    target === undefined ? deduction.safe : cellsOf(deduction).filter((cell) => cell === target)
  );
  const search = new Work(SEARCH_WORK);
  let endings = yield* deduceSimply(end, trail, goalsOf, search);
  let line: Refutation | undefined;
  if (endings.length === 0) {
    let suspects = suspectsOf(end, odds, target);
    const suppositions = suspects.map((cell) => ({ cell, mine: odds.chance[cell] < 0.5 }));
    line = yield* shortestLine(end, suppositions, new Work(CHAIN_WORK));
    if (line) suspects = [line.cell];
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
    const cell = line?.cell ?? goalsOf(ending)[0];
    learn(end, ending);
    const chance = end.known[cell];
    const steps = yield* buildProof({ bare, end, trail: [...trail, ending] }, [cell], writing);
    forget(end, cellsOf(ending));
    if (steps && (!best || effortOf(steps) < effortOf(best.steps))) {
      best = {
        kind: chance === SAFE ? 'safe' : 'mine', cell, steps, chance, exact: true,
      };
    }
  }
  const last = best?.steps.at(-1);
  if (!best || last?.rule !== 'several') return best;
  const supposition = { cell: best.cell, mine: best.kind === 'safe' };
  const refutation = line
    ?? (yield* refuteByCases(end, supposition, last.clues, new Work(CHAIN_WORK)));
  if (!refutation) return best;
  const aims = premisesOf(end, refutation).filter((cell) => bare.known[cell] === UNKNOWN);
  const premises = aims.length > 0
    ? yield* buildProof({ bare, end, trail }, aims, new Work(SEARCH_WORK))
    : [];
  return premises ? { ...best, chain: { premises, refutation } } : best;
}

/** The proof takes for granted all that the position knows. */
export function* findHint(bare: Position, target?: number): Search<Hint> {
  const position = copyOf(bare);
  const odds = yield* findOdds(position, new Work(ODDS_WORK));
  const cell = target ?? safestCell(position, odds.chance);
  const chance = odds.chance[cell];
  const mayHaveProof = !odds.exact || chance === 0 || (chance === 1 && target !== undefined);
  const proof = mayHaveProof ? yield* prove(bare, odds, target) : undefined;
  return proof ?? {
    kind: 'guess', cell, steps: [], chance, exact: !mayHaveProof,
  };
}

export function* searchHint(question: Question): Search<Hint> {
  const bare = readView(question);
  const { target } = question;
  if (target !== undefined) {
    checkWhole('target', target, 0, bare.cells.length - 1);
    if (bare.cells[target] !== COVERED) throw new RangeError(`target ${target} is open already`);
  }
  return yield* findHint(bare, target);
}
