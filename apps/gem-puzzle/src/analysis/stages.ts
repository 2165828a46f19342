// A game cut into the method's stages. A stage runs from the move that finished all before it to
// the first move that finishes it too, so mending what was broken on the way counts against it.
import { sizeOf, type Tiles } from '../rules/board.ts';
import type { Log } from '../rules/game.ts';
import { type Stage, stagesDone, stagesOf } from '../solver/method/stages.ts';
import { parOf } from '../solver/method/teach.ts';
import { type Position, positionsOf } from './positions.ts';

export interface PlayedStage {
  stage: Stage;
  /** It and all before it: what a drill of it must leave done. */
  upTo: readonly Stage[];
  /** The position that it began from, and the moves made before that. */
  tiles: Tiles;
  from: number;
  moves: number;
  ms: number;
  /** The method's moves from the same position. */
  par: number;
}

export interface CostliestStages {
  /** Undefined where no stage took more than its par. */
  byMoves: PlayedStage | undefined;
  byTime: PlayedStage | undefined;
}

function cut(log: Log, stages: readonly Stage[]): PlayedStage[] {
  const played: PlayedStage[] = [];
  let begun: Position | undefined;
  let latest: Position | undefined;
  let done = 0;
  function close(start: Position, end: Position): void {
    const upTo = stages.slice(0, done + 1);
    played.push({
      stage: stages[done],
      upTo,
      tiles: start.tiles,
      from: start.move,
      moves: end.move - start.move,
      ms: end.ms - start.ms,
      par: parOf(start.tiles, upTo),
    });
  }
  for (latest of positionsOf(log)) {
    const now = stagesDone(latest.tiles, stages);
    if (!begun || now > done) {
      if (begun) close(begun, latest);
      begun = latest;
      done = now;
    }
  }
  // A game that was given up ends in the stage where the player was stuck.
  if (begun && latest && latest.move > begun.move) close(begun, latest);
  return played;
}

/** By layers or by rows, whichever the player went by: in the other order, stages run together. */
export function playedStages(log: Log): PlayedStage[] {
  const size = sizeOf(log.deal.tiles);
  const [byLayers, byRows] = [cut(log, stagesOf(size, 'layers')), cut(log, stagesOf(size, 'rows'))];
  return byRows.length > byLayers.length ? byRows : byLayers;
}

export function costliest(stages: readonly PlayedStage[]): CostliestStages {
  const most = (cost: (stage: PlayedStage) => number): PlayedStage | undefined => (
    stages.filter((stage) => cost(stage) > 0).sort((a, b) => cost(b) - cost(a)).at(0)
  );
  return { byMoves: most(({ moves, par }) => moves - par), byTime: most(({ ms }) => ms) };
}
