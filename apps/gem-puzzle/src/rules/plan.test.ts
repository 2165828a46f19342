import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  applyMoves, isSolved, OPPOSITE, solvedTiles,
} from './board.ts';
import { createPlan, movesLeft } from './plan.ts';
import { anyDirections, EXAMPLE, SEEDED } from './testing/boards.ts';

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
