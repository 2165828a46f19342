// The chance of a mine in every cell: the share of all layouts that fit the view and put one there.

import type { Search } from '@igroteka/game-core/search';
import { neighbours } from '../rules/grid.ts';
import { clampChance, estimate, logOdds } from './estimate.ts';
import { fromLog, joinRegions } from './mine-count.ts';
import {
  allConstraints, COVERED, impossible, propagate, readView, remainder, UNKNOWN, type Position,
} from './position.ts';
import { splitRegions, type Group } from './regions.ts';
import { countRegion, weigh, type Tally } from './tally.ts';
import type { Odds, VisibleBoard } from './types.ts';
import { ODDS_WORK, Work } from './work.ts';

/** Weights for a region whose every mine is as likely as this, whatever the others hold. */
function weightsAt(density: number, { ways }: Tally): number[] {
  const logs = ways.map((_, extra) => extra * logOdds(density));
  const top = Math.max(...logs.map((log, extra) => log + Math.log(ways[extra])));
  return logs.map((log, extra) => (ways[extra] === 0 ? 0 : fromLog(log - top)));
}

/** Adds to what the position knows by the one-clue rule, which leaves much less to count. */
export function* findOdds(position: Position, work: Work): Search<Odds> {
  propagate(position, allConstraints(position).map(({ clue }) => clue));
  if (work.spend(position.known.length)) yield* work.pause();
  const regions = splitRegions(allConstraints(position));
  const tallies: Tally[] = [];
  const uncounted: Group[] = [];
  for (const region of regions) {
    const tally = yield* countRegion(region, work);
    if (tally) tallies.push(tally);
    else for (const group of region) uncounted.push(group);
  }

  const { unknown, minesLeft } = remainder(position);
  if (minesLeft < 0 || minesLeft > unknown.length) {
    throw impossible(`${position.mines} mines are too ${minesLeft < 0 ? 'few' : 'many'} for it`);
  }
  const frontier = new Set(regions.flat().flatMap(({ cells }) => cells));
  const inner = unknown.filter((cell) => !frontier.has(cell));
  const chance = new Float64Array(position.known);
  const report = (cells: number[], value: number): void => {
    for (const cell of cells) chance[cell] = value;
  };

  if (uncounted.length === 0) {
    const { weights, innerChance } = yield* joinRegions(tallies, inner.length, minesLeft, work);
    tallies.forEach((tally, index) => weigh(tally, weights[index], report));
    report(inner, innerChance);
    return { chance, exact: true };
  }

  let mines = minesLeft;
  const density = clampChance(minesLeft / unknown.length);
  for (const tally of tallies) weigh(tally, weightsAt(density, tally), report);
  for (const { cells } of tallies.flatMap(({ groups }) => groups)) {
    mines -= cells.length * chance[cells[0]];
  }
  const constraints = [...new Set(uncounted.flatMap((group) => group.constraints))];
  report(inner, yield* estimate(constraints, { innerCells: inner.length, mines }, chance, work));
  return { chance, exact: false };
}

/** Chances closer than this differ only by rounding. */
const TIE = 1e-12;

/**
 * The covered cell least likely to hold a mine. Among equals it is the one with the fewest
 * undecided neighbours, which is the likeliest to open an area.
 */
export function safestCell(position: Position, chance: Float64Array): number {
  const covered = [...chance.keys()].filter((cell) => position.cells[cell] === COVERED);
  if (covered.length === 0) throw new RangeError('Every cell is open already');
  const least = covered.reduce((min, cell) => Math.min(min, chance[cell]), 1);
  const unknownAround = (cell: number): number => (
    neighbours(position, cell).filter((near) => position.known[near] === UNKNOWN).length
  );
  return covered
    .filter((cell) => chance[cell] <= least * (1 + TIE))
    .reduce((best, cell) => (unknownAround(cell) < unknownAround(best) ? cell : best));
}

export function* searchOdds(view: VisibleBoard): Search<Odds> {
  return yield* findOdds(readView(view), new Work(ODDS_WORK));
}
