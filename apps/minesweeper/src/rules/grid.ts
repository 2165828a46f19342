// The geometry of a field. Cells are numbered row by row from 0; in a layout, 1 is a mine.

export interface Size {
  width: number;
  height: number;
}

type NeighbourTable = readonly (readonly number[])[];

// A table for 100x100 is about a megabyte, so only the size in use is kept.
let cached: Size & { table: NeighbourTable } = { width: 0, height: 0, table: [] };

function buildTable({ width, height }: Size): NeighbourTable {
  return Array.from({ length: width * height }, (_, cell) => {
    const column = cell % width;
    const row = (cell - column) / width;
    const around: number[] = [];
    for (let y = Math.max(row - 1, 0); y <= Math.min(row + 1, height - 1); y += 1) {
      for (let x = Math.max(column - 1, 0); x <= Math.min(column + 1, width - 1); x += 1) {
        if (x !== column || y !== row) around.push(y * width + x);
      }
    }
    return around;
  });
}

/** The cells that touch this one, in rising order. */
export function neighbours(size: Size, cell: number): readonly number[] {
  const { width, height } = size;
  if (width !== cached.width || height !== cached.height) {
    cached = { width, height, table: buildTable(size) };
  }
  return cached.table[cell];
}

/** For every cell, mined or not, the number of mines that touch it. */
export function countClues(size: Size, layout: ArrayLike<number>): Uint8Array {
  const clues = new Uint8Array(size.width * size.height);
  for (let cell = 0; cell < clues.length; cell += 1) {
    if (layout[cell]) for (const near of neighbours(size, cell)) clues[near] += 1;
  }
  return clues;
}

/** A board's empty areas, and its 3BV: the fewest clicks that clear it without chording. */
export function measure(size: Size, layout: ArrayLike<number>): { bbbv: number, openings: number } {
  const clues = countClues(size, layout);
  const reached = new Uint8Array(clues.length);
  let openings = 0;
  for (let first = 0; first < clues.length; first += 1) {
    if (!layout[first] && clues[first] === 0 && !reached[first]) {
      openings += 1;
      reached[first] = 1;
      const empty = [first];
      for (const cell of empty) {
        for (const near of neighbours(size, cell)) {
          if (!reached[near] && clues[near] === 0) empty.push(near);
          reached[near] = 1;
        }
      }
    }
  }
  let lone = 0;
  for (let cell = 0; cell < clues.length; cell += 1) if (!reached[cell] && !layout[cell]) lone += 1;
  return { bbbv: openings + lone, openings };
}
