import type { Definition } from '@igroteka/puzzle-kit/ui/mount';
import { dealSchema, LOG_VERSION } from './formats/deal.ts';
import { type MineTypes, reveals, rules } from './rules/game.ts';
import type { jobs } from './solver/jobs.ts';
import { createPlay } from './state/play.ts';
import { createDrillSlot } from './state/school/drill-slot.ts';
import { type MineSettings, nextDeal, settings } from './state/settings.ts';
import type { App } from './view/app.ts';
import { createBoard } from './view/board/board.ts';
import { createFeatures, createSkin } from './view/lazy-features.ts';
import { createScreen } from './view/screen/screen.ts';

function createApp(puzzle: Omit<App, 'play' | 'board' | 'drillSlot' | 'features' | 'skin'>): App {
  const { store } = puzzle.page;
  let app: App;
  const features = createFeatures(() => app);
  const play = createPlay(puzzle, store, async (request) => {
    await features.play.prefetch();
    return features.play.value?.dealOnPage(request);
  });
  const board = createBoard(puzzle, play, () => features.play.value?.layer);
  app = {
    ...puzzle,
    play,
    board,
    features,
    drillSlot: createDrillSlot(store),
    skin: createSkin(() => app),
  };
  return app;
}

export const definition: Definition<MineTypes, MineSettings, typeof jobs> = {
  id: 'minesweeper',
  rules: {
    ...rules, dealSchema, reveals, version: LOG_VERSION,
  },
  settings,
  nextDeal,
  spawnWorker: () => new Worker(new URL('./solver/worker.ts', import.meta.url), { type: 'module' }),
  async createScreen(puzzle) {
    const app = createApp(puzzle);
    const { classic, isClassic } = app.skin;
    // The first screen waits for its skin, so that the meadow never flashes.
    if (isClassic()) await classic.use();
    classic.needWhen(isClassic);
    return createScreen(app);
  },
};
