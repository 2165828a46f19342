// Positions for the school. Each is a random board, played by the method up to the point that a
// lesson is about, so it looks like the middle of a real game.

import type { Random } from '@igroteka/game-core/random';
import {
  GAP, type Tiles, shuffle, solvedTiles,
} from '../../rules/board.ts';
import { cellDistance, follow } from '../path.ts';
import { type Goal, type GoalKind, goalOf } from './goal.ts';
import { routeOf } from './route.ts';
import { type Stage, stagesOf } from './stages.ts';
import { type Passage, parOf, passagesOf } from './teach.ts';

export interface Exercise {
  tiles: Tiles;
  par: number;
  /** What to do in a position; undefined once the exercise is done. */
  goalAt: (tiles: Tiles) => Goal | undefined;
}

const SIZE = 4;
const LAYERS = stagesOf(SIZE);
const ROWS = stagesOf(SIZE, 'rows');

/** Finishing these stages, from this position. */
export const exerciseOf = (tiles: Tiles, stages: readonly Stage[]): Exercise => (
  { tiles, par: parOf(tiles, stages), goalAt: (now) => goalOf(now, stages) }
);

/** The method's way through the stage of `tile`, on the first random board that `suits`. */
function findPassages(random: Random, tile: number, suits: (passages: Passage[]) => boolean) {
  const stages = LAYERS.slice(0, LAYERS.findIndex(({ tiles }) => tiles.includes(tile)) + 1);
  for (;;) {
    const passages = passagesOf(shuffle(SIZE, random), stages)
      .filter(({ goal }) => goal.stage === stages.at(-1));
    if (passages.length > 0 && suits(passages)) return { stages, passages };
  }
}

const kindsAre = (...kinds: GoalKind[]) => (passages: Passage[]): boolean => (
  passages.map(({ goal }) => goal.kind).join() === kinds.join()
);

/** The gap stands right behind tile 1, and must get in front of it: `step` cells from it. */
export function roundTheTile(random: Random, step: -1 | -4): Exercise {
  const cell = [5, 6, 9, 10][random.below(4)];
  let tiles: Tiles;
  do tiles = shuffle(SIZE, random); while (tiles[cell] !== 1 || tiles[cell - step] !== GAP);
  const goalAt = (now: Tiles): Goal | undefined => {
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
  return { tiles, goalAt, par: routeOf(tiles, goalAt(tiles) as Goal).length };
}

/** A single tile that starts `distance` steps from home. */
export function carryTile(random: Random, tile: number, distance: number): Exercise {
  const { stages, passages } = findPassages(random, tile, ([{ from }]) => (
    cellDistance(SIZE, from.indexOf(tile), tile - 1) === distance
  ));
  return exerciseOf(passages[0].from, stages);
}

/** The end of the line that holds `tile`, with no trap on the way. */
export function endOfLine(random: Random, tile: number): Exercise {
  const { stages, passages } = findPassages(random, tile, kindsAre('park', 'bring', 'roll'));
  return exerciseOf(passages[0].from, stages);
}

/** The end of the line that holds `tile`, with its two tiles in each other's cells. */
export function trappedTile(random: Random, tile: number): Exercise {
  const isSwapped = ({ from, goal: { stage } }: Passage): boolean => (
    stage.tiles.every((one, place) => from[stage.tiles[1 - place] - 1] === one)
  );
  const { stages, passages } = findPassages(random, tile, (found) => found.some(isSwapped));
  return exerciseOf(passages.filter(isSwapped)[0].from, stages);
}

/** A board whose top two rows are done, and neither pair below them. */
export function lastTwoRows(random: Random): Exercise {
  const upper = ROWS.filter(({ tiles }) => tiles[0] <= 2 * SIZE);
  for (;;) {
    const start = shuffle(SIZE, random);
    const tiles = follow(start, passagesOf(start, upper).flatMap(({ path }) => path));
    const stagesMet = new Set(passagesOf(tiles, ROWS).map(({ goal }) => goal.stage));
    if (stagesMet.size === ROWS.length - upper.length) return exerciseOf(tiles, ROWS);
  }
}

export const wholeBoard = (random: Random): Exercise => exerciseOf(shuffle(SIZE, random), LAYERS);

/** The goal, but for its last two tiles, which have changed places. */
export function swappedBoard(size: number): Tiles {
  const tiles = solvedTiles(size);
  return [...tiles.slice(0, -3), size * size - 1, size * size - 2, GAP];
}
