// A board is written `8 2 0/4 6 1/3 7 5`, and read in the other ways that people type it too.
import { parsed, refused, type Parsed } from '@igroteka/game-core/parsed';
import {
  GAP, isSolvable, isSolved, sizeOf, SIZES, type Tiles,
} from '../rules/board.ts';
import { seriesKindOf } from '../rules/series.ts';
import { boardsInCode, splitCourseFile, withoutComments } from './programs.ts';
import {
  isNumber, isTile, rowsOf, splitSize, type StatedSize,
} from './rows.ts';

/** Rows and columns count from 1. */
export type BoardError =
  | { cause: 'empty' }
  | { cause: 'unknown-tile'; row: number; column: number; found: string }
  | { cause: 'ragged'; row: number; length: number; expected: number }
  | { cause: 'not-square'; rows: number; columns: number }
  | { cause: 'tile-count'; count: number }
  | { cause: 'size'; size: number }
  | { cause: 'repeated'; row: number; tile: number; missing: number }
  | { cause: 'out-of-range'; row: number; tile: number; missing: number }
  | { cause: 'missing'; missing: number }
  | { cause: 'stated-size'; stated: number; size: number }
  /**
   * If it is solvable for the goal with the gap first, `twin` is the same puzzle for our goal.
   * `spiral` says that it is solvable for the goal whose tiles wind inwards to the gap.
   */
  | { cause: 'unsolvable'; twin?: Tiles; spiral?: boolean }
  /** The text itself puts the goal's gap in another cell than the last. */
  | { cause: 'other-goal'; row: number; column: number; twin?: Tiles }
  | { cause: 'several'; boards: number }
  | { cause: 'solved' };

const QUOTED_LENGTH = 12;

export function formatBoard(tiles: Tiles): string {
  const size = sizeOf(tiles);
  return Array.from({ length: size }, (_, row) => (
    tiles.slice(row * size, (row + 1) * size).join(' ')
  )).join('/');
}

/** The first tile that a board of `count` cells lacks, the gap being the last to be named. */
function firstMissing(tiles: Tiles, count: number): number {
  const present = new Set(tiles);
  let tile = 1;
  while (tile < count && present.has(tile)) tile += 1;
  return tile % count;
}

