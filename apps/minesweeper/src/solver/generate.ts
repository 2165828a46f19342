// No-guess boards. Where a random layout has a fair chance of needing no guess, layouts are drawn
// until one does, which favours no such board over another. Elsewhere one layout is repaired
// wherever the sweeper gets stuck. Repairs add and remove mines in turn, on the spot, so no mines
// are pushed ahead of the sweeper to pile up at the far edges.

import { createRandom, type Random } from '@igroteka/game-core/random';
import type { Search } from '@igroteka/game-core/search';
import { checkField, checkWhole, type BoardRequest } from './types.ts';
import { Sweeper, type Repair } from './sweeper.ts';

/** Work is counted in cells swept. */
const WORK_LIMIT = 12_000_000;
const WORK_PER_YIELD = 40_000;
const MAX_HARDNESS_TO_DRAW = 3.5;
const MAX_DRAWS = 150;
const PASSES_PER_LAYOUT = 30;
/** A repair is the cheapest on offer at this many stuck clues. */
const CLUES_PER_REPAIR = 3;

/** The layout being generated, which is `sweeper.mined`. */
interface Draft {
  sweeper: Sweeper;
  random: Random;
  /** The spots that may hold a mine. */
  free: Int32Array;
  start: number;
  mines: number;
  /** How many more mines the layout has than it should. */
  surplus: number;
}

function prepare(deal: BoardRequest): Draft {
  const { width, start, mines } = deal;
  const sweeper = new Sweeper(deal);
  const free = new Int32Array(sweeper.spots.length);
  let count = 0;
  for (let cell = 0; cell < free.length; cell += 1) {
    if (Math.abs((cell % width) - (start % width)) > 1
      || Math.abs(Math.floor(cell / width) - Math.floor(start / width)) > 1) {
      free[count] = sweeper.spots[cell];
      count += 1;
    }
  }
  const random = createRandom(deal.seed);
  return {
    sweeper, random, mines, free: free.subarray(0, count), start: sweeper.spots[start], surplus: 0,
  };
}

/** Adds or removes mines at random spots until the count is right. */
function fixMineCount(draft: Draft): void {
  const { sweeper: { mined }, free, random } = draft;
  const step = Math.sign(draft.surplus);
  const unwanted = step > 0 ? 1 : 0;
  for (let index = 0; draft.surplus !== 0; index += 1) {
    const other = index + random.below(free.length - index);
    const spot = free[other];
    free[other] = free[index];
    free[index] = spot;
    if (mined[spot] === unwanted) {
      mined[spot] ^= 1;
      draft.surplus -= step;
    }
  }
}

function countBits(mask: number): number {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count += 1;
  return count;
}

/**
 * A good repair changes few cells and brings the count nearer to right. One that needs two clues to
 * see is better than one that empties a clue, which makes the board easy, and far better than one
 * that fills a clue, which builds walls.
 */
function costOf(repair: Repair, surplus: number): number {
  const [added, removed] = [countBits(repair.added), countBits(repair.removed)];
  const oneClueCost = added > 0 ? 4 : 1;
  return added + removed + Math.abs(surplus + added - removed) / 2
    + (repair.emptied === repair.filled ? oneClueCost : 0);
}

/** Undefined when no clue touches an undecided cell. */
function chooseRepair({ sweeper, random, surplus }: Draft): Repair | undefined {
  const { stuck } = sweeper;
  let best: Repair | undefined;
  let least = Infinity;
  for (let tried = 0; tried < CLUES_PER_REPAIR && stuck.length > 0;) {
    const index = random.below(stuck.length);
    const repairs = sweeper.repairsAt(stuck[index]);
    if (repairs.length > 0) {
      tried += 1;
    } else {
      stuck[index] = stuck[stuck.length - 1];
      stuck.pop();
    }
    for (const repair of repairs) {
      // Chance breaks ties, so that no direction is favoured.
      const cost = costOf(repair, surplus) + random.next();
      if (cost < least) [best, least] = [repair, cost];
    }
  }
  return best;
}

/** Sweeps the layout, repairing it on the way. True when it ends cleared, with the right count. */
function sweepWithRepairs(draft: Draft): boolean {
  const { sweeper, free } = draft;
  while (!sweeper.sweep()) {
    const repair = chooseRepair(draft);
    if (!repair) {
      // What is left is walled in by mines, where no clue can reach. Fill it.
      for (const spot of free) if (sweeper.isUndecided(spot)) sweeper.mined[spot] = 1;
      draft.surplus += sweeper.safeLeft;
      break;
    }
    sweeper.apply(repair);
    draft.surplus += countBits(repair.added) - countBits(repair.removed);
  }
  return draft.surplus === 0;
}

/** A fit to measurements: roughly, the logarithm of the draws that one no-guess board takes. */
function hardness({ width, height, mines }: BoardRequest): number {
  const area = width * height;
  return (mines / area / 0.2) ** 5 * (1 + area / 800);
}

export function* searchBoard(deal: BoardRequest): Search<Uint8Array | undefined> {
  checkField(deal);
  const area = deal.width * deal.height;
  checkWhole('start', deal.start, 0, area - 1);
  if (!['number', 'string'].includes(typeof deal.seed)) {
    throw new TypeError('seed must be a number or a string');
  }
  const draft = prepare(deal);
  const { sweeper } = draft;
  if (draft.mines > draft.free.length) return undefined;

  const draws = hardness(deal) < MAX_HARDNESS_TO_DRAW ? MAX_DRAWS : 0;
  // On a tiny field, starting a pass costs more than sweeping it.
  const passWork = area + 50;
  const passesPerYield = Math.ceil(WORK_PER_YIELD / passWork);
  for (let pass = 0; pass * passWork < WORK_LIMIT; pass += 1) {
    if (pass < draws || pass % PASSES_PER_LAYOUT === 0) {
      sweeper.mined.fill(0);
      draft.surplus = -draft.mines;
    }
    fixMineCount(draft);
    sweeper.begin(draft.start);
    if (pass < draws ? sweeper.sweep() : sweepWithRepairs(draft)) {
      const layout = new Uint8Array(area);
      for (let cell = 0; cell < area; cell += 1) layout[cell] = sweeper.mined[sweeper.spots[cell]];
      return layout;
    }
    if ((pass + 1) % passesPerYield === 0 && (yield (pass * passWork) / WORK_LIMIT) >= 1) break;
  }
  return undefined;
}
