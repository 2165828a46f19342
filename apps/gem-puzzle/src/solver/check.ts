import { parseMoves } from '../formats/moves.ts';
import {
  SIZES, type Tiles, applyMoves, isSolvable,
} from '../rules/board.ts';

export interface PlayedLine {
  length: number;
  /** The board after so many moves. */
  boardAt: (move: number) => Tiles;
}

/** A plain copy of the board. Throws an error that names the cause unless it can be solved. */
export function checkedBoard(input: Tiles): Tiles {
  if (!Array.isArray(input) && !ArrayBuffer.isView(input)) {
    throw new TypeError('A board is an array of numbers, row by row, with 0 for the gap.');
  }
  const tiles = Array.from<number>(input);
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

/** Throws an error that names the first bad move. */
export function checkedGame(tiles: Tiles, text: string): PlayedLine {
  const moves = parseMoves(text);
  if (!moves.ok) throw new RangeError(`Move ${moves.error.move} is not a move: "${moves.error.found}".`);
  const { length } = moves.value;
  const boards = new Uint8Array((length + 1) * tiles.length);
  boards.set(tiles);
  let board: Tiles | undefined = tiles;
  for (const [index, direction] of moves.value.entries()) {
    board = applyMoves(board, [direction]);
    if (!board) throw new RangeError(`Move ${index + 1} is impossible: no tile can go ${direction}.`);
    boards.set(board, (index + 1) * tiles.length);
  }
  return {
    length,
    boardAt: (move) => [...boards.subarray(move * tiles.length, (move + 1) * tiles.length)],
  };
}