function checkRows(rows: readonly string[][]): BoardError | undefined {
  // A square is as wide as it is high, which finds the faulty row even if that is the first.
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

/** Turned half round and renumbered, a board for the goal with the gap first is one for ours. */
const convertGapFirst = (tiles: Tiles): Tiles => (
  tiles.map((tile) => (tiles.length - tile) % tiles.length).reverse()
);

/** The tiles in order, clockwise from the top left corner inwards, and then the gap. */
function spiralGoal(size: number): Tiles {
  const goal = Array<number>(size * size).fill(GAP);
  const steps = [1, size, -1, -size];
  let [cell, tile] = [-1, 1];
  // The sides of the spiral are size, size - 1, size - 1, size - 2, size - 2 cells long, and so on.
  for (let side = 0; tile < goal.length; side += 1) {
    for (let left = size - Math.ceil(side / 2); left > 0 && tile < goal.length; left -= 1) {
      cell += steps[side % 4];
      goal[cell] = tile;
      tile += 1;
    }
  }
  return goal;
}

function checkGoal(tiles: Tiles, gapCell: number | undefined): BoardError | undefined {
  const [size, twin] = [sizeOf(tiles), convertGapFirst(tiles)];
  if (gapCell !== undefined) {
    return {
      cause: 'other-goal',
      row: Math.floor(gapCell / size) + 1,
      column: (gapCell % size) + 1,
      ...(gapCell === 0 && isSolvable(twin) && !isSolved(twin) && { twin }),
    };
  }
  if (isSolvable(tiles)) return isSolved(tiles) ? { cause: 'solved' } : undefined;
  if (isSolved(twin)) return { cause: 'solved' };
  // Boards fall into two classes, so any two that are unsolvable here can reach each other.
  const spiral = !isSolvable(spiralGoal(size));
  return { cause: 'unsolvable', ...(isSolvable(twin) && { twin }), ...(spiral && { spiral }) };
}

function checkTiles(tiles: Tiles): BoardError | undefined {
  const cell = tiles.findIndex((tile, at) => tile >= tiles.length || tiles.indexOf(tile) < at);
  return cell < 0 ? undefined : {
    cause: tiles[cell] < tiles.length ? 'repeated' : 'out-of-range',
    row: Math.floor(cell / sizeOf(tiles)) + 1,
    tile: tiles[cell],
    missing: firstMissing(tiles, tiles.length),
  };
}

function findUnknownTile(rows: readonly string[][]): BoardError | undefined {
  const row = rows.findIndex((words) => !words.every(isTile));
  if (row < 0) return undefined;
  const column = rows[row].findIndex((word) => !isTile(word));
  return {
    cause: 'unknown-tile', row: row + 1, column: column + 1, found: rows[row][column].slice(0, QUOTED_LENGTH),
  };
}

function checkStated(stated: StatedSize | undefined, count: number): BoardError | undefined {
  if (!stated) return undefined;
  const { rows, columns } = stated;
  if (rows !== columns) return { cause: 'not-square', rows, columns };
  const size = Math.sqrt(count);
  // The puzzle also goes by its number of tiles or of cells, as in "15" or "16".
  const agrees = !Number.isInteger(size) || [size, count - 1, count].includes(rows);
  return agrees ? undefined : { cause: 'stated-size', stated: rows, size };
}

function parseTiles(
  { tiles: typed, stated, gapCell }: { tiles: string; stated?: StatedSize; gapCell?: number },
): Parsed<Tiles, BoardError> {
  const rows = rowsOf(typed);
  const words = rows.flat();
  if (words.length === 0) return refused({ cause: 'empty' });
  const unknown = findUnknownTile(rows);
  if (unknown) return refused(unknown);
  const numbers = words.map((word) => (isNumber(word) ? Number(word) : GAP));
  const lastNumberIsGap = !numbers.includes(GAP) && sizeOf(numbers) ** 2 === numbers.length;
  const tiles = numbers.map((tile) => (lastNumberIsGap && tile === numbers.length ? GAP : tile));
  const error = (rows.length > 1 ? checkRows(rows) : undefined)
    ?? checkStated(stated, tiles.length)
    ?? checkCount(tiles)
    ?? checkTiles(tiles)
    ?? checkGoal(tiles, gapCell);
  return error ? refused(error) : parsed(tiles);
}

/** Whether a whole board was read, even if it cannot be played. */
export const isWholeBoard = (read: Parsed<Tiles, BoardError>): boolean => (
  read.ok || ['unsolvable', 'other-goal', 'solved'].includes(read.error.cause)
);

/** The one board in a program's text, apart from its goal. Undefined if there is none. */
export function parseCode(text: string): Parsed<Tiles, BoardError> | undefined {
  const boards = [...new Set(boardsInCode(withoutComments(text)))]
    .map((each) => parseTiles(splitSize(each)));
  const starts = boards.filter((board) => board.ok || board.error.cause !== 'solved');
  if (starts.length <= 1) return starts.at(0) ?? boards.at(0);
  return starts.every(isWholeBoard) ? refused({ cause: 'several', boards: starts.length }) : undefined;
}

/** A board that can be played: every tile once, solvable and not yet solved. */
export function parseBoard(text: string): Parsed<Tiles, BoardError> {
  const plain = parseTiles(splitSize(text));
  if (isWholeBoard(plain)) return plain;
  const course = splitCourseFile(text);
  return course ? parseTiles(course) : parseCode(text) ?? plain;
}

// A marathon or a relay as text: its boards in order, with `>` between them.

export type SeriesError =
  /** `board` counts from 1. */
  | { cause: 'bad-board'; board: number; error: BoardError }
  | { cause: 'no-course'; boards: number };

const MOST_BOARDS = 42;

export const formatSeries = (boards: readonly Tiles[]): string => boards.map(formatBoard).join(' > ');

/** Undefined for text that is no series, such as one board quoted row by row in a chat. */
export function parseSeries(text: string): Parsed<Tiles[], SeriesError> | undefined {
  const parts = text.split('>').filter((part) => /\d/.test(part));
  if (parts.length < 2 || /^\s*[UDLR]/i.test(parts[1])) return undefined;
  // Not `parseBoard`, which reads code, where `>` is a prompt or a part of a type.
  if (!parseTiles(splitSize(parts[0])).ok) return undefined;
  const noSeries = refused<SeriesError>({ cause: 'no-course', boards: parts.length });
  if (parts.length > MOST_BOARDS) return noSeries;
  const boards: Tiles[] = [];
  for (const part of parts) {
    const board = parseBoard(part);
    if (!board.ok) return refused({ cause: 'bad-board', board: boards.length + 1, error: board.error });
    boards.push(board.value);
  }
  return seriesKindOf(boards) === undefined ? noSeries : parsed(boards);
}
