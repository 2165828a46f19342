import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  applyMoves, isSolved, OPPOSITE, solvedTiles,
} from './board.ts';
import {
  lineOf, logOf, createPlan, movesLeft,
} from './line.ts';
import {
  anyPuzzle, EXAMPLE, SEEDED, anyDirections,
} from './testing/boards.ts';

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

it('leads to the goal without meeting a position twice, even if its moves do', () => {
  fc.assert(fc.property(anyDirections, (wishes) => {
    let tiles = solvedTiles(3);
    const walk = wishes.filter((direction) => {
      const next = applyMoves(tiles, [direction]);
      tiles = next ?? tiles;
      return next;
    });
    const plan = createPlan(tiles, walk.toReversed().map((move) => OPPOSITE[move]), false);
    const seen = new Set();
    while (!isSolved(tiles)) {
      expect(seen.has(tiles.join())).toBe(false);
      seen.add(tiles.join());
      tiles = applyMoves(tiles, movesLeft(plan, tiles).slice(0, 1));
    }
  }), SEEDED);
});

it('has no answer for a position off the way', () => {
  expect(movesLeft(createPlan(EXAMPLE, ['R', 'R'], false), applyMoves(EXAMPLE, ['U']))).toBeUndefined();
});
