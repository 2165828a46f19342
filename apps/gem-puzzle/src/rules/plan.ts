import { applyMoves, type Direction, type Tiles } from './board.ts';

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
