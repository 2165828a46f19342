// What a finger or a mouse meant between going down and coming up. Lengths are in cells.
import type { Direction } from '../../rules/board.ts';
import type { Offset } from './tile.ts';

export interface Stroke {
  travel: Offset;
  /** The farthest that the pointer ever was from where it began. */
  reach: number;
  ms: number;
  /** The way that the tile under the pointer can go, if it can. */
  way: Direction | undefined;
}

export const VECTORS: Record<Direction, Offset> = {
  U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0],
};

/** A hand in a hurry moves while it clicks, so a quick stroke has more room to be a tap. */
const QUICK_MS = 250;
const QUICK_TAP_REACH = 0.3;
const SLOW_TAP_REACH = 0.12;
/** A tile let go short of this slides back. */
const COMMIT = 0.3;

export const progress = ([across, down]: Offset, way: Direction): number => (
  across * VECTORS[way][0] + down * VECTORS[way][1]
);

/** A `push` moves the touched tile; a direction is a swipe, which moves the gap's neighbour. */
export function readStroke({
  travel, reach, ms, way,
}: Stroke): 'push' | Direction | undefined {
  if (reach < (ms < QUICK_MS ? QUICK_TAP_REACH : SLOW_TAP_REACH)) return 'push';
  if (way && progress(travel, way) >= COMMIT) return 'push';
  const [across, down] = travel;
  if (Math.hypot(across, down) < COMMIT) return undefined;
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? 'R' : 'L';
  return down > 0 ? 'D' : 'U';
}
