// Tracks a learner's progress towards the method's goal, and tells when they have lost the way. A
// wrong move wastes two moves: itself and the one back. A few are normal, so only their sum counts.

import {
  GAP, type Tiles, applyMoves, pushFrom,
} from '../../rules/board.ts';
import type { Path } from '../path.ts';
import { type MethodGoal, isSameGoal } from './goal.ts';
import { routeOf } from './route.ts';

const MOST_WASTED = 6;

export interface GoalProgress {
  tiles: Tiles;
  goal: MethodGoal;
  route: Path;
  /** Moves wasted since a goal was last reached. */
  wasted: number;
  /** `wandered` far from the way, or `disturbed` a tile that was to be left alone. */
  strayed: 'wandered' | 'disturbed' | undefined;
  /** How many goals were reached so far. */
  reached: number;
}

function isReached(goal: MethodGoal, tiles: Tiles): boolean {
  if (goal.kind === 'round') return false;
  return goal.tiles.every((tile, place) => tiles[goal.targets[place]] === tile);
}

/** The progress towards `goal` in this position. `before` is that of the previous position. */
export function trackProgress(tiles: Tiles, goal: MethodGoal, before?: GoalProgress): GoalProgress {
  const fresh: GoalProgress = {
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
