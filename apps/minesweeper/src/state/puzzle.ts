import type { Runner } from '@igroteka/game-core/search/runner';
import type { Settings } from '@igroteka/game-core/storage/store';
import type { CurrentGame } from '@igroteka/puzzle-kit/model/current-game';
import type { Stage } from '@igroteka/puzzle-kit/model/stage';
import type { MineTypes } from '../rules/game.ts';
import type { jobs } from '../solver/jobs.ts';
import type { MineSettings } from './settings.ts';

/** The headless part of what puzzle-kit gives, which is all that a controller gets. */
export interface MinePuzzle {
  currentGame: CurrentGame<MineTypes>;
  stage: Omit<Stage<MineTypes, unknown>, 'enter'>;
  settings: Settings<MineSettings>;
  solver: Runner<typeof jobs>;
}
