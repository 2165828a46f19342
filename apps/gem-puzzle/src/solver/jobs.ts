import type { Search } from '@igroteka/game-core/search';
import { parseMoves } from '../formats/moves.ts';
import { type Tiles, applyMoves } from '../rules/board.ts';
import { checkedBoard } from './check.ts';
import { spell } from './path.ts';
import { solveByRows } from './rows.ts';

export interface Solution {
  /** One letter per move. */
  moves: string;
  /** True only when it is proved that no solution is shorter. */
  optimal: boolean;
}

export interface Distance {
  /** The number of single-tile moves made so far; 0 is the deal. */
  move: number;
  distance: number;
  exact: boolean;
}

const CHECKPOINTS = 20;

function* byRows(tiles: Tiles): Search<Solution> {
  yield 0;
  const moves = spell(tiles, solveByRows(tiles));
  return { moves, optimal: moves.length <= 1 };
}

function* checkpoints(tiles: Tiles, text: string): Search<Distance[]> {
  const moves = parseMoves(text);
  if (!moves.ok) throw new RangeError(`Move ${moves.error.move} is not a move.`);
  const { length } = moves.value;
  const count = Math.min(CHECKPOINTS, length);
  const points: Distance[] = [];
  for (let index = 0; index <= count; index += 1) {
    const move = Math.round((index * length) / Math.max(count, 1));
    const board = applyMoves(tiles, moves.value.slice(0, move));
    if (!board) throw new RangeError('A move leaves the board.');
    const distance = solveByRows(board).length;
    points.push({ move, distance, exact: distance <= 1 });
    yield index / (count + 1);
  }
  return points;
}

export const jobs = {
  solve: ({ tiles }: { tiles: Tiles }) => Promise.resolve(byRows(checkedBoard(tiles))),
  distances: ({ tiles, moves }: { tiles: Tiles; moves: string }) => (
    Promise.resolve(checkpoints(checkedBoard(tiles), moves))
  ),
};
