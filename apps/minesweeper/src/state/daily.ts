import { dailySeed } from '@igroteka/game-core/daily';
import { createRandom } from '@igroteka/game-core/random';
import { type Deal, packLayout } from '../rules/deal.ts';
import { LEVELS } from '../rules/level.ts';
import type { Solver } from './solver.ts';

/** The start keeps this far from the edges. */
const MARGIN = 3;

export async function dailyDeal(date: string, generate: Solver['generate']): Promise<Deal | undefined> {
  const level = LEVELS.medium;
  const seed = dailySeed('minesweeper', date);
  const random = createRandom(seed);
  const inside = (side: number): number => MARGIN + random.below(side - 2 * MARGIN);
  const start = inside(level.height) * level.width + inside(level.width);
  const layout = await generate({ ...level, start, seed });
  return layout && {
    ...level, mode: 'fair', layout: packLayout(layout), start, daily: date,
  };
}
