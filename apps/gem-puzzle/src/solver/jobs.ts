// What the worker serves. A job checks its input and builds its tables before its budget starts.

import type { Search } from '@igroteka/game-core/search';
import { type Tiles, sizeOf } from '../rules/board.ts';
import { checkedBoard, checkedGame } from './check.ts';
import { BudgetClock } from './clock.ts';
import { type Distance, distancesAlong } from './distances.ts';
import type { Evaluation } from './evaluation.ts';
import { lettersOf } from './path.ts';
import { shortestPath } from './solve.ts';
import { tablesFor } from './tables.ts';

export type { Distance };

export interface Solution {
  /** One letter per move. */
  moves: string;
  /** True only when it is proved that no solution is shorter. */
  optimal: boolean;
}

function* solution(tiles: Tiles, evaluation: Evaluation): Search<Solution> {
  const { path, optimal } = yield* shortestPath(tiles, evaluation, new BudgetClock(), 1);
  return { moves: lettersOf(tiles, path), optimal };
}

export const jobs = {
  async solve(input: { tiles: Tiles }): Promise<Search<Solution>> {
    const tiles = checkedBoard(input.tiles);
    return solution(tiles, await tablesFor(sizeOf(tiles)));
  },
  async distances(input: { tiles: Tiles; moves: string }): Promise<Search<Distance[]>> {
    const tiles = checkedBoard(input.tiles);
    return distancesAlong(checkedGame(tiles, input.moves), await tablesFor(sizeOf(tiles)));
  },
};
