import { SIZES, type Tiles, isSolvable } from '../rules/board.ts';

/** A plain copy of the board. Throws an error that names the cause unless it can be solved. */
export function checkedBoard(input: Tiles): Tiles {
  const tiles = Array.from(input);
  if (!SIZES.some((size) => size * size === tiles.length)) {
    throw new RangeError(`A board is a square from 3x3 to 8x8, but this one has ${tiles.length} cells.`);
  }
  const missing = tiles.findIndex((_, tile) => !tiles.includes(tile));
  if (missing >= 0) {
    throw new RangeError(`A board holds each number from 0 to ${tiles.length - 1} once, but ${missing} is missing.`);
  }
  if (!isSolvable(tiles)) throw new RangeError('This board is unsolvable: two tiles are swapped.');
  return tiles;
}
