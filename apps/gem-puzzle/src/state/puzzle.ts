import type { Settings } from '@igroteka/game-core/storage/store';
import type { CurrentGame } from '@igroteka/puzzle-kit/model/current-game';
import type { Solver } from '@igroteka/puzzle-kit/model/solver';
import type { Stage } from '@igroteka/puzzle-kit/model/stage';
import type { SlidingTypes } from '../rules/game.ts';
import type { jobs } from '../solver/jobs.ts';
import type { SlidingSettings } from './settings.ts';

/** The headless part of the middle layer, which is all that a controller gets. */
export interface SlidingPuzzle {
  session: CurrentGame<SlidingTypes>;
  stage: Omit<Stage<SlidingTypes, unknown>, 'enter'>;
  settings: Settings<SlidingSettings>;
  solver: Solver<typeof jobs>;
}
