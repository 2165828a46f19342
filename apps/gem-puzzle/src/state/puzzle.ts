import type { Runner } from '@igroteka/game-core/search/runner';
import type { Settings } from '@igroteka/game-core/storage/store';
import type { CurrentGame } from '@igroteka/puzzle-kit/model/current-game';
import type { Stage } from '@igroteka/puzzle-kit/model/stage';
import type { SlidingTypes } from '../rules/game.ts';
import type { jobs } from '../solver/jobs.ts';
import type { SlidingSettings } from './settings.ts';

/** The puzzle without its page and views, which is all that a controller gets. */
export interface SlidingPuzzle {
  currentGame: CurrentGame<SlidingTypes>;
  stage: Omit<Stage<SlidingTypes, unknown>, 'enter'>;
  settings: Settings<SlidingSettings>;
  solver: Runner<typeof jobs>;
}
