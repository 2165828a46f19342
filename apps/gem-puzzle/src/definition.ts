import type { Definition } from '@igroteka/puzzle-kit/ui/definition';
import { signal } from '@preact/signals-core';
import { dealSchema, LOG_VERSION } from './formats/deal.ts';
import { reveals, rules } from './rules/game.ts';
import { nextDeal } from './state/deals.ts';
import { createPhoto } from './state/photo.ts';
import { settings } from './state/settings.ts';
import type { GemPuzzle } from './view/app.ts';
import { createBoard } from './view/board/board.ts';
import { createGallery } from './view/photo/gallery.ts';
import { followMoves } from './view/screen/move-count.ts';
import { createScreen } from './view/screen/screen.ts';

export const definition: Definition<GemPuzzle> = {
  id: 'gem-puzzle',
  rules: {
    ...rules, dealSchema, reveals, version: LOG_VERSION,
  },
  settings,
  nextDeal,
  spawnWorker: () => new Worker(new URL('./solver/worker.ts', import.meta.url), { type: 'module' }),
  createOwn: (puzzle) => ({
    board: createBoard(),
    gallery: createGallery(puzzle.settings, createPhoto(puzzle.page.store)),
    moves: followMoves(puzzle.stage),
    coach: signal(),
    teaching: signal(),
    speed: signal(),
  }),
  createScreen,
  minimal: () => import('./view/screen/minimal.ts'),
  history: () => import('./view/dialogs/history.ts'),
  exchange: () => import('./view/dialogs/exchange.ts'),
  review: () => import('./view/review/review.ts'),
  school: () => import('./view/school/index.ts'),
  daily: () => import('./rules/daily.ts'),
};
