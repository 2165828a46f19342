import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { applyMoves, isPermutation, isSolvable } from '../rules/board.ts';
import {
  anyPuzzle, EXAMPLE, EXAMPLE_SOLUTION, SEEDED,
} from '../rules/testing/boards.ts';
import { formatPuzzle, parsePuzzle } from './puzzle.ts';

const BOARD = '8 2 0/4 6 1/3 7 5';

describe('a board', () => {
  it.each([
    BOARD,
    '8 2 0\n4 6 1\n3 7 5\n',
    '\ufeff  8 2 0 \r\n\r\n 4 6 1\r\r\n3 7 5',
    '8 2 0\r4 6 1\r3 7 5',
    '8,2,0\n4,6,1\n3,7,5',
    '"8";"2";"0"\n"4";"6";"1"\n"3";"7";"5"',
    '8\t2\t0\n4\t6\t1\n3\t7\t5',
    '8 2 0; 4 6 1; 3 7 5',
    '8;2;0;4;6;1;3;7;5',
    '8 2 0 4 6 1 3 7 5',
    '8\n2\n0\n4\n6\n1\n3\n7\n5',
    '[8,2,0,4,6,1,3,7,5]',
    '[8, 2, 0, 4,\n 6, 1, 3, 7, 5]',
    '[[8,2,null],[4,6,1],[3,7,5]]',
    JSON.stringify([[8, 2, 0], [4, 6, 1], [3, 7, 5]], null, 2),
    '8 2 _/4 6 1/3 7 5',
    '8 2 X/4 6 1/3 7 5',
    '8 2 х/4 6 1/3 7 5',
    '8 2 ./4 6 1/3 7 5',
    '8 2 9/4 6 1/3 7 5',
    '08\u00a002\u00a000/04 06 01/03 07 05',
    `Пятнашки 3 x 3\n${BOARD}`,
    `3 x 3\n${BOARD}`,
    `15 puzzle, 12/25/2026 10:30\n\n${BOARD}`,
    `Scramble: ${BOARD}`,
    `№ 5\n${BOARD}`,
    '# 5\n8 2 0\n4 6 1\n3 7 5',
    `Board 1: ${BOARD}`,
    `Board 1:\n${BOARD}`,
    `Поле №12: ${BOARD}`,
    `Game 10:30\n${BOARD}`,
    '```text\n8 2 0\n4 6 1\n3 7 5\n```',
    '[[8.0, 2.0, 0.0], [4.0, 6.0, 1.0], [3.0, 7.0, 5.0]]',
    '8E+00 2E+00 0E+00/4.000e+00 6 1/3 7 0.5e1',
  ])('is read from %j', (text) => {
    expect(parsePuzzle(text)).toEqual({ ok: true, value: { tiles: EXAMPLE, moves: [] } });
  });

  it.each([
    [' \n', { cause: 'empty' }],
    ['hello there', { cause: 'unknown-tile', found: 'hello' }],
    ['8 2 o\n4 6 1\n3 7 5', { cause: 'unknown-tile', row: 1, found: 'o' }],
    ['№ 5\n8 2 o\n4 6 1\n3 7 5', { cause: 'unknown-tile', row: 1, found: 'o' }],
    ['8 2 0/4 -6 1/3 7 5', { cause: 'unknown-tile', row: 2, found: '-6' }],
    ['NaN,2,0\n4,6,1\n3,7,5', { cause: 'unknown-tile', row: 1, found: 'NaN' }],
    ['8 2 0/4 6.5 1/3 7 5', { cause: 'unknown-tile', row: 2, found: '6.5' }],
    ['8 2/4 6 1/3 7 5', { cause: 'ragged', row: 1, expected: 3 }],
    ['8 2 0/4 6 1 3/7 5', { cause: 'ragged', row: 2, length: 4 }],
    ['[[8,2,0],[4,6],[1,3,7,5]]', { cause: 'ragged', row: 2, length: 2 }],
    ['1 2 3/4 0 5', { cause: 'not-square', rows: 2, columns: 3 }],
    ['1 2 3 4 0 5', { cause: 'tile-count', count: 6 }],
    ['1 2/0 3', { cause: 'size', size: 2 }],
    [[...Array(81).keys()].join(' '), { cause: 'size', size: 9 }],
    ['8 2 0/4 6 1/3 7 7', { cause: 'repeated', row: 3, missing: 5 }],
    ['8 2 0/4 6 1/3 7 _', { cause: 'repeated', tile: 0, missing: 5 }],
    ['8 2 0/4 6 1/3 7 9', { cause: 'out-of-range', tile: 9, missing: 5 }],
    ['8 2 0 4 1 3 7 5', { cause: 'missing', missing: 6 }],
    ['8 2 4 6 1 3 7 5', { cause: 'missing', missing: 0 }],
    ['1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0', { cause: 'unsolvable' }],
    ['1 2 3/4 5 6/7 8 0', { cause: 'solved' }],
  ])('is refused in %j', (text, error) => {
    expect(parsePuzzle(text)).toMatchObject({ ok: false, error });
  });
});

