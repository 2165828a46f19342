// How far the goal was at each point of a game. Every point has a lower and an upper bound, and
// since a move changes the distance by one, what is learned of a point also bounds its neighbours.
//
// Up to 4x4, quick beams first give upper bounds all along the game. Proofs then go backwards from
// the end: beside an exact point the distance is one of two numbers, and a single search tells
// which. Bigger boards get the solver's lengths at a few checkpoints.

import type { Search } from '@igroteka/game-core/search';
import type { PlayedLine } from './check.ts';
import { BudgetClock } from './clock.ts';
import type { Evaluation } from './evaluation.ts';
import { lowerBound, searchWithin } from './exact.ts';
import { quickPath } from './beam-runs.ts';
import { PROVABLE_SIZE, shortestPath } from './solve.ts';

export interface Distance {
  /** The number of single-tile moves made so far; 0 is the deal. */
  move: number;
  /** Unless it is exact, the length of the shortest solution known. */
  distance: number;
  exact: boolean;
}

const CHECKPOINTS = 20;
const MOST_ESTIMATES = 2000;
const ESTIMATE_WIDTH = 32;
const ESTIMATE_SHARE = 0.4;
/** What a point costs even when it needs no search. */
const STEPS_PER_POINT = 0.01;

class Bounds {
  readonly lower: number[];

  readonly upper: number[];

  constructor(points: number) {
    this.lower = Array<number>(points).fill(0);
    this.upper = Array<number>(points).fill(Infinity);
  }

  learn(move: number, least: number, most: number): void {
    const { lower, upper } = this;
    for (const way of [-1, 1]) {
      for (let at = move; at >= 0 && at < lower.length; at += way) {
        const apart = Math.abs(at - move);
        if (apart > 0 && lower[at] >= least - apart && upper[at] <= most + apart) break;
        lower[at] = Math.max(lower[at], least - apart);
        upper[at] = Math.min(upper[at], most + apart);
      }
    }
  }

  pointAt(move: number): Distance {
    return { move, distance: this.upper[move], exact: this.lower[move] === this.upper[move] };
  }
}

/** The first and the last move, and evenly spaced ones between, in order. */
function spread(last: number, intervals: number): number[] {
  const count = Math.min(intervals, last);
  return Array.from({ length: count + 1 }, (_, at) => at && Math.round((at * last) / count));
}

function* everyMove(
  { boardAt, length: last }: PlayedLine,
  evaluation: Evaluation,
): Search<Distance[]> {
  const clock = new BudgetClock();
  const bounds = new Bounds(last + 1);
  // Coarse before fine, so that even a short budget covers the whole game.
  for (const move of new Set([...spread(last, CHECKPOINTS), ...spread(last, MOST_ESTIMATES)])) {
    const path = yield* quickPath(boardAt(move), evaluation, clock, ESTIMATE_WIDTH);
    bounds.learn(move, 0, path.length);
    if (clock.spent >= ESTIMATE_SHARE) break;
  }

  // Players often come back to a position.
  const proved = new Map<string, number>();
  for (let move = last; move >= 0 && clock.spent < 1; move -= 1) {
    const tiles = boardAt(move);
    const key = String.fromCharCode(...tiles);
    const known = proved.get(key);
    bounds.learn(move, known ?? lowerBound(tiles), known ?? Infinity);
    while (bounds.lower[move] < bounds.upper[move]) {
      const limit = bounds.lower[move];
      const found = yield* searchWithin(tiles, limit, clock, 1);
      if (found === 'unknown') break;
      if (found === 'none') bounds.learn(move, limit + 2, Infinity);
      else bounds.learn(move, limit, limit);
    }
    if (bounds.pointAt(move).exact) proved.set(key, bounds.upper[move]);
    clock.progress = 1 - move / (last + 1);
    yield* clock.spend(STEPS_PER_POINT);
  }
  return bounds.upper.map((_, move) => bounds.pointAt(move));
}

function* checkpoints(
  { boardAt, length: last }: PlayedLine,
  evaluation: Evaluation,
): Search<Distance[]> {
  const clock = new BudgetClock();
  const bounds = new Bounds(last + 1);
  const moves = spread(last, CHECKPOINTS);
  // From the end, where boards are easy and leave their time to the rest.
  for (let left = moves.length; left > 0; left -= 1) {
    const tiles = boardAt(moves[left - 1]);
    const until = clock.spent + (1 - clock.spent) / left;
    const { path, optimal } = yield* shortestPath(tiles, evaluation, clock, until);
    bounds.learn(moves[left - 1], optimal ? path.length : lowerBound(tiles), path.length);
    clock.progress = 1 - (left - 1) / moves.length;
    if (clock.spent >= 1) break;
  }
  return moves.map((move) => bounds.pointAt(move));
}

export function distancesAlong(game: PlayedLine, evaluation: Evaluation): Search<Distance[]> {
  return (evaluation.size <= PROVABLE_SIZE ? everyMove : checkpoints)(game, evaluation);
}
