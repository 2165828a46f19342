// Positions for the school. Each is a random board, played by the method until a given number of
// moves is left. So it looks like the middle of a real game, and the school sets its length.

import type { Random } from '@igroteka/game-core/random';
import { GAP, type Tiles, shuffle } from '../../rules/board.ts';
import { follow } from '../path.ts';
import { type MethodGoal, type GoalKind, goalOf } from './goal.ts';
import { routeOf } from './route.ts';
import { type MethodStage, type StageOrder, stagesOf } from './stages.ts';
import { parOf, segmentsOf } from './teach.ts';

export interface MethodExercise {
  tiles: Tiles;
  par: number;
  /** What to do in a position; undefined once the exercise is done. */
  goalAt: (tiles: Tiles) => MethodGoal | undefined;
}

const SIZE = 4;
const LAYERS = stagesOf(SIZE);

/** Finishing these stages, from this position. */
export const exerciseOf = (tiles: Tiles, stages: readonly MethodStage[]): MethodExercise => (
  { tiles, par: parOf(tiles, stages), goalAt: (now) => goalOf(now, stages) }
);

/** The last `par` moves through these stages, on the first board where their goals `suit`. */
function findExercise(
  deal: () => Tiles,
  stages: readonly MethodStage[],
  par: number,
  suit: (goals: MethodGoal[]) => boolean,
): MethodExercise {
  for (;;) {
    const start = deal();
    const moves = segmentsOf(start, stages)
      .flatMap(({ goal, path }) => path.map((cell) => ({ goal, cell })));
    const goals = new Set(moves.slice(-par).map(({ goal }) => goal));
    if (moves.length >= par && suit([...goals])) {
      return exerciseOf(follow(start, moves.slice(0, -par).map(({ cell }) => cell)), stages);
    }
  }
}

/** The stage of `tile` on a 4x4, which takes just these goals and `par` moves. */
export function endOfStage(
  random: Random,
  tile: number,
  kinds: readonly GoalKind[],
  par: number,
): MethodExercise {
  const last = LAYERS.findIndex(({ tiles }) => tiles.includes(tile));
  return findExercise(() => shuffle(SIZE, random), LAYERS.slice(0, last + 1), par, (goals) => (
    goals.map(({ kind }) => kind).join() === kinds.join()
    && goals.every(({ stage }) => stage === LAYERS[last])
    // A pair that rolls in from the other side is luck, and not what the lesson says.
    && goals.at(-1)?.tiles[0] === LAYERS[last].tiles.at(-1)
  ));
}

/** The rest of a board from the start of the stage of `tile`, which takes `par` moves. */
export const endOfBoard = (
  random: Random,
  { size, order, tile }: { size: number; order: StageOrder; tile: number },
  par: number,
): MethodExercise => findExercise(
  () => shuffle(size, random),
  stagesOf(size, order),
  par,
  ([{ stage, kind }]) => stage.tiles.includes(tile) && ['carry', 'park', 'spin'].includes(kind),
);

/** An exercise that ends as soon as the tile of its first goal is in its frame. */
export function firstGoalOf({ tiles, goalAt }: MethodExercise): MethodExercise {
  const first = goalAt(tiles) as MethodGoal;
  return {
    tiles,
    par: routeOf(tiles, first).length,
    goalAt: (now) => (now[first.targets[0]] === first.tiles[0] ? undefined : goalAt(now)),
  };
}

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
