import { shuffled, type Random } from '@igroteka/game-core/random';

/** A square board, row by row. Tile N belongs in cell N - 1, and the gap in the last cell. */
export type Tiles = readonly number[];

/** The way that a tile moves; the gap goes the other way. */
export type Direction = 'U' | 'D' | 'L' | 'R';

export const GAP = 0;
export const SIZES: readonly number[] = [3, 4, 5, 6, 7, 8];
export const OPPOSITE = {
  U: 'D', D: 'U', L: 'R', R: 'L',
} as const satisfies Record<Direction, Direction>;

export const sizeOf = (tiles: Tiles): number => Math.round(Math.sqrt(tiles.length));

export const solvedTiles = (size: number): Tiles => (
  Array.from({ length: size * size }, (_, cell) => (cell + 1) % (size * size))
);

export const isSolved = (tiles: Tiles): boolean => (
  tiles.every((tile, cell) => tile === (cell + 1) % tiles.length)
);

/** Whether these are the tiles of a board of a known size, each exactly once. */
export const isPermutation = (tiles: Tiles): boolean => (
  SIZES.some((size) => size * size === tiles.length)
  && tiles.every((_, tile) => tiles.includes(tile))
);

/**
 * A sideways move keeps the order of the tiles. A vertical one carries a tile past size - 1 others
 * and shifts the gap by a row, so the parity of the sum below never changes; at the goal it is 0.
 */
export function isSolvable(tiles: Tiles): boolean {
  const size = sizeOf(tiles);
  const order = tiles.filter((tile) => tile !== GAP);
  const inversions = order.reduce((sum, tile, place) => (
    sum + order.slice(place + 1).filter((later) => later < tile).length
  ), 0);
  const rowsBelowGap = size - 1 - Math.floor(tiles.indexOf(GAP) / size);
  return (inversions + rowsBelowGap * (size - 1)) % 2 === 0;
}

/** Uniform over the solvable, unsolved boards. */
export function shuffle(size: number, random: Random): Tiles {
  for (;;) {
    const tiles = shuffled(solvedTiles(size), random);
    if (isSolvable(tiles) && !isSolved(tiles)) return tiles;
  }
}

/** The cell whose tile would go this way into the gap; undefined at an edge. */
export function cellToMove(tiles: Tiles, direction: Direction): number | undefined {
  const size = sizeOf(tiles);
  const gap = tiles.indexOf(GAP);
  const column = gap % size;
  switch (direction) {
    case 'U': return gap + size < tiles.length ? gap + size : undefined;
    case 'D': return gap >= size ? gap - size : undefined;
    case 'L': return column < size - 1 ? gap + 1 : undefined;
    case 'R': return column > 0 ? gap - 1 : undefined;
  }
}

/** The board after these moves of one tile each; undefined if any is impossible. */
export function applyMoves(tiles: Tiles, moves: Iterable<Direction>): Tiles | undefined {
  const next = [...tiles];
  for (const direction of moves) {
    const cell = cellToMove(next, direction);
    if (cell === undefined) return undefined;
    next[next.indexOf(GAP)] = next[cell];
    next[cell] = GAP;
  }
  return next;
}

/** The moves that bring the gap to `cell`; none unless it is in the gap's row or column. */
export function pushFrom(tiles: Tiles, cell: number): Direction[] {
  if (!(cell in tiles)) return [];
  const size = sizeOf(tiles);
  const gap = tiles.indexOf(GAP);
  const across = (cell % size) - (gap % size);
  const down = Math.floor(cell / size) - Math.floor(gap / size);
  if (down === 0) return Array<Direction>(Math.abs(across)).fill(across > 0 ? 'L' : 'R');
  if (across === 0) return Array<Direction>(Math.abs(down)).fill(down > 0 ? 'U' : 'D');
  return [];
}
