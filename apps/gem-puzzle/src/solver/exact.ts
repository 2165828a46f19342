// The exhaustive search: is there a solution of at most so many moves?
//
// Every move takes a tile one step towards home or one step away, so a solution's length is the
// Manhattan distance plus twice its steps away. A limit on length is thus an allowance of steps
// away, and the search goes depth first until the allowance is exceeded. On 4x4 the pattern tables
// count in advance the steps away that are sure to come, both for the board and for its mirror
// image, which is as far from the goal. On other sizes every placing is 0, whose entry is empty.
//
// The working arrays are constants of the module, which makes the hot loop much faster. Searches
// can still take turns: each slice loads its board afresh, and goes down to where it left off.

import type { Search } from '@igroteka/game-core/search';
import { type Tiles, sizeOf } from '../rules/board.ts';
import type { BudgetClock } from './clock.ts';
import { START, detourAutomaton } from './detours.ts';
import {
  type Path, cellDistance, manhattan, mirrorCell, mirrorTile, neighbourTable,
} from './path.ts';
import {
  GROUPS, PLACING_BITS, awaySteps, buildPatterns,
} from './patterns.ts';

const NODES_PER_STEP = 20_000;
/** Starting a search costs about as much as this many nodes. */
const SETUP_NODES = 200;
const CELL_BITS = 6;
const CELLS = 1 << CELL_BITS;
const DEEPEST = 2048;
const [EXHAUSTED, FOUND, PAUSED] = [0, 1, 2];

const automaton = detourAutomaton();
const table = awaySteps;
const board = new Uint8Array(CELLS);
const neighbours = new Int8Array(CELLS * 4);
/** By cell: a bit for each way that stays on the board. */
const exits = new Uint8Array(CELLS);
const mirrors = new Uint8Array(CELLS);
/** By tile and cell. */
const distances = new Uint8Array(CELLS * CELLS);
/** Those of the three groups, then those of the mirror image. */
const placings = new Int32Array(2 * GROUPS.length);
/** By tile, then by tile + CELLS for the mirror image: its placing, and its nibble's unit there. */
const groupOf = new Uint8Array(2 * CELLS);
const unitOf = new Int32Array(2 * CELLS);
/** By depth: a bit for each way that was tried before a pause. Otherwise 0. */
const resume = new Uint8Array(DEEPEST);
const foundPath: Path = [];
const nodesLeft = new Int32Array(1);
let loadedSize = 0;

/** Builds what the search needs for this size, so that no budget pays for it. */
export function prepareExact(size: number): void {
  if (size === loadedSize) return;
  loadedSize = size;
  neighbours.set(neighbourTable(size));
  unitOf.fill(0);
  for (let cell = 0; cell < size * size; cell += 1) {
    mirrors[cell] = mirrorCell(size, cell);
    exits[cell] = neighbours.subarray(cell * 4, cell * 4 + 4)
      .reduce((ways, next, way) => (next < 0 ? ways : ways | (1 << way)), 0);
    for (let tile = 1; tile < size * size; tile += 1) {
      distances[tile * CELLS + cell] = cellDistance(size, tile - 1, cell);
    }
  }
  if (size !== 4) return;
  buildPatterns();
  GROUPS.forEach((tiles, group) => {
    tiles.forEach((tile, slot) => {
      const image = CELLS + mirrorTile(size, tile);
      groupOf[tile] = group;
      groupOf[image] = GROUPS.length + group;
      unitOf[tile] = 1 << (4 * slot);
      unitOf[image] = 1 << (4 * slot);
    });
  });
}

const awayStepsOf = (placing: number, gap: number): number => (table[placing] >> (gap << 1)) & 3;

