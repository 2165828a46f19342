// A game split into the method's stages. A stage runs from the move that finished all before it to
// the first move that finishes it too, so mending what was broken on the way counts against it.
import { applyMoves, type Tiles, sizeOf } from '../rules/board.ts';
import type { Log } from '../rules/game.ts';
import { lineOf } from '../rules/line.ts';
import {
  type MethodStage, type StageOrder, stagesDone, stagesOf,
} from '../solver/method/stages.ts';
import { parOf } from '../solver/method/teach.ts';

export interface TimedPosition {
  tiles: Tiles;
  /** The moves made so far, and the clock at the last of them. */
  move: number;
  ms: number;
}

/** The start of a one-board game, and the position after each move that was not taken back. */
function* positionsOf(log: Log): Generator<TimedPosition> {
  const { moves, times } = lineOf(log);
  let { tiles } = log.deal;
  yield { tiles, move: 0, ms: 0 };
  for (const [made, direction] of moves.entries()) {
    tiles = applyMoves(tiles, [direction]) ?? tiles;
    yield { tiles, move: made + 1, ms: times[made] };
  }
}

export interface PlayedStage {
  stage: MethodStage;
  /** Its place among the stages of that order. A drill must complete it and all before it. */
  order: StageOrder;
  index: number;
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

function divide(log: Log, order: StageOrder): PlayedStage[] {
  const stages = stagesOf(sizeOf(log.deal.tiles), order);
  const played: PlayedStage[] = [];
  let begun: TimedPosition | undefined;
  let latest: TimedPosition | undefined;
  let done = 0;
  function endStage(start: TimedPosition, end: TimedPosition): void {
    played.push({
      stage: stages[done],
      order,
      index: done,
      tiles: start.tiles,
      from: start.move,
      moves: end.move - start.move,
      ms: end.ms - start.ms,
      par: parOf(start.tiles, stages.slice(0, done + 1)),
    });
  }
  for (latest of positionsOf(log)) {
    const now = stagesDone(latest.tiles, stages);
    if (!begun || now > done) {
      if (begun) endStage(begun, latest);
      begun = latest;
      done = now;
    }
  }
  // A game that was given up ends in the stage where the player was stuck.
  if (begun && latest && latest.move > begun.move) endStage(begun, latest);
  return played;
}

/** By layers or by rows: the order that the player followed is the one that gives more stages. */
export function playedStages(log: Log): PlayedStage[] {
  const [byLayers, byRows] = [divide(log, 'layers'), divide(log, 'rows')];
  return byRows.length > byLayers.length ? byRows : byLayers;
}

export function costliest(stages: readonly PlayedStage[]): CostliestStages {
  const most = (cost: (stage: PlayedStage) => number): PlayedStage | undefined => (
    stages.filter((stage) => cost(stage) > 0).sort((a, b) => cost(b) - cost(a)).at(0)
  );
  return { byMoves: most(({ moves, par }) => moves - par), byTime: most(({ ms }) => ms) };
}
