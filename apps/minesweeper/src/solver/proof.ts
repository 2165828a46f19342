// Turns a history of deductions, most of them irrelevant, into the proof of a few cells.

import type { Search } from '@igroteka/game-core/search';
import { neighbours } from '../rules/grid.ts';
import { decides, deduce, dropNeedlessClues } from './deduce.ts';
import { describe } from './describe.ts';
import {
  cellsOf, copyOf, COVERED, forget, learn, UNKNOWN, type Deduction, type Position,
} from './position.ts';
import type { Step } from './types.ts';
import { ODDS_WORK, Work } from './work.ts';

/** Trying a proof without each step in turn takes time that grows with the square of its length. */
const SHORT_PROOF = 12;

/**
 * The deduced cells that a deduction cannot do without, and what it proves from those alone.
 * It prefers cells that are `wanted` already, since those add no step to the proof.
 */
function* findPremises(
  position: Position,
  deduction: Deduction,
  goals: number[],
  wanted: Set<number>,
  work: Work,
): Search<{ premises: number[], proved: Deduction }> {
  const { known, cells } = position;
  const touched = new Set(deduction.clues.flatMap((clue) => neighbours(position, clue)));
  const candidates = [...(deduction.usesMineCount ? known.keys() : touched)]
    .filter((cell) => cells[cell] === COVERED && known[cell] !== UNKNOWN)
    .sort((a, b) => Number(wanted.has(a)) - Number(wanted.has(b)));
  const values = candidates.map((cell) => known[cell]);
  const premises: number[] = [];
  let proved = deduction;
  // To the mine count, all mines away from the clues are alike, and so are all such safe cells.
  const neededFarValues = new Set<number>();
  for (const cell of candidates) {
    const value = known[cell];
    if (touched.has(cell) || !neededFarValues.has(value)) {
      known[cell] = UNKNOWN;
      const outcome = yield* deduce(position, deduction, work);
      if (decides(outcome, goals)) {
        proved = outcome;
        continue;
      }
      known[cell] = value;
      if (!touched.has(cell)) neededFarValues.add(value);
    }
    premises.push(cell);
  }
  candidates.forEach((cell, index) => { known[cell] = values[index]; });
  return { premises, proved };
}

/** Walks the history backwards from the targets, keeping only what a later step depends on. */
function* trace(
  end: Position,
  history: Deduction[],
  targets: number[],
  work: Work,
): Search<Deduction[]> {
  const position = copyOf(end);
  const wanted = new Set(targets);
  const kept: Deduction[] = [];
  for (let index = history.length - 1; index >= 0 && wanted.size > 0; index -= 1) {
    const found = cellsOf(history[index]);
    forget(position, found);
    const goals = found.filter((cell) => wanted.has(cell));
    if (goals.length === 0) continue;
    const trimmed = yield* dropNeedlessClues(position, history[index], goals, work);
    const { premises, proved } = yield* findPremises(position, trimmed, goals, wanted, work);
    for (const cell of cellsOf(proved)) wanted.delete(cell);
    for (const cell of premises) wanted.add(cell);
    kept.push(proved);
  }
  return kept.reverse();
}

/** Applies the deductions to `initial`, up to the targets. Undefined if one is missed. */
function* replay(
  initial: Position,
  deductions: Deduction[],
  targets: number[],
  work: Work,
): Search<Step[] | undefined> {
  const position = copyOf(initial);
  const steps: Step[] = [];
  for (const deduction of deductions) {
    const outcome = yield* deduce(position, deduction, work);
    if (cellsOf(outcome).length === 0) continue;
    steps.push(describe(position, outcome));
    learn(position, outcome);
    if (targets.every((cell) => position.known[cell] !== UNKNOWN)) return steps;
  }
  return undefined;
}

/** `end` knows all that `history` found, and `initial` none. Undefined past the work limit. */
export function* buildProof(
  { initial, end, history }: { initial: Position, end: Position, history: Deduction[] },
  targets: number[],
  work: Work,
): Search<Step[] | undefined> {
  const traced = yield* trace(end, history, targets, work);
  // Work that runs out only stops the pruning: a wordy proof is still a proof.
  let steps = yield* replay(initial, traced, targets, new Work(ODDS_WORK));
  if (!steps || steps.length > SHORT_PROOF) return steps;
  // A step may have been kept for a cell that the other steps turn out to make needless.
  for (let index = steps.length - 2; index >= 0; index -= 1) {
    const others: Step[] = steps.filter((_, other) => other !== index);
    steps = (yield* replay(initial, others, targets, work)) ?? steps;
  }
  return steps;
}
