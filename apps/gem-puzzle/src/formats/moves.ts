// A letter is the way that a tile moves, and a count may follow it: `R2U` is R, R, U.
import { parsed, refused, type Parsed } from '@igroteka/game-core/parsed';
import { SIZES, type Direction } from '../rules/board.ts';

export type MovesError =
  | { cause: 'unknown-move'; move: number; found: string }
  | { cause: 'bad-count'; move: number; found: string };

const LONGEST_PUSH = Math.max(...SIZES) - 1;
const QUOTED_LENGTH = 12;

export function formatMoves(moves: readonly Direction[]): string {
  return moves.join('').replace(/(.)\1+/g, (run, letter: string) => `${letter}${run.length}`);
}

/**
 * One direction per tile moved; it stops once it has more than `most`.
 * An error counts moves from 1, as they are written.
 */
export function parseMoves(text: string, most = Infinity): Parsed<Direction[], MovesError> {
  const moves: Direction[] = [];
  let move = 0;
  for (const match of text.matchAll(/([UDLR])(\d*)|[^\s,;]/giu)) {
    const [token, letter, digits] = match as (string | undefined)[];
    const found = (token ?? '').slice(0, QUOTED_LENGTH);
    move += 1;
    if (!letter) return refused({ cause: 'unknown-move', move, found });
    const count = digits ? Number(digits) : 1;
    if (count < 1 || count > LONGEST_PUSH) return refused({ cause: 'bad-count', move, found });
    moves.push(...Array<Direction>(count).fill(letter.toUpperCase() as Direction));
    if (moves.length > most) break;
  }
  return parsed(moves);
}