/** Returns the steps away that are sure to come, by the board and by its mirror image. */
function load(tiles: Tiles): [number, number] {
  prepareExact(sizeOf(tiles));
  board.set(tiles);
  placings.fill(0);
  if (loadedSize !== 4) return [0, 0];
  for (let cell = 0; cell < tiles.length; cell += 1) {
    const tile = tiles[cell];
    placings[groupOf[tile]] += cell * unitOf[tile];
    placings[groupOf[CELLS + tile]] += mirrors[cell] * unitOf[CELLS + tile];
  }
  const gap = tiles.indexOf(0);
  const sums: [number, number] = [0, 0];
  for (let group = 0; group < GROUPS.length; group += 1) {
    placings[group] += group << PLACING_BITS;
    placings[GROUPS.length + group] += group << PLACING_BITS;
    sums[0] += awayStepsOf(placings[group], gap);
    sums[1] += awayStepsOf(placings[GROUPS.length + group], mirrors[gap]);
  }
  return sums;
}

function descend(
  depth: number,
  gap: number,
  state: number,
  distance: number,
  allowance: number,
  mirrorAllowance: number,
): number {
  if (distance === 0) return FOUND;
  if (nodesLeft[0] === 0) return PAUSED;
  nodesLeft[0] -= 1;
  let ways = state & exits[gap] & ~resume[depth];
  resume[depth] = 0;
  const mirrorGap = mirrors[gap];
  for (; ways !== 0; ways &= ways - 1) {
    const way = 31 - Math.clz32(ways & -ways);
    const cell = neighbours[(gap << 2) | way];
    const tile = board[cell];
    const change = distances[(tile << CELL_BITS) | gap] - distances[(tile << CELL_BITS) | cell];
    const away = (change + 1) >> 1;

    const group = groupOf[tile];
    const placing = placings[group];
    const moved = (placing + Math.imul(gap - cell, unitOf[tile])) | 0;
    const left = allowance - away + awayStepsOf(placing, gap) - awayStepsOf(moved, cell);
    if (left < 0) continue;

    const mirrorGroup = groupOf[CELLS + tile];
    const image = placings[mirrorGroup];
    const movedImage = (image + Math.imul(mirrorGap - mirrors[cell], unitOf[CELLS + tile])) | 0;
    const mirrorLeft = mirrorAllowance - away
      + awayStepsOf(image, mirrorGap) - awayStepsOf(movedImage, mirrors[cell]);
    if (mirrorLeft < 0) continue;

    board[gap] = tile;
    placings[group] = moved;
    placings[mirrorGroup] = movedImage;
    const nextState = automaton[((state >> 4) << 2) | way];
    const outcome = descend(depth + 1, cell, nextState, distance + change, left, mirrorLeft);
    if (outcome !== EXHAUSTED) {
      if (outcome === FOUND) foundPath.push(cell);
      else resume[depth] = ~ways;
      return outcome;
    }
    board[cell] = tile;
    placings[group] = placing;
    placings[mirrorGroup] = image;
  }
  return EXHAUSTED;
}

export function lowerBound(tiles: Tiles): number {
  return manhattan(tiles) + 2 * Math.max(...load(tiles));
}

/**
 * A solution of at most `limit` moves, or 'none' if it is proved that there is none, or 'unknown'
 * once the share `until` of the budget is spent.
 */
export function* searchWithin(
  tiles: Tiles,
  limit: number,
  clock: BudgetClock,
  until: number,
): Search<Path | 'none' | 'unknown'> {
  const distance = manhattan(tiles);
  const allowance = (limit - distance) >> 1;
  let savedResume = new Uint8Array(0);
  do {
    const [left, mirrorLeft] = load(tiles).map((sure) => allowance - sure);
    if (left < 0 || mirrorLeft < 0) return 'none';
    resume.fill(0).set(savedResume);
    nodesLeft[0] = NODES_PER_STEP;
    const outcome = descend(0, tiles.indexOf(0), START, distance, left, mirrorLeft);
    const path = foundPath.splice(0).reverse();
    savedResume = resume.slice(0, limit);
    yield* clock.spend(1 + (SETUP_NODES - nodesLeft[0]) / NODES_PER_STEP);
    if (outcome !== PAUSED) return outcome === FOUND ? path : 'none';
  } while (clock.spent < until);
  return 'unknown';
}
