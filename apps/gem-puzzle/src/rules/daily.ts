import { dailySeed } from '@igroteka/puzzle-kit/model/log';
import { createRandom } from '@igroteka/game-core/random';
import { shuffle } from './board.ts';
import type { Deal } from './game.ts';

const SIZE = 4;

export const dailyDeal = (date: string): Deal => (
  { tiles: shuffle(SIZE, createRandom(dailySeed('gem-puzzle', date))), ranked: true, daily: date }
);
