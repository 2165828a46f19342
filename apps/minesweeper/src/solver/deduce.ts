// What a chosen set of clues proves, and how few of them will do.

import type { Search } from '@igroteka/game-core/search';
import { joinRegions } from './mine-count.ts';
import {
  byOneClue, byTwoClues, cellsOf, cluesAround, constraintOf, remainder,
  type Deduction, type Position,
} from './position.ts';
import { splitRegions } from './regions.ts';
import { countRegion, weigh, type Tally } from './tally.ts';
import type { Work } from './work.ts';

/** Reading this many cells takes as long as one step. */
const CELLS_PER_STEP = 32;

type Basis = Pick<Deduction, 'clues' | 'usesMineCount'>;

export interface ClueOutcome extends Deduction {
  /** When the mine count is used: the fewest and the most mines around the clues. */
  range?: [number, number];
}

/** Everything that follows from these clues and what is known. Nothing, past the work limit. */
export function* deduce(position: Position, basis: Basis, work: Work): Search<ClueOutcome> {
  const { clues, usesMineCount } = basis;
  const outcome: ClueOutcome = {
    clues, usesMineCount, mines: [], safe: [],
  };
  const constraints = clues.map((clue) => constraintOf(position, clue));
  if (work.spend(4 * clues.length)) yield* work.pause();
  if (!usesMineCount && clues.length === 1) return byOneClue(constraints[0]) ?? outcome;
  if (!usesMineCount && clues.length === 2 && !constraints.some(byOneClue)) {
    return byTwoClues(constraints[0], constraints[1]) ?? outcome;
  }

  const tallies: Tally[] = [];
  for (const region of splitRegions(constraints)) {
    const tally = yield* countRegion(region, work);
    if (!tally) return outcome;
    tallies.push(tally);
  }
  const report = (cells: number[], chance: number): void => {
    if (chance === 0) outcome.safe = outcome.safe.concat(cells);
    if (chance === 1) outcome.mines = outcome.mines.concat(cells);
  };
  if (!usesMineCount) {
    for (const tally of tallies) weigh(tally, tally.ways.map(() => 1), report);
    return outcome;
  }

  const { unknown, minesLeft } = remainder(position);
  work.spend(position.known.length / CELLS_PER_STEP);
  const frontier = new Set(constraints.flatMap(({ cells }) => cells));
  const inner = unknown.filter((cell) => !frontier.has(cell));
  const { weights, innerChance } = yield* joinRegions(tallies, inner.length, minesLeft, work);
  tallies.forEach((tally, index) => weigh(tally, weights[index], report));
  report(inner, innerChance);
  const atLeast = tallies.reduce((sum, { least }) => sum + least, 0);
  outcome.range = [atLeast, tallies.reduce((sum, { ways }) => sum + ways.length - 1, atLeast)];
  return outcome;
}

export function decides(facts: Deduction, goals: readonly number[]): boolean {
  const decided = new Set(cellsOf(facts));
  return goals.every((cell) => decided.has(cell));
}

/**
 * Drops every clue that the goals can do without, the last first. Fewer clues never prove more, so
 * a clue that was needed once stays needed, and one pass is enough. Clues are dropped in runs,
 * whose length doubles after each success.
 */
export function* dropNeedlessClues(
  position: Position,
  proved: Deduction,
  goals: readonly number[],
  work: Work,
): Search<Deduction> {
  let best = proved;
  let { clues } = proved;
  for (let end = clues.length, run = 1; end > 0 && !work.exhausted;) {
    const from = Math.max(end - run, 0);
    const fewer = [...clues.slice(0, from), ...clues.slice(end)];
    const outcome = yield* deduce(position, { ...proved, clues: fewer }, work);
    if (decides(outcome, goals)) [best, clues, end, run] = [outcome, fewer, from, run * 2];
    else if (run > 1) run = 1;
    else end -= 1;
  }
  return best;
}

/** Up to `most` clues linked to a cell through unknown cells, the nearest first. */
export function linkedClues(position: Position, cell: number, most: number): number[] {
  const clues = cluesAround(position, [cell]);
  for (const clue of clues) {
    if (clues.size >= most) break;
    for (const next of cluesAround(position, constraintOf(position, clue).cells)) clues.add(next);
  }
  return [...clues].slice(0, most);
}
