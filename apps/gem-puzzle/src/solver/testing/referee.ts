// Answers to check the solver against, found in ways that share no code with it.

import type { Random } from '@igroteka/game-core/random';
import {
  type Direction, type Tiles, applyMoves, isSolved, solvedTiles,
} from '../../rules/board.ts';

const DIRECTIONS: Direction[] = ['U', 'D', 'L', 'R'];

const keyOf = (tiles: Tiles): string => String.fromCharCode(...tiles);
export const tilesOf = (key: string): Tiles => [...key].map((letter) => letter.charCodeAt(0));

/** The distance of every board up to so many moves from the goal, by `keyOf`. Breadth first. */
export function distancesFromGoal(size: number, deepest = Infinity): Map<string, number> {
  const distances = new Map([[keyOf(solvedTiles(size)), 0]]);
  for (const [key, distance] of distances) {
    if (distance === deepest) break;
    const tiles = tilesOf(key);
    for (const direction of DIRECTIONS) {
      const next = applyMoves(tiles, [direction]);
      if (next && !distances.has(keyOf(next))) distances.set(keyOf(next), distance + 1);
    }
  }
  return distances;
}

export function solves(tiles: Tiles, moves: string): boolean {
  const end = /^[UDLR]*$/.test(moves) ? applyMoves(tiles, [...moves] as Direction[]) : undefined;
  return end !== undefined && isSolved(end);
}

/** Random legal moves, and the boards before and after each. */
export function wander(start: Tiles, length: number, random: Random) {
  const boards = [start];
  let moves = '';
  while (moves.length < length) {
    const direction = DIRECTIONS[random.below(4)];
    const next = applyMoves(boards[moves.length], [direction]);
    if (!next) continue;
    boards.push(next);
    moves += direction;
  }
  return { boards, moves };
}

/** The textbook search, with nothing but Manhattan distance. It is slow past about 40 moves. */
export function plainDistance(tiles: Tiles): number {
  const size = Math.sqrt(tiles.length);
  const board = [...tiles];
  const away = (tile: number, cell: number): number => (
    Math.abs(((tile - 1) % size) - (cell % size))
    + Math.abs(Math.floor((tile - 1) / size) - Math.floor(cell / size))
  );
  function reaches(gap: number, before: number, estimate: number, left: number): boolean {
    if (estimate === 0 || estimate > left) return estimate === 0;
    const sideways = [gap % size > 0 ? gap - 1 : -1, (gap + 1) % size > 0 ? gap + 1 : -1];
    return [gap - size, gap + size, ...sideways].some((cell) => {
      const tile = board[cell];
      if (tile === undefined || cell === before) return false;
      board[gap] = tile;
      const found = reaches(cell, gap, estimate + away(tile, gap) - away(tile, cell), left - 1);
      board[cell] = tile;
      return found;
    });
  }
  const estimate = tiles.reduce((sum, tile, cell) => sum + (tile && away(tile, cell)), 0);
  let limit = estimate;
  while (!reaches(tiles.indexOf(0), -1, estimate, limit)) limit += 2;
  return limit;
}
