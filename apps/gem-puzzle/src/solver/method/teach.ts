import { type Tiles, isSolved, sizeOf } from '../../rules/board.ts';
import { type Path, follow, spell } from '../path.ts';
import { type Goal, goalOf, isSameGoal } from './goal.ts';
import { routeOf } from './route.ts';
import { type Stage, type StageKind, stagesOf } from './stages.ts';

/** One goal of the method: the position that it starts from, and the gap's path while it holds. */
export interface Passage {
  goal: Goal;
  from: Tiles;
  path: Path;
}

/** The method's way through these stages. A goal lasts until the position gives another. */
export function passagesOf(start: Tiles, stages: readonly Stage[]): Passage[] {
  const passages: Passage[] = [];
  let tiles = start;
  let goal = goalOf(tiles, stages);
  while (goal) {
    const passage: Passage = { goal, from: tiles, path: [] };
    passages.push(passage);
    for (const cell of routeOf(tiles, goal)) {
      passage.path.push(cell);
      tiles = follow(tiles, [cell]);
      goal = goalOf(tiles, stages);
      // A line that falls into place by luck is kept from then on, which may bar the route.
      if (!isSameGoal(goal, passage.goal) || goal?.kept.length !== passage.goal.kept.length) break;
    }
  }
  return passages;
}

/** Par: the moves that the method takes to finish these stages. */
export const parOf = (tiles: Tiles, stages: readonly Stage[]): number => (
  passagesOf(tiles, stages).reduce((sum, { path }) => sum + path.length, 0)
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
  const passages = passagesOf(tiles, stages);
  return stages.map((stage) => ({
    kind: stage.kind,
    moves: passages.filter(({ goal }) => goal.stage === stage)
      .map(({ from, path }) => spell(from, path)).join(''),
    placed: stage.tiles,
  }));
}
