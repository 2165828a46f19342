// Positions for the school. Each is a random board, played by the method up to the point that a
// lesson is about, so it looks like the middle of a real game.

import type { Random } from '@igroteka/game-core/random';
import {
  GAP, type Tiles, shuffle, solvedTiles,
} from '../../rules/board.ts';
import { cellDistance, follow } from '../path.ts';
import { type MethodGoal, type GoalKind, goalOf } from './goal.ts';
import { routeOf } from './route.ts';
import { type MethodStage, stagesOf } from './stages.ts';
import { type GoalSegment, parOf, segmentsOf } from './teach.ts';

export interface MethodExercise {
  tiles: Tiles;
  par: number;
  /** What to do in a position; undefined once the exercise is done. */
  goalAt: (tiles: Tiles) => MethodGoal | undefined;
}

const SIZE = 4;
const LAYERS = stagesOf(SIZE);
const ROWS = stagesOf(SIZE, 'rows');

/** Finishing these stages, from this position. */
export const exerciseOf = (tiles: Tiles, stages: readonly MethodStage[]): MethodExercise => (
  { tiles, par: parOf(tiles, stages), goalAt: (now) => goalOf(now, stages) }
);

/** The method's way through the stage of `tile`, on the first random board that `suits`. */
function findSegments(random: Random, tile: number, suits: (segments: GoalSegment[]) => boolean) {
  const stages = LAYERS.slice(0, LAYERS.findIndex(({ tiles }) => tiles.includes(tile)) + 1);
  for (;;) {
    const segments = segmentsOf(shuffle(SIZE, random), stages)
      .filter(({ goal }) => goal.stage === stages.at(-1));
    if (segments.length > 0 && suits(segments)) return { stages, segments };
  }
}

const kindsAre = (...kinds: GoalKind[]) => (segments: GoalSegment[]): boolean => (
  segments.map(({ goal }) => goal.kind).join() === kinds.join()
);

/** The gap stands right behind tile 1, and must get in front of it: `step` cells from it. */
export function roundTheTile(random: Random, step: -1 | -4): MethodExercise {
  const cell = [5, 6, 9, 10][random.below(4)];
  let tiles: Tiles;
  do tiles = shuffle(SIZE, random); while (tiles[cell] !== 1 || tiles[cell - step] !== GAP);
  const goalAt = (now: Tiles): MethodGoal | undefined => {
    if (now[cell] === 1 && now[cell + step] === GAP) return undefined;
    const stage = LAYERS[0];
    // A tile that was pushed by mistake is first put back.
    return now[cell] === 1
      ? {
        kind: 'round', stage, tiles: [1], targets: [cell + step], kept: [1],
      }
      : {
        kind: 'carry', stage, tiles: [1], targets: [cell], kept: [],
      };
  };
  return { tiles, goalAt, par: routeOf(tiles, goalAt(tiles) as MethodGoal).length };
}

/** A single tile that starts `distance` steps from home. */
export function carryTile(random: Random, tile: number, distance: number): MethodExercise {
  const { stages, segments } = findSegments(random, tile, ([{ from }]) => (
    cellDistance(SIZE, from.indexOf(tile), tile - 1) === distance
  ));
  return exerciseOf(segments[0].from, stages);
}

/** The end of the line that holds `tile`, with no trap on the way. */
export function endOfLine(random: Random, tile: number): MethodExercise {
  const { stages, segments } = findSegments(random, tile, kindsAre('park', 'bring', 'roll'));
  return exerciseOf(segments[0].from, stages);
}

/** The end of the line that holds `tile`, with its two tiles in each other's cells. */
export function trappedTile(random: Random, tile: number): MethodExercise {
  const isSwapped = ({ from, goal: { stage } }: GoalSegment): boolean => (
    stage.tiles.every((one, place) => from[stage.tiles[1 - place] - 1] === one)
  );
  const { stages, segments } = findSegments(random, tile, (found) => found.some(isSwapped));
  return exerciseOf(segments.filter(isSwapped)[0].from, stages);
}

/** A board whose top two rows are done, and neither pair below them. */
export function lastTwoRows(random: Random): MethodExercise {
  const upper = ROWS.filter(({ tiles }) => tiles[0] <= 2 * SIZE);
  for (;;) {
    const start = shuffle(SIZE, random);
    const tiles = follow(start, segmentsOf(start, upper).flatMap(({ path }) => path));
    const stagesMet = new Set(segmentsOf(tiles, ROWS).map(({ goal }) => goal.stage));
    if (stagesMet.size === ROWS.length - upper.length) return exerciseOf(tiles, ROWS);
  }
}

export const wholeBoard = (random: Random): MethodExercise => (
  exerciseOf(shuffle(SIZE, random), LAYERS)
);

/** The goal, but for its last two tiles, which have changed places. */
export function swappedBoard(size: number): Tiles {
  const tiles = solvedTiles(size);
  return [...tiles.slice(0, -3), size * size - 1, size * size - 2, GAP];
}
