import { sizeOf, solvedTiles } from '../rules/board.ts';
import { partOf, type Scheme } from '../rules/colours.ts';
import type { Log } from '../rules/game.ts';
import { positionsOf } from './positions.ts';

/** The clock and the moves when a part of the board, and all before it, were first home. */
export interface Split {
  ms: number;
  moves: number;
}

/** The splits of a one-board game, a colour each, as far as it got. */
export function splitsOf(log: Log, scheme: Scheme): Split[] {
  const size = sizeOf(log.deal.tiles);
  // The last two rows are solved together, so they share a split.
  const lastPart = scheme === 'rows' ? size - 2 : Infinity;
  const parts: number[][] = [];
  for (const tile of solvedTiles(size).slice(0, -1)) {
    (parts[Math.min(partOf(tile, size, scheme), lastPart)] ??= []).push(tile);
  }
  const splits: Split[] = [];
  const due: number[] = [...parts[0]];
  for (const { tiles, move, ms } of positionsOf(log)) {
    while (splits.length < parts.length && due.every((tile) => tiles[tile - 1] === tile)) {
      splits.push({ ms, moves: move });
      due.push(...parts.at(splits.length) ?? []);
    }
  }
  return splits;
}
