// New games: a fresh shuffle, the same shuffle again, or another number of boards.
import { freshId } from '@igroteka/game-core/id';
import { createRandom } from '@igroteka/game-core/random';
import { sizeOf, SIZES } from '../rules/board.ts';
import type { Deal } from '../rules/game.ts';
import { shuffleSeries, type SeriesKind } from '../rules/series.ts';
import type { SlidingPuzzle } from './puzzle.ts';
import type { SlidingSettings } from './settings.ts';

const DEFAULT_SIZE = 4;

export function freshDeal({ course }: SlidingSettings, size: number): Deal {
  const [tiles, ...later] = shuffleSeries(course, size, createRandom(freshId()));
  return later.length > 0 ? { tiles, later, ranked: true } : { tiles, ranked: true };
}

export const nextDeal = (settings: SlidingSettings, like?: Deal): Deal => (
  freshDeal(settings, like ? sizeOf(like.tiles) : DEFAULT_SIZE)
);

/** The player knows this shuffle now, so the second try sets no record. A daily board stays one. */
export function restart({ currentGame }: Pick<SlidingPuzzle, 'currentGame'>): void {
  currentGame.start({ ...currentGame.deal.peek(), ranked: false });
}

/** Makes this the kind of series for new games, and starts one. */
export function chooseSeries(
  { settings, currentGame, stage }: SlidingPuzzle,
  course: SeriesKind,
): void {
  settings.set({ course });
  const size = sizeOf(stage.templateDeal().tiles);
  // A relay from the smallest size would be a single board.
  currentGame.start(freshDeal(settings.value, course === 'relay' ? Math.max(size, SIZES[1]) : size));
}
