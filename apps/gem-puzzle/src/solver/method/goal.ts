// What to do next, read from the position alone, so that the answer holds after any move.
//
// The last two tiles of a line go in together. For a row that ends in 3 and 4:
//
//   park     bring    roll        trapped   free      return
//   . 4 .    . 4 .    . 3 4       . 4 3     . . .     . 4 .
//   . . .    . 3 .    . . .       . . .     . . .     . . .
//   . . .    . . .    . . .       . . .     . . 3     . . 3
//
// A column is the same picture, mirrored in the diagonal.

import { GAP, type Tiles, sizeOf } from '../../rules/board.ts';
import { type MethodStage, settledTiles, stagesDone } from './stages.ts';

export type GoalKind = 'round' | 'carry' | 'park' | 'free' | 'return' | 'bring' | 'roll' | 'spin';

export interface MethodGoal {
  kind: GoalKind;
  stage: MethodStage;
  /** The tiles to move, and the cell that each must reach. In a roll the leading tile is first. */
  tiles: number[];
  targets: number[];
  /** The tiles to leave alone. */
  kept: number[];
}

type Step = Pick<MethodGoal, 'kind' | 'tiles' | 'targets'> & { held?: number };

function pairStep(tiles: Tiles, stage: MethodStage): Step {
  const [first, last] = stage.tiles;
  const inward = stage.kind === 'row-end' ? sizeOf(tiles) : 1;
  const [near, corner] = [first - 1, last - 1];
  const [byNear, byCorner] = [near + inward, corner + inward];
  const waitingCell = byCorner + inward;
  const stands = (...places: [tile: number, cell: number][]): boolean => (
    places.every(([tile, cell]) => tiles[cell] === tile)
  );

  const isParked = stands([last, near]);
  if (stands([first, byNear]) && (isParked || stands([last, corner], [GAP, near]))) {
    return { kind: 'roll', tiles: [last, first], targets: [corner, near] };
  }
  // By luck the two may queue up from the other side, and it would be odd to part them.
  const isFirstAhead = stands([first, corner]) || stands([first, near], [GAP, corner]);
  if (isFirstAhead && stands([last, byCorner])) {
    return { kind: 'roll', tiles: [first, last], targets: [near, corner] };
  }
  // The way out of the trap passes through all three of these, so the goal stays the same on it.
  const isTrapped = (isParked && stands([first, corner]))
    || (isParked && stands([first, byCorner], [GAP, corner]))
    || stands([first, byCorner], [last, corner]);
  if (isTrapped) return { kind: 'free', tiles: [first], targets: [waitingCell] };
  if (isParked) {
    return {
      kind: 'bring', tiles: [first], targets: [byNear], held: last,
    };
  }
  const block = [near, corner, byNear, byCorner].map((cell) => tiles[cell]);
  if (stands([first, waitingCell]) && block.includes(last) && block.includes(GAP)) {
    return {
      kind: 'return', tiles: [last], targets: [near], held: first,
    };
  }
  return { kind: 'park', tiles: [last], targets: [near] };
}

function stepOf(tiles: Tiles, stage: MethodStage): Step {
  if (stage.kind === 'row-end' || stage.kind === 'column-end') return pairStep(tiles, stage);
  return {
    kind: stage.kind === 'tile' ? 'carry' : 'spin',
    tiles: stage.tiles,
    targets: stage.tiles.map((tile) => tile - 1),
  };
}

/** Undefined once all these stages are done. */
export function goalOf(tiles: Tiles, stages: readonly MethodStage[]): MethodGoal | undefined {
  const done = stagesDone(tiles, stages);
  const stage = stages.at(done);
  if (!stage) return undefined;
  const { held, ...step } = stepOf(tiles, stage);
  const settled = settledTiles(tiles, stages.slice(0, done));
  return { ...step, stage, kept: held ? [...settled, held] : settled };
}

export const isSameGoal = (one: MethodGoal | undefined, other: MethodGoal | undefined): boolean => (
  one?.kind === other?.kind && one?.tiles[0] === other?.tiles[0]
);
