// The human method cuts a board into stages: a tile at a time, the last two of a row or column
// together, and the 2x2 corner at the end. A stage is done when its tiles are home.

import { type Tiles, sizeOf } from '../../rules/board.ts';

export type StageKind = 'tile' | 'row-end' | 'column-end' | 'corner';

export interface MethodStage {
  kind: StageKind;
  /** In reading order. Tile N belongs in cell N - 1. */
  tiles: number[];
}

/** We teach layers: a row, then a column. Many people go row by row, so a review knows both. */
export type StageOrder = 'layers' | 'rows';

const range = (from: number, to: number): number[] => (
  Array.from({ length: to - from }, (_, step) => from + step)
);

export function stagesOf(size: number, order: StageOrder = 'layers'): MethodStage[] {
  const edge = size - 2;
  const tileAt = (row: number, column: number): number => row * size + column + 1;
  const single = (row: number, column: number): MethodStage => ({ kind: 'tile', tiles: [tileAt(row, column)] });
  const rowEnd = (row: number): MethodStage => ({ kind: 'row-end', tiles: [tileAt(row, edge), tileAt(row, edge + 1)] });
  const columnEnd = (column: number): MethodStage => (
    { kind: 'column-end', tiles: [tileAt(edge, column), tileAt(edge + 1, column)] }
  );
  const lines = range(0, edge);
  const outer = order === 'layers'
    ? lines.flatMap((layer) => [
      ...range(layer, edge).map((column) => single(layer, column)),
      rowEnd(layer),
      ...range(layer + 1, edge).map((row) => single(row, layer)),
      columnEnd(layer),
    ])
    : [
      ...lines.flatMap((row) => [...lines.map((column) => single(row, column)), rowEnd(row)]),
      ...lines.map(columnEnd),
    ];
  return [...outer, { kind: 'corner', tiles: [...rowEnd(edge).tiles, tileAt(edge + 1, edge)] }];
}

const isHome = (tiles: Tiles, tile: number): boolean => tiles[tile - 1] === tile;

/** How many stages are done, counting up to the first that is not. */
export function stagesDone(tiles: Tiles, stages: readonly MethodStage[]): number {
  const open = stages.findIndex((stage) => !stage.tiles.every((tile) => isHome(tiles, tile)));
  return open < 0 ? stages.length : open;
}

/**
 * The tiles that never need to move again: those of the stages done, and whole rows and columns
 * that were finished out of turn, as long as two of each stay free to work in.
 */
export function settledTiles(tiles: Tiles, done: readonly MethodStage[]): number[] {
  const size = sizeOf(tiles);
  const settled = new Set(done.flatMap((stage) => stage.tiles));
  const across = range(0, size);
  for (const [lineStep, tileStep] of [[size, 1], [1, size]]) {
    for (let line = 0; line < size - 2; line += 1) {
      const members = across.map((place) => line * lineStep + place * tileStep + 1);
      if (!members.every((tile) => isHome(tiles, tile))) break;
      members.forEach((tile) => settled.add(tile));
    }
  }
  return [...settled];
}
