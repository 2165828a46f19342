// The odds say which cells can be proved; this finds the easiest proof. A harder kind of reasoning
// is tried only when the easier kinds have nothing more to say anywhere on the field.

import type { Search } from '@igroteka/game-core/search';
import { premisesOf, refuteByCases, shortestLine } from './chain.ts';
import {
  checkWhole, type Hint, type Odds, type Question, type Refutation, type Step,
} from './types.ts';
import {
  decides, deduce, dropNeedlessClues, linkedClues,
} from './deduce.ts';
import { findOdds, safestCell } from './odds.ts';
import {
  allConstraints, cellsOf, cluesAround, constraintOf, copyOf, COVERED, forget, learn, readView,
  remainder, SAFE, UNKNOWN, type Deduction, type Position,
} from './position.ts';
import { buildProof } from './proof.ts';
import { deduceSimply, type GoalCells } from './simple.ts';
import { ODDS_WORK, Work } from './work.ts';

/** How many proofs of one kind are written out, to take the shortest. */
const MAX_CANDIDATES = 12;
/** The search for a proof by several clues tries this many nearby clues, in turn. */
const CLUE_LIMITS = [6, 12, 32];
const NEARLY_SAFE = 0.05;
const SEARCH_WORK = 1_000_000;
const CHAIN_WORK = 300_000;

/** Decides the targets by several clues, taking as few of the nearest clues as will do. */
function* deduceNearby(
  position: Position,
  targets: number[],
  clueLimits: number[],
  work: Work,
): Search<Deduction[]> {
  const found: Deduction[] = [];
  for (const clueLimit of clueLimits) {
    for (const cell of targets) {
      if (work.exhausted || found.length === MAX_CANDIDATES) break;
      const clues = linkedClues(position, cell, clueLimit);
      const outcome = yield* deduce(position, { clues, usesMineCount: false }, work);
      if (!decides(outcome, [cell])) continue;
      found.push(yield* dropNeedlessClues(position, outcome, [cell], work));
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
  const withoutCount = certain.filter((cell) => decides(byClues, [cell]));
  if (withoutCount.length > 0) {
    const found = yield* deduceNearby(position, withoutCount, [...CLUE_LIMITS, Infinity], work);
    return found.length > 0 ? found : [byClues];
  }

  const byCount = yield* deduce(position, { clues, usesMineCount: true }, new Work(ODDS_WORK));
  // Cells that touch the same clues have the same proof.
  const distinct = new Map(certain.map((cell) => (
    [[...cluesAround(position, [cell])].join(), cell]
  )));
  const found: Deduction[] = [];
  for (const cell of [...distinct.values()].slice(0, MAX_CANDIDATES)) {
    if (!decides(byCount, [cell])) continue;
    found.push(yield* dropNeedlessClues(position, byCount, [cell], work));
  }
  return found;
}

/** The cells worth seeking a proof for: the safe ones, or among estimates the nearly safe. */
function targetsOf(position: Position, { chance, exact }: Odds, target?: number): number[] {
  if (target !== undefined) return [target];
  return remainder(position).unknown
    .filter((cell) => chance[cell] <= (exact ? 0 : NEARLY_SAFE))
    .sort((a, b) => chance[a] - chance[b]);
}

/** A step is the harder to follow, the more clues it holds in mind at once. */
const effortOf = (steps: Step[]): number => (
  steps.reduce((sum, { clues }) => sum + clues.length ** 2, 0)
);

function* prove(initial: Position, odds: Odds, target?: number): Search<Hint | undefined> {
  const end = copyOf(initial);
  const history: Deduction[] = [];
  const goalsOf: GoalCells = (deduction) => (
    target === undefined ? deduction.safe : cellsOf(deduction).filter((cell) => cell === target)
  );
  const search = new Work(SEARCH_WORK);
  let lastSteps = yield* deduceSimply(end, history, goalsOf, search);
  let line: Refutation | undefined;
  if (lastSteps.length === 0) {
    let targets = targetsOf(end, odds, target);
    const suppositions = targets.map((cell) => ({ cell, mine: odds.chance[cell] < 0.5 }));
    line = yield* shortestLine(end, suppositions, new Work(CHAIN_WORK));
    if (line) targets = [line.cell];
    lastSteps = odds.exact
      ? yield* deduceCertain(end, targets)
      : yield* deduceNearby(end, targets, CLUE_LIMITS, search);
  }

  // A last step that depends on few deduced cells is likely to have a short proof.
  const weightOf = ({ clues }: Deduction): number => clues.reduce((sum, clue) => (
    sum + 1 + initial.cells[clue] - constraintOf(end, clue).need
  ), 0);
  const candidates = lastSteps
    .map((lastStep) => ({ lastStep, weight: weightOf(lastStep) }))
    .sort((a, b) => a.weight - b.weight)
    .slice(0, MAX_CANDIDATES);
  const writing = new Work(SEARCH_WORK);
  let best: Hint | undefined;
  for (const { lastStep } of candidates) {
    if (best && writing.exhausted) break;
    const cell = line?.cell ?? goalsOf(lastStep)[0];
    learn(end, lastStep);
    const chance = end.known[cell];
    const solved = { initial, end, history: [...history, lastStep] };
    const steps = yield* buildProof(solved, [cell], writing);
    forget(end, cellsOf(lastStep));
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
  const premiseCells = premisesOf(end, refutation)
    .filter((cell) => initial.known[cell] === UNKNOWN);
  const premises = premiseCells.length > 0
    ? yield* buildProof({ initial, end, history }, premiseCells, new Work(SEARCH_WORK))
    : [];
  return premises ? { ...best, chain: { premises, refutation } } : best;
}

/** The proof starts from all that `initial` already knows. */
export function* findHint(initial: Position, target?: number): Search<Hint> {
  const position = copyOf(initial);
  const odds = yield* findOdds(position, new Work(ODDS_WORK));
  const cell = target ?? safestCell(position, odds.chance);
  const chance = odds.chance[cell];
  const mayHaveProof = !odds.exact || chance === 0 || (chance === 1 && target !== undefined);
  const proof = mayHaveProof ? yield* prove(initial, odds, target) : undefined;
  return proof ?? {
    kind: 'guess', cell, steps: [], chance, exact: !mayHaveProof,
  };
}

export function* searchHint(question: Question): Search<Hint> {
  const initial = readView(question);
  const { target } = question;
  if (target !== undefined) {
    checkWhole('target', target, 0, initial.cells.length - 1);
    if (initial.cells[target] !== COVERED) throw new RangeError(`target ${target} is open already`);
  }
  return yield* findHint(initial, target);
}
