import type { Definition } from '@igroteka/puzzle-kit/ui/mount';
import { dealSchema, LOG_VERSION } from './formats/deal.ts';
import { reveals, rules, type SlidingTypes } from './rules/game.ts';
import type { jobs } from './solver/jobs.ts';
import { nextDeal } from './state/deals.ts';
import { settings, type SlidingSettings } from './state/settings.ts';
import { createScreen } from './view/screen/screen.ts';

export const definition: Definition<SlidingTypes, SlidingSettings, typeof jobs> = {
  id: 'gem-puzzle',
  rules: {
    ...rules, dealSchema, reveals, version: LOG_VERSION,
  },
  settings,
  nextDeal,
  spawnWorker: () => new Worker(new URL('./solver/worker.ts', import.meta.url), { type: 'module' }),
  createScreen,
};
