// Several boards on one clock: a marathon keeps to a size, and a relay goes down a size a board.
import type { Random } from '@igroteka/game-core/random';
import {
  shuffle, sizeOf, SIZES, type Tiles,
} from './board.ts';

/** How many boards a game has: one, a marathon's number, or as many as a relay needs. */
export const SERIES_KINDS = [1, 5, 10, 42, 'relay'] as const;
export type SeriesKind = typeof SERIES_KINDS[number];

function sizesOf(kind: SeriesKind, size: number): number[] {
  if (kind === 'relay') return SIZES.filter((other) => other <= size).reverse();
  return Array<number>(kind).fill(size);
}

/** Undefined for boards that make no known series. A relay from 3x3 is a single board. */
export function seriesKindOf(boards: readonly Tiles[]): SeriesKind | undefined {
  const sizes = boards.map(sizeOf);
  return SERIES_KINDS.find((kind) => sizesOf(kind, sizes[0]).join() === sizes.join());
}

export const shuffleSeries = (kind: SeriesKind, size: number, random: Random): Tiles[] => (
  sizesOf(kind, size).map((boardSize) => shuffle(boardSize, random))
);