describe('moves', () => {
  it.each([
    `${BOARD}\nR2U`,
    `${BOARD} r2 u`,
    `My game\r\nBoard: ${BOARD}\r\nMoves: R2\r\nU`,
    `Solution: RRU\n${BOARD}`,
  ])('are read with their board from %j', (text) => {
    expect(parsePuzzle(text).value).toEqual({ tiles: EXAMPLE, moves: ['R', 'R', 'U'] });
  });

  it('go with the current board when they come alone', () => {
    expect(parsePuzzle('Решение\nR2U', EXAMPLE).value).toEqual({ tiles: EXAMPLE, moves: ['R', 'R', 'U'] });
  });

  it.each([
    [`${BOARD}\nR2UQLD`, { cause: 'unknown-move', move: 3, found: 'Q' }],
    [`${BOARD}\nR2D`, { cause: 'impossible-move', move: 3, found: 'D' }],
    [`${BOARD}\n${EXAMPLE_SOLUTION}D`, { cause: 'past-goal', move: 24 }],
  ])('are refused in %j', (text, error) => {
    expect(parsePuzzle(text)).toEqual({ ok: false, error });
  });
});

it('reads back what it writes', () => {
  fc.assert(fc.property(anyPuzzle, (puzzle) => {
    expect(parsePuzzle(formatPuzzle(puzzle)).value).toEqual(puzzle);
  }), SEEDED);
});

it('gives a legal game or a named error for damaged text and for noise', () => {
  const noise = fc.string({ unit: fc.constantFrom(...'0123456789 /\n,;[]_x.:"UDLRя') });
  const damaged = fc.tuple(anyPuzzle, fc.nat(200), fc.nat(4), noise)
    .map(([puzzle, at, cut, extra]) => [...formatPuzzle(puzzle)].toSpliced(at, cut, extra).join(''));
  fc.assert(fc.property(fc.oneof(damaged, noise, fc.string({ unit: 'binary' })), (text) => {
    const { ok, value, error } = parsePuzzle(text, EXAMPLE);
    if (!ok) expect(error.cause).toMatch(/^[a-z-]+$/);
    else {
      expect(isPermutation(value.tiles) && isSolvable(value.tiles)).toBe(true);
      expect(applyMoves(value.tiles, value.moves)).toBeDefined();
    }
  }), { ...SEEDED, numRuns: 2000 });
});

// A quadratic step would need minutes for these, and so fail by the runner's time limit.
it.each([' ', '1 ', '1/', '9', '_', '[', 'a ', 'a"', 'R', '\n ', ':'])('gets through a flood of %j', (unit) => {
  expect(parsePuzzle(`${unit.repeat(200_000 / unit.length)}!`, EXAMPLE).ok).toBe(false);
}, 30_000);
