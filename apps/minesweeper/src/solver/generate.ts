// No-guess boards. Where a random layout has a fair chance of needing no guess, layouts are drawn
// until one does, which favours no such board over another. Elsewhere one layout is repaired
// wherever the sweeper gets stuck. Repairs add and remove mines in turn, on the spot, so no mines
// are pushed ahead of the sweeper to pile up at the far edges.

import { createRandom, type Random } from '@igroteka/game-core/random';
import type { Search } from '@igroteka/game-core/search';
import { checkField, checkWhole } from './checks.ts';
import { Sweeper } from './sweeper.ts';
import type { Deal } from './types.ts';

/** Work is counted in cells swept. */
const WORK_LIMIT = 12_000_000;
const WORK_PER_YIELD = 40_000;
const MAX_DRAWS = 150;
const PASSES_PER_LAYOUT = 30;
/** A repair takes the cheapest of this many stuck clues. */
const REPAIR_CHOICES = 4;

interface Job {
  sweeper: Sweeper;
  random: Random;
  /** The spots that may hold a mine. */
  free: Int32Array;
  start: number;
  mines: number;
  /** How many more mines the layout has than it should. */
  surplus: number;
}

function prepare(deal: Deal): Job {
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
function settleCount(job: Job): void {
  const { sweeper: { mined }, free, random } = job;
  const step = Math.sign(job.surplus);
  const unwanted = step > 0 ? 1 : 0;
  for (let index = 0; job.surplus !== 0; index += 1) {
    const other = index + random.below(free.length - index);
    const spot = free[other];
    free[other] = free[index];
    free[index] = spot;
    if (mined[spot] === unwanted) {
      mined[spot] ^= 1;
      job.surplus -= step;
    }
  }
}

function countBits(mask: number): number {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count += 1;
  return count;
}

/** Makes one stuck clue decide its neighbours. False when no clue touches an undecided cell. */
function repair(job: Job): boolean {
  const { sweeper, random } = job;
  const { stuck } = sweeper;
  const removing = job.surplus === 0 ? random.below(2) === 0 : job.surplus > 0;
  let best = 0;
  let cost = Infinity;
  for (let tried = 0; tried < REPAIR_CHOICES && cost > 1 && stuck.length > 0;) {
    const index = random.below(stuck.length);
    const flips = countBits(sweeper.undecidedAround(stuck[index], removing));
    if (flips === 0) {
      stuck[index] = stuck[stuck.length - 1];
      stuck.pop();
      continue;
    }
    tried += 1;
    if (flips < cost) {
      best = stuck[index];
      cost = flips;
    }
  }
  if (cost === Infinity) return false;
  sweeper.flip(best, sweeper.undecidedAround(best, removing));
  job.surplus += removing ? -cost : cost;
  return true;
}

/** Sweeps the layout, repairing it on the way. True when it ends cleared, with the right count. */
function sweepWithRepairs(job: Job): boolean {
  const { sweeper, free } = job;
  while (!sweeper.sweep()) {
    if (!repair(job)) {
      // What is left is walled in by mines, where no clue can reach. Fill it.
      for (const spot of free) if (sweeper.isUndecided(spot)) sweeper.mined[spot] = 1;
      job.surplus += sweeper.safeLeft;
      break;
    }
  }
  return job.surplus === 0;
}

/** A fit to measurements: roughly, the logarithm of the draws that one no-guess board takes. */
function hardness({ width, height, mines }: Deal): number {
  const area = width * height;
  return (mines / area / 0.2) ** 5 * (1 + area / 400);
}

export function* searchBoard(deal: Deal): Search<Uint8Array | undefined> {
  checkField(deal);
  const area = deal.width * deal.height;
  checkWhole('start', deal.start, 0, area - 1);
  if (!['number', 'string'].includes(typeof deal.seed)) {
    throw new TypeError('seed must be a number or a string');
  }
  const job = prepare(deal);
  const { sweeper } = job;
  if (job.mines > job.free.length) return undefined;

  const draws = hardness(deal) < 3.5 ? MAX_DRAWS : 0;
  // On a tiny field, starting a pass costs more than sweeping it.
  const passWork = area + 50;
  const passesPerYield = Math.ceil(WORK_PER_YIELD / passWork);
  for (let pass = 0; pass * passWork < WORK_LIMIT; pass += 1) {
    if (pass < draws || pass % PASSES_PER_LAYOUT === 0) {
      sweeper.mined.fill(0);
      job.surplus = -job.mines;
    }
    settleCount(job);
    sweeper.begin(job.start);
    if (pass < draws ? sweeper.sweep() : sweepWithRepairs(job)) {
      const layout = new Uint8Array(area);
      for (let cell = 0; cell < area; cell += 1) layout[cell] = sweeper.mined[sweeper.spots[cell]];
      return layout;
    }
    if ((pass + 1) % passesPerYield === 0 && (yield (pass * passWork) / WORK_LIMIT) >= 1) break;
  }
  return undefined;
}
