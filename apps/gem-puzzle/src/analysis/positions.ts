import { applyMoves, type Tiles } from '../rules/board.ts';
import type { Log } from '../rules/game.ts';
import { lineOf } from '../rules/line.ts';

export interface Position {
  tiles: Tiles;
  /** The moves made so far, and the clock at the last of them. */
  move: number;
  ms: number;
}

/** The start of a one-board game, and the position after each move that was not taken back. */
export function* positionsOf(log: Log): Generator<Position> {
  const { moves, times } = lineOf(log);
  let { tiles } = log.deal;
  yield { tiles, move: 0, ms: 0 };
  for (const [made, direction] of moves.entries()) {
    tiles = applyMoves(tiles, [direction]) ?? tiles;
    yield { tiles, move: made + 1, ms: times[made] };
  }
}
