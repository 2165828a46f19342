import { finish } from '@igroteka/game-core/search';
import { searchTrickyBoard, type TrickyBoard } from '../solver/knots/tricky.ts';
import type { BoardRequest } from '../solver/types.ts';

/** The page is blocked meanwhile. Most boards take a few milliseconds. */
const BUDGET_MS = 3000;

/** Runs the generator on the page's own thread, for where a worker cannot start. */
export const dealOnPage = (deal: BoardRequest): TrickyBoard | undefined => (
  finish(searchTrickyBoard(deal), { budgetMs: BUDGET_MS })
);
