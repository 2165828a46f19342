// A game as plain moves, and plain moves as a game.
import {
  applyMoves, GAP, pushFrom, type Direction, type Tiles,
} from './board.ts';
import { rules, type Log } from './game.ts';

/** The moves that stand at the end of a game: those taken back are no part of it. */
export interface Line {
  moves: Direction[];
  /** For each count of moves from 0, the events after which the game last stood there. */
  positions: number[];
  /** The clock at each move. */
  times: number[];
}

export function lineOf({ deal, events }: Log): Line {
  const line: Line = { moves: [], positions: [0], times: [] };
  let game = rules.begin(deal);
  events.forEach((event, index) => {
    const next = rules.apply(game, event) ?? game;
    if (next.moves > game.moves) {
      for (const direction of pushFrom(game.tiles, next.tiles.indexOf(GAP))) {
        line.moves.push(direction);
        line.times.push(event.at);
        // No event ends in the middle of a push, so those moves point to its start.
        line.positions.push(index);
      }
    }
    line.moves.length = next.moves;
    line.times.length = next.moves;
    line.positions.length = next.moves;
    line.positions.push(index + 1);
    game = next;
  });
  return line;
}

const STEP_MS = 280;

/** Legal moves, at a steady pace. */
export function logOf(tiles: Tiles, moves: readonly Direction[]): Log {
  let board = tiles;
  return {
    deal: { tiles, ranked: false },
    events: moves.map((direction, made) => {
      board = applyMoves(board, [direction]) ?? board;
      return { at: (made + 1) * STEP_MS, kind: 'slide', value: board.indexOf(GAP) };
    }),
  };
}
