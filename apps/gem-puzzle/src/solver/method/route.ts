// The shortest way to a goal. Only one tile and the gap matter, so a search has at most 64 x 64
// states. It runs backwards from the goal, and the way is then read off its distances: the next
// move depends on the position alone, and the rest of a route is the route from there.

import { GAP, type Tiles, sizeOf } from '../../rules/board.ts';
import { type Path, neighbourTable } from '../path.ts';
import type { MethodGoal } from './goal.ts';

const CELL_BITS = 6;
const CELL_MASK = (1 << CELL_BITS) - 1;
const WAYS = 4;

interface WalkRequest {
  /** Cells that the gap may not enter. */
  walls: readonly number[];
  /** The cell of the tile that matters, and where it must end. */
  from: number;
  to: number;
  /** Where the gap must end, if that matters. */
  gapTo?: number;
}

function shortestWalk(tiles: Tiles, request: WalkRequest): Path {
  const neighbours = neighbourTable(sizeOf(tiles));
  const isWall = new Uint8Array(tiles.length);
  for (const cell of request.walls) isWall[cell] = 1;
  /** A state is the tile's cell and the gap's. Gives -1 where the gap cannot go this way. */
  const stateAfter = (state: number, way: number): number => {
    const gap = state & CELL_MASK;
    const tile = state >> CELL_BITS;
    const cell = neighbours[gap * WAYS + way];
    if (cell < 0 || isWall[cell]) return -1;
    return ((cell === tile ? gap : tile) << CELL_BITS) | cell;
  };

  // Counted from 1, so that 0 means "not reached".
  const distances = new Uint8Array(tiles.length << CELL_BITS);
  const queue: number[] = [];
  for (let gap = 0; gap < tiles.length; gap += 1) {
    if (isWall[gap] || gap === request.to || gap !== (request.gapTo ?? gap)) continue;
    queue.push((request.to << CELL_BITS) | gap);
    distances[(request.to << CELL_BITS) | gap] = 1;
  }
  let state = (request.from << CELL_BITS) | tiles.indexOf(GAP);
  for (let head = 0; !distances[state]; head += 1) {
    if (head === queue.length) throw new RangeError('The goal cannot be reached.');
    for (let way = 0; way < WAYS; way += 1) {
      const next = stateAfter(queue[head], way);
      if (next < 0 || distances[next]) continue;
      distances[next] = distances[queue[head]] + 1;
      queue.push(next);
    }
  }

  const path: Path = [];
  while (distances[state] > 1) {
    let way = 0;
    while (distances[stateAfter(state, way)] !== distances[state] - 1) way += 1;
    state = stateAfter(state, way);
    path.push(state & CELL_MASK);
  }
  return path;
}

/** The cells that the gap visits on its way to `gapTo`, round the tiles in `around`. */
function gapWalk(tiles: Tiles, around: readonly number[], gapTo: number): Path {
  const walls = around.map((tile) => tiles.indexOf(tile));
  return shortestWalk(tiles, {
    walls, from: walls[0], to: walls[0], gapTo,
  });
}

export function routeOf(tiles: Tiles, goal: MethodGoal): Path {
  const cells = goal.tiles.map((tile) => tiles.indexOf(tile));
  if (goal.kind === 'round') return gapWalk(tiles, goal.kept, goal.targets[0]);
  if (goal.kind === 'roll') {
    if (cells[0] === goal.targets[0]) return [cells[1]];
    return [...gapWalk(tiles, [...goal.tiles, ...goal.kept], goal.targets[0]), ...cells];
  }
  return shortestWalk(tiles, {
    walls: goal.kept.map((tile) => tiles.indexOf(tile)),
    from: cells[0],
    to: goal.targets[0],
    // Three tiles in a ring keep their order, so one of them and the gap tell where all are.
    ...(goal.kind === 'spin' ? { gapTo: tiles.length - 1 } : {}),
  });
}

/**
 * As much of a route as can be drawn without crossing itself: up to the next step of the goal's
 * tile or, where several tiles move, until the gap would come to a cell for the second time.
 */
export function drawablePartOf(tiles: Tiles, goal: MethodGoal, route: Path): Path {
  const seen = [tiles.indexOf(GAP)];
  for (const cell of route) {
    if (seen.includes(cell)) break;
    seen.push(cell);
    if (goal.tiles.length === 1 && tiles[cell] === goal.tiles[0]) break;
  }
  return seen.slice(1);
}
