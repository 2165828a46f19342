import fc from 'fast-check';
import { expect, it } from 'vitest';
import { applyMoves, isSolved } from '../rules/board.ts';
import {
  anyPuzzle, EXAMPLE, EXAMPLE_SOLUTION, SEEDED,
} from '../rules/testing/boards.ts';
import { formatMoves, parseMoves } from './moves.ts';

it('reads a published solution that solves its board', () => {
  const { value } = parseMoves(EXAMPLE_SOLUTION);
  expect(value).toHaveLength(24);
  expect(isSolved(applyMoves(EXAMPLE, value))).toBe(true);
  expect(formatMoves(value)).toBe(EXAMPLE_SOLUTION);
});

it.each(['R2U', 'RRU', 'r2 u1', ' R2,\r\nU; '])('reads %j', (text) => {
  expect(parseMoves(text).value).toEqual(['R', 'R', 'U']);
});

it.each([
  ['R2 Q', { cause: 'unknown-move', move: 2, found: 'Q' }],
  ['2R', { cause: 'unknown-move', move: 1, found: '2' }],
  ['UR0', { cause: 'bad-count', move: 2, found: 'R0' }],
  ['R99999999999999999999', { cause: 'bad-count', move: 1, found: 'R99999999999' }],
])('refuses %j', (text, error) => {
  expect(parseMoves(text)).toEqual({ ok: false, error });
});

it('reads back what it writes', () => {
  fc.assert(fc.property(anyPuzzle, ({ moves }) => {
    expect(parseMoves(formatMoves(moves)).value).toEqual(moves);
  }), SEEDED);
});
