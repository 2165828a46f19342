import fc from 'fast-check';
import { expect, it } from 'vitest';
import { lineOf, logOf } from './line.ts';
import { anyPuzzle, EXAMPLE, SEEDED } from './testing/boards.ts';

it('leaves out the moves taken back, and splits a push', () => {
  const events = [['slide', 5], ['undo', 0], ['slide', 0], ['assist', 0], ['slide', 3], ['undo', 0], ['redo', 0]]
    .map(([kind, value], at) => ({ at, kind, value }));
  expect(lineOf({ deal: { tiles: EXAMPLE, ranked: true }, events }))
    .toEqual({ moves: ['R', 'R', 'U'], positions: [2, 2, 6, 7], times: [2, 2, 6] });
});

it('gets back the moves that a log was made from', () => {
  fc.assert(fc.property(anyPuzzle, ({ tiles, moves }) => {
    expect(lineOf(logOf(tiles, moves)).moves).toEqual(moves);
  }), SEEDED);
});
