import type { Definition } from '@igroteka/puzzle-kit/ui/definition';
import { signal } from '@preact/signals-core';
import { dealSchema } from './formats/deal-schema.ts';
import { reveals, rules } from './rules/game.ts';
import { createPlay } from './state/play.ts';
import { createDrillBook } from './state/school/drill-book.ts';
import { nextDeal, settings } from './state/settings.ts';
import type { Minesweeper } from './view/app.ts';
import { createBoard } from './view/board/board.ts';
import { createScreen } from './view/screen/screen.ts';

export const definition: Definition<Minesweeper> = {
  id: 'minesweeper',
  rules: { ...rules, dealSchema, reveals },
  settings,
  nextDeal,
  spawnWorker: () => new Worker(new URL('./solver/worker.ts', import.meta.url), { type: 'module' }),
  createOwn(puzzle) {
    const play = createPlay(puzzle, puzzle.page.store);
    return {
      play,
      board: createBoard(puzzle, play),
      drillBook: createDrillBook(puzzle.page.store),
      coach: signal(),
      outcome: signal(),
      speed: signal(),
    };
  },
  createScreen,
  minimal: () => import('./view/screen/minimal.ts'),
  history: () => import('./view/dialogs/history.ts'),
  exchange: () => import('./view/dialogs/exchange.ts'),
  review: () => import('./view/review/review.ts'),
  school: () => import('./view/school/index.ts'),
  daily: () => import('./rules/daily.ts'),
};
