import { freshId } from '@igroteka/game-core/id';
import { createRandom } from '@igroteka/game-core/random';
import { shuffle, sizeOf } from '../rules/board.ts';
import type { Deal } from '../rules/game.ts';
import type { SlidingPuzzle } from './puzzle.ts';

const DEFAULT_SIZE = 4;

export const freshDeal = (size: number): Deal => (
  { tiles: shuffle(size, createRandom(freshId())), ranked: true }
);

export const nextDeal = (_settings: unknown, like?: Deal): Deal => (
  freshDeal(like ? sizeOf(like.tiles) : DEFAULT_SIZE)
);

/** The player knows this shuffle now, so the second try sets no record. A daily board stays one. */
export function restart({ session, stage }: SlidingPuzzle): void {
  const { deal, started } = stage.session.peek().state.peek();
  const mode = stage.mode.peek();
  if (mode.restart) mode.restart();
  else if (started) session.start({ ...deal, ranked: false });
}
