import { finish } from '@igroteka/game-core/search';
import { searchTrickyBoard, type TrickyBoard } from '../solver/knots/climb.ts';
import type { BoardRequest } from '../solver/types.ts';

/** The page stands still meanwhile. Most boards take a few milliseconds. */
const BUDGET_MS = 3000;

/** The generator on the page's own thread. */
export const dealHere = (deal: BoardRequest): TrickyBoard | undefined => (
  finish(searchTrickyBoard(deal), { budgetMs: BUDGET_MS })
);
