import { createRandom } from '@igroteka/game-core/random';
import { expect, it } from 'vitest';
import { isSolvable, solvedTiles } from '../rules/board.ts';
import { wander } from '../solver/testing/referee.ts';
import { inversionsOf, swappedBoard } from './inversions.ts';

it('names the pairs out of order', () => {
  expect(inversionsOf([1, 2, 3, 4, 5, 0, 8, 7, 6]))
    .toEqual({ pairs: [[8, 7], [8, 6], [7, 6]], rowsBelowGap: undefined, total: 3 });
});

it.each([3, 4])('stays odd after a swap, and even without one, on size %i', (size) => {
  const parities = (tiles) => new Set(
    wander(tiles, 300, createRandom(size)).boards.map((board) => inversionsOf(board).total % 2),
  );
  expect([...parities(swappedBoard(size)), ...parities(solvedTiles(size))]).toEqual([1, 0]);
});

it('swaps two tiles into a board that cannot be solved', () => {
  expect(swappedBoard(3)).toEqual([1, 2, 3, 4, 5, 6, 8, 7, 0]);
  expect(isSolvable(swappedBoard(4))).toBe(false);
});
