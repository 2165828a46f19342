// A gem's colour tells the part of the board where it belongs, and the parts go in the order that
// people solve them.

export const SCHEMES = ['fringe', 'rows', 'grids'] as const;
export type ColourScheme = typeof SCHEMES[number];

/** The part, counted from 0, that holds a tile's home. */
export function partOf(tile: number, size: number, scheme: ColourScheme): number {
  const [row, column] = [Math.floor((tile - 1) / size), (tile - 1) % size];
  // The lower right grid is the larger, so that it has a tile beside the gap even on 3x3.
  const half = Math.floor(size / 2);
  switch (scheme) {
    case 'fringe': return Math.min(row, column);
    case 'rows': return row;
    case 'grids': return (row < half ? 0 : 2) + (column < half ? 0 : 1);
  }
}
