import { freshId } from '@igroteka/game-core/id';
import { createRandom } from '@igroteka/game-core/random';
import { sizeOf } from '../rules/board.ts';
import type { Deal } from '../rules/game.ts';
import { shuffleCourse } from '../rules/series.ts';
import type { SlidingPuzzle } from './puzzle.ts';
import type { SlidingSettings } from './settings.ts';

const DEFAULT_SIZE = 4;

export function freshDeal({ course }: SlidingSettings, size: number): Deal {
  const [tiles, ...later] = shuffleCourse(course, size, createRandom(freshId()));
  return later.length > 0 ? { tiles, later, ranked: true } : { tiles, ranked: true };
}

export const nextDeal = (settings: SlidingSettings, like?: Deal): Deal => (
  freshDeal(settings, like ? sizeOf(like.tiles) : DEFAULT_SIZE)
);

/** The player knows this shuffle now, so the second try sets no record. A daily board stays one. */
export function restart({ session, stage }: SlidingPuzzle): void {
  const { deal, started } = stage.shownGame.peek().state.peek();
  const mode = stage.mode.peek();
  if (mode.restart) mode.restart();
  else if (started) session.start({ ...deal, ranked: false });
}
