// Why half of all boards cannot be solved. Read the tiles in order, and count the pairs in which
// the greater is first. A sideways move changes no pair. A vertical one carries a tile past
// size - 1 others and reverses just those pairs: an even number of them on 3x3, and on 4x4 an
// odd one, while the gap changes its row. So the parity of `total` never changes.
import {
  GAP, sizeOf, solvedTiles, type Tiles,
} from '../rules/board.ts';

export interface Inversions {
  pairs: [greater: number, lesser: number][];
  /** Counted only on boards of an even size. */
  rowsBelowGap: number | undefined;
  total: number;
}

export function inversionsOf(tiles: Tiles): Inversions {
  const size = sizeOf(tiles);
  const order = tiles.filter((tile) => tile !== GAP);
  const pairs = order.flatMap((tile, place) => order.slice(place + 1)
    .filter((later) => later < tile).map((later): [number, number] => [tile, later]));
  const gapRow = Math.floor(tiles.indexOf(GAP) / size);
  const rowsBelowGap = size % 2 === 0 ? size - 1 - gapRow : undefined;
  return { pairs, rowsBelowGap, total: pairs.length + (rowsBelowGap ?? 0) };
}

/** The goal, but for its last two tiles, which have changed places. */
export const swappedBoard = (size: number): Tiles => (
  [...solvedTiles(size).slice(0, -3), size * size - 1, size * size - 2, GAP]
);
