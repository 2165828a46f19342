// Pasted text may hold a board, moves, or both, under a title and with labels such as "Moves:".
import { parsed, refused, type Parsed } from '@igroteka/game-core/parsed';
import {
  applyMoves, isSolved, SIZES, type Direction, type Tiles,
} from '../rules/board.ts';
import {
  formatBoard, isTile, parseBoard, wordsOf, type BoardError,
} from './board.ts';
import { formatMoves, parseMoves, type MovesError } from './moves.ts';

export interface BoardWithMoves {
  tiles: Tiles;
  moves: readonly Direction[];
}

/** Here a move is one tile's, counted from 1. */
export type PuzzleError =
  | BoardError
  | MovesError
  | { cause: 'impossible-move'; move: number; found: Direction }
  | { cause: 'past-goal'; move: number };

/** "Moves:" or "Board 1:", but not the hours of "Game 10:30". */
const LABEL = /^[^:]*[\p{L}#](?:[\s"]*:|[\s.]*\d+[\s"]*:(?!\d\d))/u;
/** Invisible marks, and the backticks that a chat puts around code. */
const NOISE = /[\p{Cf}`]/gu;
/** A line with a slip of the finger is still moves, so that the slip is reported, not skipped. */
const MOVES_SHARE = 0.75;

function isMoves(line: string): boolean {
  const letters = line.match(/\p{L}/gu) ?? [];
  const directions = letters.filter((letter) => /[UDLR]/i.test(letter));
  return /^[\s"]*\p{L}/u.test(line) && directions.length >= letters.length * MOVES_SHARE;
}

/** Words, a date, "№ 5" or "4 x 4" make a title; a short stranger in a row of tiles is a slip. */
function isTitle(line: string): boolean {
  const words = wordsOf(line);
  const isTooShortForRow = words.length < SIZES[0];
  return /^\s*(\d)\s*[x×х]\s*\1\s*$/i.test(line)
    || words.some((word) => !isTile(word) && (word.length > 2 || isTooShortForRow))
    || !words.some(isTile);
}

/** Cuts `8 2 0/4 6 1/3 7 5 R2U` where the moves begin. */
function splitLine(line: string): string[] {
  const at = line.search(/\s[UDLR]/i);
  const head = wordsOf(line.slice(0, Math.max(at, 0)));
  return head.length > 0 && head.every(isTile) && isMoves(line.slice(at))
    ? [line.slice(0, at), line.slice(at)]
    : [line];
}

function parseRows(lines: readonly string[], firstRow: number): Parsed<Tiles, BoardError> {
  const from = (row: number) => parseBoard(lines.slice(row).join('\n'));
  // With nothing but titles, they are read as the board, for an error that quotes them.
  const board = from(Math.max(firstRow, 0));
  // A "title" as long as the row that the board lacks is that row, with a slip in it.
  const hasLostRow = !board.ok && board.error.cause === 'not-square' && firstRow > 0
    && wordsOf(lines[firstRow - 1]).length === board.error.columns;
  return hasLostRow ? from(firstRow - 1) : board;
}

function checkMoves({ tiles, moves }: BoardWithMoves): PuzzleError | undefined {
  let board: Tiles | undefined = tiles;
  for (const [made, found] of moves.entries()) {
    if (isSolved(board)) return { cause: 'past-goal', move: made };
    board = applyMoves(board, [found]);
    if (!board) return { cause: 'impossible-move', move: made + 1, found };
  }
  return undefined;
}

export const formatPuzzle = ({ tiles, moves }: BoardWithMoves): string => (
  `${formatBoard(tiles)}\n${formatMoves(moves)}`.trim()
);

/** Moves that come without a board are played on `current`. */
export function parsePuzzle(text: string, current: Tiles): Parsed<BoardWithMoves, PuzzleError> {
  const lines = text.normalize('NFKC').replace(NOISE, '').split(/[\r\n]+/)
    .flatMap((line) => splitLine(line.replace(LABEL, '')));
  const moves = parseMoves(lines.filter(isMoves).join(' ').replaceAll('"', ''));
  if (!moves.ok) return moves;
  const others = lines.filter((line) => !isMoves(line));
  const firstRow = others.findIndex((line) => !isTitle(line));
  const hasBoard = firstRow >= 0 || moves.value.length === 0;
  const board = hasBoard ? parseRows(others, firstRow) : parsed(current);
  if (!board.ok) return board;
  const puzzle = { tiles: board.value, moves: moves.value };
  const error = checkMoves(puzzle);
  return error ? refused(error) : parsed(puzzle);
}
