// A board is written `8 2 0/4 6 1/3 7 5`, and read in the other ways that people type it too.
import { parsed, refused, type Parsed } from '@igroteka/game-core/parsed';
import {
  GAP, isSolvable, isSolved, sizeOf, SIZES, type Tiles,
} from '../rules/board.ts';

/** Rows count from 1. */
export type BoardError =
  | { cause: 'empty' }
  | { cause: 'unknown-tile'; row: number; found: string }
  | { cause: 'ragged'; row: number; length: number; expected: number }
  | { cause: 'not-square'; rows: number; columns: number }
  | { cause: 'tile-count'; count: number }
  | { cause: 'size'; size: number }
  | { cause: 'repeated'; row: number; tile: number; missing: number }
  | { cause: 'out-of-range'; row: number; tile: number; missing: number }
  | { cause: 'missing'; missing: number }
  | { cause: 'unsolvable' }
  | { cause: 'solved' };

// The Cyrillic letter that looks like x is what a Russian keyboard gives.
const BLANK = /^(?:_+|[xх.]|null)$/i;
// Programs that know only real numbers write 8 as 8.0 or 8E+00.
const NUMBER = /^\d{1,3}(?:\.\d+)?(?:e\+?0?[01])?$/i;
const QUOTED_LENGTH = 12;

const isNumber = (word: string): boolean => NUMBER.test(word) && Number.isInteger(Number(word));

export const isTile = (word: string): boolean => isNumber(word) || BLANK.test(word);

export const wordsOf = (text: string): string[] => text.match(/[^\s,;|/[\](){}"']+/g) ?? [];

export function formatBoard(tiles: Tiles): string {
  const size = sizeOf(tiles);
  return Array.from({ length: size }, (_, row) => (
    tiles.slice(row * size, (row + 1) * size).join(' ')
  )).join('/');
}

/** Rows by the first kind of break that gives any; a flat list is one row. */
function rowsOf(text: string): string[][] {
  for (const rowBreak of [/\]/, /[\r\n/]/, /[;|]/]) {
    const rows = text.split(rowBreak).map(wordsOf).filter((row) => row.length > 0);
    if (rows.length > 1 && rows.some((row) => row.length > 1)) return rows;
    if (text.includes(']')) break;
  }
  return [wordsOf(text)];
}

/** The first tile that a board of `count` cells lacks, the gap being the last to be named. */
function firstMissing(tiles: Tiles, count: number): number {
  const present = new Set(tiles);
  let tile = 1;
  while (tile < count && present.has(tile)) tile += 1;
  return tile % count;
}

function checkRows(rows: readonly string[][]): BoardError | undefined {
  // A square is as wide as it is high, which blames the right row even if that is the first.
  const expected = rows.some((row) => row.length === rows.length) ? rows.length : rows[0].length;
  const odd = rows.findIndex((row) => row.length !== expected);
  if (odd >= 0) {
    return {
      cause: 'ragged', row: odd + 1, length: rows[odd].length, expected,
    };
  }
  return expected === rows.length
    ? undefined
    : { cause: 'not-square', rows: rows.length, columns: expected };
}

function checkCount(tiles: Tiles): BoardError | undefined {
  const size = sizeOf(tiles);
  const count = size * size;
  if (tiles.length === count) return SIZES.includes(size) ? undefined : { cause: 'size', size };
  return tiles.length === count - 1 && SIZES.includes(size)
    ? { cause: 'missing', missing: firstMissing(tiles, count) }
    : { cause: 'tile-count', count: tiles.length };
}

function checkTiles(tiles: Tiles): BoardError | undefined {
  const cell = tiles.findIndex((tile, at) => tile >= tiles.length || tiles.indexOf(tile) < at);
  if (cell >= 0) {
    return {
      cause: tiles[cell] < tiles.length ? 'repeated' : 'out-of-range',
      row: Math.floor(cell / sizeOf(tiles)) + 1,
      tile: tiles[cell],
      missing: firstMissing(tiles, tiles.length),
    };
  }
  if (!isSolvable(tiles)) return { cause: 'unsolvable' };
  return isSolved(tiles) ? { cause: 'solved' } : undefined;
}

/** A board that can be played: every tile once, solvable and not yet solved. */
export function parseBoard(text: string): Parsed<Tiles, BoardError> {
  const rows = rowsOf(text);
  const words = rows.flat();
  if (words.length === 0) return refused({ cause: 'empty' });
  const stranger = words.find((word) => !isTile(word));
  if (stranger !== undefined) {
    const row = rows.findIndex((candidates) => candidates.includes(stranger)) + 1;
    return refused({ cause: 'unknown-tile', row, found: stranger.slice(0, QUOTED_LENGTH) });
  }
  const numbers = words.map((word) => (isNumber(word) ? Number(word) : GAP));
  const lastNumberIsGap = !numbers.includes(GAP) && sizeOf(numbers) ** 2 === numbers.length;
  const tiles = numbers.map((tile) => (lastNumberIsGap && tile === numbers.length ? GAP : tile));
  const error = (rows.length > 1 ? checkRows(rows) : undefined)
    ?? checkCount(tiles)
    ?? checkTiles(tiles);
  return error ? refused(error) : parsed(tiles);
}
