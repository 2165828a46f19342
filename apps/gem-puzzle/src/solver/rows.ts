// Solving as people do: row by row, and the last two rows column by column. Its path is long, but
// it takes milliseconds and cannot fail, so it finishes whatever a better search leaves undone.

import { type Tiles, sizeOf } from '../rules/board.ts';
import { type Path, neighbourTable } from './path.ts';

const CELL_BITS = 6;
const CELL_MASK = (1 << CELL_BITS) - 1;

interface Solving {
  board: number[];
  path: Path;
  locked: Uint8Array;
  neighbours: Int8Array;
}

// For each state of `moveTiles`, the one before it plus 1. All zeros between calls.
const cameFrom = new Int32Array(1 << (3 * CELL_BITS));

function slide({ board, path }: Solving, cell: number): void {
  board[board.indexOf(0)] = board[cell];
  board[cell] = 0;
  // A step straight back cancels the one before it.
  if (path.at(-2) === cell) path.pop();
  else path.push(cell);
}

/**
 * Brings one or two tiles to their targets in the fewest moves, breadth first over where they and
 * the gap are. Locked cells stay as they are, and the tiles keep inside the area.
 */
function moveTiles(solving: Solving, tiles: number[], targets: number[], area?: number[]): void {
  const { board, locked, neighbours } = solving;
  const pack = (cells: number[]): number => (cells[0] << CELL_BITS) | cells[cells.length - 1];
  const goal = pack(targets);
  const start = (pack(tiles.map((tile) => board.indexOf(tile))) << CELL_BITS) | board.indexOf(0);
  const queue = [start];
  cameFrom[start] = start + 1;
  let head = 0;
  for (; queue[head] >> CELL_BITS !== goal; head += 1) {
    if (head === queue.length) throw new Error('The board cannot be solved.');
    const state = queue[head];
    const gap = state & CELL_MASK;
    const first = state >> (2 * CELL_BITS);
    const second = (state >> CELL_BITS) & CELL_MASK;
    for (let way = 0; way < 4; way += 1) {
      const cell = neighbours[gap * 4 + way];
      if (cell < 0 || locked[cell]) continue;
      if (area && (cell === first || cell === second) && !area.includes(gap)) continue;
      const next = ((cell === first ? gap : first) << (2 * CELL_BITS))
        | ((cell === second ? gap : second) << CELL_BITS) | cell;
      if (cameFrom[next]) continue;
      cameFrom[next] = state + 1;
      queue.push(next);
    }
  }
  const walk: Path = [];
  for (let state = queue[head]; state !== start; state = cameFrom[state] - 1) {
    walk.push(state & CELL_MASK);
  }
  for (const state of queue) cameFrom[state] = 0;
  for (const cell of walk.reverse()) slide(solving, cell);
}

/**
 * The last two cells of a line can only be filled together. Both tiles are first brought into the
 * 2x3 block that runs from those cells in the direction `outward`, where any order can be fixed.
 */
function placePair(solving: Solving, near: number, far: number, outward: number): void {
  const { board, locked } = solving;
  const block = [0, 1, 2].flatMap((depth) => [near + depth * outward, far + depth * outward]);
  if (board[near] !== near + 1 || board[far] !== far + 1) moveTiles(solving, [near + 1], [far]);
  if (!block.includes(board.indexOf(far + 1))) {
    locked[far] = 1;
    moveTiles(solving, [far + 1], [far + outward]);
    locked[far] = 0;
  }
  moveTiles(solving, [near + 1, far + 1], [near, far], block);
  locked[near] = 1;
  locked[far] = 1;
}

export function solveByRows(tiles: Tiles): Path {
  const size = sizeOf(tiles);
  const last = tiles.length - 1;
  const solving: Solving = {
    board: [...tiles],
    path: [],
    locked: new Uint8Array(tiles.length),
    neighbours: neighbourTable(size),
  };
  const lastRows = size * (size - 2);
  for (let rowStart = 0; rowStart < lastRows; rowStart += size) {
    const pair = rowStart + size - 2;
    for (let cell = rowStart; cell < pair; cell += 1) {
      moveTiles(solving, [cell + 1], [cell]);
      solving.locked[cell] = 1;
    }
    placePair(solving, pair, pair + 1, size);
  }
  const corner = last - size - 1;
  for (let cell = lastRows; cell < corner; cell += 1) placePair(solving, cell, cell + size, 1);
  moveTiles(solving, [corner + 1, corner + 2], [corner, corner + 1]);
  if (solving.board[last] !== 0) slide(solving, last);
  return solving.path;
}
