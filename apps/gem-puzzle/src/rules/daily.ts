// The board of a date. Players compare results across versions of the game, so nothing here may
// ever change.
import { weekdayOf } from '@igroteka/game-core/calendar';
import { createRandom } from '@igroteka/game-core/random';
import { dailySeed } from '@igroteka/puzzle-kit/model/log';
import {
  applyMoves, GAP, OPPOSITE, solvedTiles, type Direction, type Tiles,
} from './board.ts';
import type { Deal } from './game.ts';

/** From Monday: the size, and the distance. Sunday's board is shown as a picture. */
const WEEK = [[3, 14], [4, 16], [4, 24], [4, 32], [4, 40], [5, 64], [5, 76]];

const DIRECTIONS = ['U', 'D', 'L', 'R'] as const;

/** The rows and columns between each tile and its place, added up. A move changes it by one. */
const distanceOf = (tiles: Tiles, size: number): number => tiles.reduce((sum, tile, cell) => (
  tile === GAP ? sum : sum + Math.abs((cell % size) - ((tile - 1) % size))
    + Math.abs(Math.floor(cell / size) - Math.floor((tile - 1) / size))
), 0);

/** Makes random moves from the solved board, never straight back, until it is far enough. */
export function dailyDeal(date: string): Deal {
  const [size, distance] = WEEK[weekdayOf(date)];
  const random = createRandom(dailySeed('gem-puzzle', date));
  let tiles = solvedTiles(size);
  let back: Direction | undefined;
  while (distanceOf(tiles, size) < distance) {
    const direction = DIRECTIONS[random.below(DIRECTIONS.length)];
    const moved = direction === back ? undefined : applyMoves(tiles, [direction]);
    if (moved) [tiles, back] = [moved, OPPOSITE[direction]];
  }
  return { tiles, ranked: true, daily: date };
}
