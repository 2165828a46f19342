import { createRandom } from '@igroteka/game-core/random';
import { finish } from '@igroteka/game-core/search';
import { expect, it } from 'vitest';
import { solvedTiles } from '../rules/board.ts';
import { BudgetClock } from './clock.ts';
import { lowerBound, searchWithin } from './exact.ts';
import { lettersOf } from './path.ts';
import {
  distancesFromGoal, plainDistance, solves, tilesOf, wander,
} from './testing/referee.ts';

// A beam often finds the shortest way first, and would hide a search that misses it.
function expectDistance(tiles, distance) {
  const search = (limit) => finish(searchWithin(tiles, limit, new BudgetClock(), 1));
  const moves = lettersOf(tiles, search(distance));
  expect([moves.length, solves(tiles, moves)]).toEqual([distance, true]);
  expect(search(distance - 2)).toBe('none');
  expect(lowerBound(tiles)).toBeLessThanOrEqual(distance);
}

it.each([[3, 13], [4, 9], [5, 8]])('finds each board of size %i within %i moves at its distance', (size, deepest) => {
  for (const [key, distance] of distancesFromGoal(size, deepest)) {
    expectDistance(tilesOf(key), distance);
  }
});

it('agrees with a plain search further from the goal', () => {
  const random = createRandom('further');
  for (let count = 0; count < 30; count += 1) {
    const tiles = wander(solvedTiles(4), 110, random).boards.at(-1);
    expectDistance(tiles, plainDistance(tiles));
  }
});
