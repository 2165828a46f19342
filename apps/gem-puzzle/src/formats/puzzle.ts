// Pasted text may hold a board, moves, or both.
import { MAX_EVENTS } from '@igroteka/game-core/bytes';
import { parsed, refused, type Parsed } from '@igroteka/game-core/parsed';
import { addressIn, hasTooManyWords, MAX_WORDS } from '@igroteka/puzzle-kit/model/pasted-text';
import {
  applyMoves, isSolvable, isSolved, OPPOSITE, type Direction, type Tiles,
} from '../rules/board.ts';
import {
  formatBoard, isWholeBoard, parseBoard, parseCode, type BoardError,
} from './board.ts';
import { formatMoves, parseMoves, type MovesError } from './moves.ts';
import { splitPaste } from './paste.ts';
import { withoutComments, withoutGoal } from './programs.ts';

export interface BoardWithMoves {
  tiles: Tiles;
  moves: readonly Direction[];
}

/** Here a move is one tile's, counted from 1. */
export type PuzzleError =
  /** The moves that came with the board are reversed to fit its `twin`. */
  | (BoardError & { twinMoves?: readonly Direction[] })
  | MovesError
  | { cause: 'too-long' | 'too-wordy'; most: number }
  | { cause: 'seed' | 'other-link' }
  | { cause: 'impossible-move'; move: number; found: Direction }
  | { cause: 'past-goal'; move: number };

const SEED = /\dx\d\d?(?:#|%23)\w/i;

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

const isNoBoard = (error: BoardError): boolean => error.cause === 'empty'
  || (error.cause === 'unknown-tile' && error.row === 1 && error.column === 1);

function explain(error: BoardError, text: string, moves: readonly Direction[]): PuzzleError {
  if ('twin' in error && error.twin) {
    const twinMoves = moves.map((direction) => OPPOSITE[direction]);
    return checkMoves({ tiles: error.twin, moves: twinMoves }) ? error : { ...error, twinMoves };
  }
  // A fault past the first cell means a board with a typo. Report that, even beside a link.
  if (!isNoBoard(error)) return error;
  if (SEED.test(text)) return { cause: 'seed' };
  const address = addressIn(text);
  return address ? { cause: address === 'alone' ? 'other-link' : 'empty' } : error;
}

/**
 * Tries the text as it is, as a program, without its goal, and without its comments and addresses.
 * Those are not dropped at first, because a `#` may begin a title, and a link may hold a game ID.
 */
function readPaste(text: string): { board?: Parsed<Tiles, BoardError>; moves: string } {
  const read = (source: string) => {
    const { board, moves } = splitPaste(source);
    return { board: board === undefined ? undefined : parseBoard(board), moves };
  };
  const plain = read(text);
  if (plain.board && isWholeBoard(plain.board)) return plain;
  const code = parseCode(text);
  if (code) return { ...plain, board: code };
  const bare = withoutComments(text.replace(/https?:\/\/\S+/gi, ''));
  const start = withoutGoal(bare);
  const alone = start === bare ? undefined : read(start);
  if (alone?.board && isWholeBoard(alone.board)) return alone;
  const second = bare === text ? undefined : read(bare);
  return second?.board && (second.board.ok || !isNoBoard(second.board.error)) ? second : plain;
}

/** Moves that come without a board are played on `current`. */
export function parsePuzzle(text: string, current: Tiles): Parsed<BoardWithMoves, PuzzleError> {
  if (hasTooManyWords(text)) return refused({ cause: 'too-wordy', most: MAX_WORDS });
  const paste = readPaste(text);
  const moves = parseMoves(paste.moves, MAX_EVENTS);
  if (!moves.ok) return moves;
  if (moves.value.length > MAX_EVENTS) return refused({ cause: 'too-long', most: MAX_EVENTS });
  // A lesson may show a board that cannot be solved.
  if (paste.board === undefined && !isSolvable(current)) return refused({ cause: 'unsolvable' });
  const board = paste.board ?? parsed(current);
  if (!board.ok) return refused(explain(board.error, text, moves.value));
  const puzzle = { tiles: board.value, moves: moves.value };
  const error = checkMoves(puzzle);
  return error ? refused(error) : parsed(puzzle);
}
