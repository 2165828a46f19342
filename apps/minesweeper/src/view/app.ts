import type { Page } from '@igroteka/ui-kit/page';
import type { Play } from '../state/play.ts';
import type { Solver } from '../state/solver.ts';
import type { Board } from './board.ts';

/** All that a part of the view, eager or lazy, is handed. */
export interface App extends Play {
  page: Page;
  solver: Solver;
  board: Board;
}
