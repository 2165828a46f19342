// Pattern tables for 4x4. The tiles form three groups of five. For each placing of a group and each
// place of the gap, the table tells how many times the group's own tiles must step away from home
// to get past each other. A move shifts one tile, so the three counts add up to a lower bound.
//
// A placing is the group's number, then one nibble per tile: its cell. Its entry holds two bits for
// each cell of the gap, so a count above 3 is stored as 3, which is still a lower bound.

import { cellDistance } from './path.ts';

/** Of the splits tried, this one left the fewest nodes to search. */
export const GROUPS = [[1, 2, 3, 6, 7], [5, 9, 10, 13, 14], [4, 8, 11, 12, 15]];
export const PLACING_BITS = 20;
export const awaySteps = new Int32Array(GROUPS.length << PLACING_BITS);

const GROUP_SIZE = 5;
const MOST_STORED = 3;
const ALL_CELLS = 0xffff;
/** More than the pairs of a placing and a region of the gap. */
const QUEUE_LENGTH = 1 << 20;

/** A set of cells, with their neighbours. */
const grown = (cells: number): number => (
  (cells | (cells << 4) | (cells >> 4) | ((cells & 0x7777) << 1) | ((cells & 0xeeee) >> 1))
  & ALL_CELLS
);

/** The cells that the gap reaches without moving a tile of the group. */
function regionOf(gap: number, taken: number): number {
  let region = 1 << gap;
  for (let before = 0; region !== before;) {
    before = region;
    region = grown(region) & ~taken;
  }
  return region;
}

/** Moves bit N to bit 2N. */
function spaced(cells: number): number {
  let bits = (cells | (cells << 8)) & 0x00ff00ff;
  bits = (bits | (bits << 4)) & 0x0f0f0f0f;
  bits = (bits | (bits << 2)) & 0x33333333;
  return (bits | (bits << 1)) & 0x55555555;
}

/** Breadth first from the goal. A queued state is a count, a placing and the gap's cell. */
function fillGroup(group: number, queue: Int32Array, regions: Uint16Array): void {
  const homes = GROUPS[group].map((tile) => tile - 1);
  const distances = Int8Array.from({ length: GROUP_SIZE * 16 }, (_, index) => (
    cellDistance(4, homes[index >> 4], index & 15)
  ));
  const table = awaySteps.subarray(group << PLACING_BITS);
  const seen = new Uint16Array(1 << PLACING_BITS);
  const goal = homes.reduce((placing, cell, slot) => placing | (cell << (4 * slot)), 0);
  const goalTaken = homes.reduce((cells, cell) => cells | (1 << cell), 0);
  seen[goal] = regionOf(15, goalTaken);
  regions[(goalTaken << 4) | 15] = seen[goal];
  queue[0] = (goal << 4) | 15;
  for (let head = 0, tail = 1; head < tail; head += 1) {
    const count = queue[head] >> (PLACING_BITS + 4);
    const placing = (queue[head] >> 4) & ((1 << PLACING_BITS) - 1);
    let taken = 0;
    for (let slot = 0; slot < GROUP_SIZE; slot += 1) taken |= 1 << ((placing >> (4 * slot)) & 15);
    const region = regions[(taken << 4) | (queue[head] & 15)];
    table[placing] |= Math.imul(spaced(region), Math.min(count, MOST_STORED));
    for (let slot = 0; slot < GROUP_SIZE; slot += 1) {
      const from = (placing >> (4 * slot)) & 15;
      for (let open = grown(1 << from) & region; open; open &= open - 1) {
        const to = 31 - Math.clz32(open & -open);
        const next = placing + ((to - from) << (4 * slot));
        if ((seen[next] >> from) & 1) continue;
        const nextTaken = taken ^ (1 << from) ^ (1 << to);
        regions[(nextTaken << 4) | from] ||= regionOf(from, nextTaken);
        seen[next] |= regions[(nextTaken << 4) | from];
        // Played towards the goal, this move is reversed.
        const isAway = distances[slot * 16 + to] < distances[slot * 16 + from];
        queue[tail] = ((count + Number(isAway)) << (PLACING_BITS + 4)) | (next << 4) | from;
        tail += 1;
      }
    }
  }
}

let isBuilt = false;

export function buildPatterns(): void {
  if (isBuilt) return;
  const queue = new Int32Array(QUEUE_LENGTH);
  const regions = new Uint16Array((ALL_CELLS + 1) << 4);
  GROUPS.forEach((_, group) => { fillGroup(group, queue, regions); });
  isBuilt = true;
}
