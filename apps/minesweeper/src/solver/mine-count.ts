// Joins the regions through the total number of mines. The cells that touch no clue take whatever
// the regions leave, in "cells choose mines" ways. On a big field those numbers have thousands of
// digits, so weights here are logarithms, and an impossible count is exactly -Infinity.

import type { Search } from '@igroteka/game-core/search';
import { impossible } from './position.ts';
import { share, type Counts } from './tally.ts';
import type { Work } from './work.ts';

/** A possible count never gets a weight of 0, which would read as a proof. */
const LEAST_LOG = -690;
const SUMS_PER_STEP = 8;

function addLogs(a: number, b: number): number {
  if (a === -Infinity || b === -Infinity) return Math.max(a, b);
  return Math.max(a, b) + Math.log1p(Math.exp(-Math.abs(a - b)));
}

const nothing = (length: number): number[] => new Array<number>(length).fill(-Infinity);

export const fromLog = (log: number): number => (
  log === -Infinity ? 0 : Math.exp(Math.max(log, LEAST_LOG))
);

/** For each `extra` below `length`, the log of `cells` choose `mines - extra`, up to a constant. */
function innerLogs(cells: number, mines: number, length: number): number[] {
  const logs = nothing(length);
  let log = 0;
  for (let extra = Math.max(mines - cells, 0); extra < length && extra <= mines; extra += 1) {
    logs[extra] = log;
    log += Math.log((mines - extra) / (cells - mines + extra + 1));
  }
  return logs;
}

/** The weights to `weigh` each region with, and the chance in a cell that touches no clue. */
export function* joinRegions(
  regions: readonly Counts[],
  innerCells: number,
  minesLeft: number,
  work: Work,
): Search<{ weights: number[][], innerChance: number }> {
  const spare = regions.reduce((rest, { least }) => rest - least, minesLeft);
  const logs = regions.map(({ ways }) => ways.map(Math.log));

  // before[r][extra]: the ways for the regions before r to hold `extra` mines over their least.
  const before = [[0]];
  for (const own of logs) {
    const earlier = before[before.length - 1];
    const joined = nothing(earlier.length + own.length - 1);
    earlier.forEach((log, extra) => own.forEach((ownLog, more) => {
      joined[extra + more] = addLogs(joined[extra + more], log + ownLog);
    }));
    before.push(joined);
    if (work.spend((earlier.length * own.length) / SUMS_PER_STEP)) yield* work.pause();
  }

  const all = before[regions.length];
  let after = innerLogs(innerCells, spare, all.length);
  const total = all.reduce((sum, log, extra) => addLogs(sum, log + after[extra]), -Infinity);
  if (total === -Infinity) throw impossible('the clues do not agree with the number of mines');
  let mined = 0;
  let safe = 0;
  all.forEach((log, extra) => {
    const weight = fromLog(log + after[extra] - total);
    mined += weight * (spare - extra);
    safe += weight * (innerCells - spare + extra);
  });

  const weights: number[][] = [];
  for (let region = regions.length - 1; region >= 0; region -= 1) {
    const own = logs[region];
    const outside = nothing(own.length);
    const later = after;
    after = before[region].map((log, extra) => own.reduce((sum, ownLog, more) => {
      outside[more] = addLogs(outside[more], log + later[extra + more]);
      return addLogs(sum, ownLog + later[extra + more]);
    }, -Infinity));
    weights.push(outside.map((log, more) => (own[more] === -Infinity ? 0 : fromLog(log - total))));
    if (work.spend((2 * after.length * own.length) / SUMS_PER_STEP)) yield* work.pause();
  }
  return { weights: weights.reverse(), innerChance: share(mined, safe) };
}
