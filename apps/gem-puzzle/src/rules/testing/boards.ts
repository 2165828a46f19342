import { createRandom } from '@igroteka/game-core/random';
import fc from 'fast-check';
import {
  applyMoves, isSolved, shuffle, SIZES,
} from '../board.ts';

export const EXAMPLE = [8, 2, 0, 4, 6, 1, 3, 7, 5];
export const EXAMPLE_SOLUTION = 'R2U2LDLDRURDLULDRULURDLU';
export const SEEDED = { seed: 15, numRuns: 300 };

export const anyBoard = fc.tuple(fc.constantFrom(...SIZES), fc.integer())
  .map(([size, seed]) => shuffle(size, createRandom(seed)));

export const anyDirections = fc.array(fc.constantFrom('U', 'D', 'L', 'R'), { maxLength: 80, size: 'max' });

/** A board with legal moves that stop short of the goal. */
export const anyPuzzle = fc.tuple(anyBoard, anyDirections).map(([tiles, wishes]) => {
  let board = tiles;
  const moves = wishes.filter((direction) => {
    const next = applyMoves(board, [direction]);
    if (!next || isSolved(next)) return false;
    board = next;
    return true;
  });
  return { tiles, moves };
});
