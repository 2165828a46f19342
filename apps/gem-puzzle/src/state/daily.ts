import { dailySeed } from '@igroteka/puzzle-kit/model/daily';
import { createRandom } from '@igroteka/game-core/random';
import { shuffle } from '../rules/board.ts';
import type { Deal } from '../rules/game.ts';

const SIZE = 4;

export const dailyDeal = (date: string, ranked: boolean): Deal => (
  { tiles: shuffle(SIZE, createRandom(dailySeed('gem-puzzle', date))), ranked, daily: date }
);
