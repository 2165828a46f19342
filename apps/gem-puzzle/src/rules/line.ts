// Lists of single-tile moves: taken from a log, made into a log, or followed as a plan to the goal.
import {
  applyMoves, GAP, pushFrom, type Direction, type Tiles,
} from './board.ts';
import { rules, type Log } from './game.ts';

/** A game's moves, without those that were taken back. */
export interface MoveLine {
  moves: Direction[];
  /** For each count of moves from 0, how many events were logged when the game last had it. */
  positions: number[];
  /** The clock at each move. */
  times: number[];
}

export function lineOf({ deal, events }: Log): MoveLine {
  const line: MoveLine = { moves: [], positions: [0], times: [] };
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

/** One way to the goal. Hints and playback keep to it, where fresh searches could go in circles. */
export interface Plan {
  moves: readonly Direction[];
  optimal: boolean;
  /** For each position on the way, the moves made when it is met for the last time. */
  places: ReadonlyMap<string, number>;
}

export function createPlan(start: Tiles, moves: readonly Direction[], optimal: boolean): Plan {
  const places = new Map([[start.join(), 0]]);
  let tiles = start;
  moves.forEach((direction, made) => {
    tiles = applyMoves(tiles, [direction]) ?? tiles;
    places.set(tiles.join(), made + 1);
  });
  return { moves, optimal, places };
}

/** The rest of the way from `tiles`; undefined once the player has left the plan. */
export function movesLeft(plan: Plan, tiles: Tiles): Direction[] | undefined {
  const made = plan.places.get(tiles.join());
  return made === undefined ? undefined : plan.moves.slice(made);
}
