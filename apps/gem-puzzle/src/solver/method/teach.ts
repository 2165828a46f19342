// Plays the human method from a position, goal by goal, to list its moves or to count them.
import { type Tiles, isSolved, sizeOf } from '../../rules/board.ts';
import { type Path, follow, lettersOf } from '../path.ts';
import { type MethodGoal, goalOf, isSameGoal } from './goal.ts';
import { routeOf } from './route.ts';
import { type MethodStage, type StageKind, stagesOf } from './stages.ts';

/** One goal of the method: the position that it starts from, and the gap's path while it holds. */
export interface GoalSegment {
  goal: MethodGoal;
  from: Tiles;
  path: Path;
}

/** The method's way through these stages. A goal lasts until the position gives another. */
export function segmentsOf(start: Tiles, stages: readonly MethodStage[]): GoalSegment[] {
  const segments: GoalSegment[] = [];
  let tiles = start;
  let goal = goalOf(tiles, stages);
  while (goal) {
    const segment: GoalSegment = { goal, from: tiles, path: [] };
    segments.push(segment);
    for (const cell of routeOf(tiles, goal)) {
      segment.path.push(cell);
      tiles = follow(tiles, [cell]);
      goal = goalOf(tiles, stages);
      // A line that falls into place by luck is kept from then on, which may bar the route.
      if (!isSameGoal(goal, segment.goal) || goal?.kept.length !== segment.goal.kept.length) break;
    }
  }
  return segments;
}

/** Par: the moves that the method takes to finish these stages. */
export const parOf = (tiles: Tiles, stages: readonly MethodStage[]): number => (
  segmentsOf(tiles, stages).reduce((sum, { path }) => sum + path.length, 0)
);

export interface TaughtStage {
  kind: StageKind;
  /** One letter per move; none where the tiles were home before their turn. */
  moves: string;
  /** These are home after the stage, and never move again. */
  placed: number[];
}

export function taughtStages(tiles: Tiles): TaughtStage[] {
  if (isSolved(tiles)) return [];
  const stages = stagesOf(sizeOf(tiles));
  const segments = segmentsOf(tiles, stages);
  return stages.map((stage) => ({
    kind: stage.kind,
    moves: segments.filter(({ goal }) => goal.stage === stage)
      .map(({ from, path }) => lettersOf(from, path)).join(''),
    placed: stage.tiles,
  }));
}
