// When a learner has lost the way. A move away from the goal wastes two, itself and the one back;
// a few of those are how anyone learns, so only their sum counts.

import {
  GAP, type Tiles, applyMoves, pushFrom,
} from '../../rules/board.ts';
import type { Path } from '../path.ts';
import { type Goal, isSameGoal } from './goal.ts';
import { routeOf } from './route.ts';

const MOST_WASTED = 6;

export interface Pursuit {
  tiles: Tiles;
  goal: Goal;
  route: Path;
  /** Moves wasted since a goal was last reached. */
  wasted: number;
  /** `wandered` far from the way, or `disturbed` a tile that was to be left alone. */
  strayed: 'wandered' | 'disturbed' | undefined;
  /** How many goals were reached so far. */
  reached: number;
}

function isReached(goal: Goal, tiles: Tiles): boolean {
  if (goal.kind === 'round') return false;
  return goal.tiles.every((tile, place) => tiles[goal.targets[place]] === tile);
}

/** The pursuit of `goal` in this position, which follows that of `before`. */
export function pursue(tiles: Tiles, goal: Goal, before?: Pursuit): Pursuit {
  const fresh: Pursuit = {
    tiles, goal, route: routeOf(tiles, goal), wasted: 0, strayed: undefined, reached: 0,
  };
  if (!before) return fresh;
  const { wasted, strayed, reached } = before;
  const push = pushFrom(before.tiles, tiles.indexOf(GAP));
  // The next board of a series, or a game that went on in another tab.
  const isAnotherBoard = applyMoves(before.tiles, push)?.join() !== tiles.join();
  if (isAnotherBoard) return { ...fresh, reached: reached + 1 };
  if (isSameGoal(goal, before.goal)) {
    const sum = wasted + Math.max(0, push.length + fresh.route.length - before.route.length);
    return {
      ...fresh, reached, wasted: sum, strayed: strayed ?? (sum >= MOST_WASTED ? 'wandered' : undefined),
    };
  }
  if (before.goal.kept.some((tile) => tiles.indexOf(tile) !== before.tiles.indexOf(tile))) {
    return {
      ...fresh, reached, wasted, strayed: 'disturbed',
    };
  }
  // The method itself may drop a goal for a better one. Any other change leaves the count running.
  const isProgress = isReached(before.goal, tiles) || tiles[before.route[0]] === GAP;
  return isProgress ? { ...fresh, reached: reached + 1 } : {
    ...fresh, reached, wasted, strayed,
  };
}
