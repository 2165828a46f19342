import { type Tiles, sizeOf } from '../rules/board.ts';

/** A line of play, as the cells that the gap visits after the one it starts on. */
export type Path = number[];

/**
 * A way is a direction of the gap, as a number: 0 up, 1 left, 2 right, 3 down, so the opposite of
 * `w` is `3 - w`. The table has four entries per cell: the next cell each way, or -1 past an edge.
 */
export function neighbourTable(size: number): Int8Array {
  const table = new Int8Array(size * size * 4);
  for (let cell = 0; cell < size * size; cell += 1) {
    const column = cell % size;
    table.set([
      cell >= size ? cell - size : -1,
      column > 0 ? cell - 1 : -1,
      column < size - 1 ? cell + 1 : -1,
      cell < size * (size - 1) ? cell + size : -1,
    ], cell * 4);
  }
  return table;
}

export const cellDistance = (size: number, one: number, other: number): number => (
  Math.abs(Math.floor(one / size) - Math.floor(other / size))
  + Math.abs((one % size) - (other % size))
);

/** The moves needed if tiles could pass through each other: a lower bound, of the right parity. */
export function manhattan(tiles: Tiles): number {
  const size = sizeOf(tiles);
  return tiles.reduce((sum, tile, cell) => sum + (tile && cellDistance(size, tile - 1, cell)), 0);
}

/** The cell that this one becomes when rows and columns change places. */
export const mirrorCell = (size: number, cell: number): number => (
  (cell % size) * size + Math.floor(cell / size)
);

export const mirrorTile = (size: number, tile: number): number => (
  tile && mirrorCell(size, tile - 1) + 1
);

/** The board after the gap has walked the path. */
export function follow(tiles: Tiles, path: Path): number[] {
  const board = [...tiles];
  let gap = board.indexOf(0);
  for (const cell of path) {
    board[gap] = board[cell];
    board[cell] = 0;
    gap = cell;
  }
  return board;
}

/** One letter per move. A letter names the way that the tile goes, which is against the gap. */
export function lettersOf(tiles: Tiles, path: Path): string {
  const start = tiles.indexOf(0);
  return path.map((cell, index) => {
    const step = cell - (index > 0 ? path[index - 1] : start);
    if (Math.abs(step) === 1) return step > 0 ? 'L' : 'R';
    return step > 0 ? 'U' : 'D';
  }).join('');
}
