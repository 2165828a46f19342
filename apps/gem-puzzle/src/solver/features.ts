// What the evaluation sees of a board, and which learned weight stands for each thing it sees.
// One set of weights serves every size: a small board is read as the bottom right corner of an 8x8
// whose other tiles are home. Features that are reflections of each other share their weights.

const LARGEST = 8;
const CELLS = LARGEST * LARGEST;
/** The offsets, from -7 to 7, that one row or column can have from another. */
export const SPAN = 2 * LARGEST - 1;

/** A cell holds a tile that heads one of nine ways (HOME is the middle one), the gap, or a wall. */
export const KINDS = 11;
const HOME = 4;
export const GAP_KIND = 9;
export const WALL = 10;

/** Offsets beyond this many rows or columns look alike to a pair. */
const PAIR_REACH = 3;

export function kindOf(size: number, tile: number, cell: number): number {
  if (tile === 0) return GAP_KIND;
  const down = Math.floor((tile - 1) / size) - Math.floor(cell / size);
  const across = ((tile - 1) % size) - (cell % size);
  return HOME + 3 * Math.sign(down) + Math.sign(across);
}

/** The kind once rows and columns change places. */
export const mirrorKind = (kind: number): number => (
  kind < GAP_KIND ? (kind % 3) * 3 + Math.floor(kind / 3) : kind
);

/** The kind once left and right change places. */
export const flipKind = (kind: number): number => (
  kind < GAP_KIND ? kind + 2 - 2 * (kind % 3) : kind
);

export const blockOf = (a: number, b: number, c: number, d: number): number => (
  (Math.imul((Math.imul((Math.imul(a, KINDS) + b) | 0, KINDS) + c) | 0, KINDS) + d) | 0
);

const BY_CELL = 0;
const BY_HOME = BY_CELL + CELLS * KINDS;
const BY_ROWS = BY_HOME + CELLS * KINDS;
const BY_COLUMNS = BY_ROWS + CELLS;
const BY_OFFSET = BY_COLUMNS + CELLS;
let weightCount = BY_OFFSET + SPAN * SPAN;

/** The weights whose sum stands for this tile, or the gap, in this cell. */
export function singleWeights(size: number, tile: number, cell: number): number[] {
  const margin = LARGEST - size;
  const place = (at: number): number[] => [margin + Math.floor(at / size), margin + (at % size)];
  const kind = kindOf(size, tile, cell);
  if (kind === HOME) return [];
  const [row, column] = place(cell);
  const byCell = BY_CELL + (row * LARGEST + column) * KINDS + kind;
  if (kind === GAP_KIND) return [byCell];
  const [homeRow, homeColumn] = place(tile - 1);
  return [
    byCell,
    BY_HOME + (homeRow * LARGEST + homeColumn) * KINDS + kind,
    BY_ROWS + homeRow * LARGEST + row,
    BY_COLUMNS + homeColumn * LARGEST + column,
    BY_OFFSET + (homeRow - row + LARGEST - 1) * SPAN + homeColumn - column + LARGEST - 1,
  ];
}

/** Gives a weight to each number of four digits: the same one to those that get the same name. */
function share(base: number, nameOf: (...digits: number[]) => number): Uint16Array {
  const weights = new Map<number, number>();
  const table = new Uint16Array(base ** 4).map((_, feature) => {
    const digit = (unit: number): number => Math.floor(feature / unit) % base;
    const name = nameOf(digit(base * base * base), digit(base * base), digit(base), digit(1));
    const weight = weights.get(name) ?? weightCount + weights.size;
    weights.set(name, weight);
    return weight;
  });
  weightCount += weights.size;
  return table;
}

const offsetOf = (digit: number): number => (
  Math.max(-PAIR_REACH, Math.min(PAIR_REACH, digit - LARGEST + 1))
);

/**
 * For two tiles, by the rows and the columns between their cells, and between their homes.
 * Two tiles in their home row but in the wrong order are the best known case.
 */
export const pairWeights = share(SPAN, (down, across, homeDown, homeAcross) => {
  const rows = Math.abs(offsetOf(down) * SPAN + offsetOf(homeDown));
  const columns = Math.abs(offsetOf(across) * SPAN + offsetOf(homeAcross));
  return Math.max(rows, columns) * SPAN * SPAN + Math.min(rows, columns);
});

/** For a 2x2 block of cells, by their kinds in reading order. */
export const blockWeights = share(KINDS, (...kinds) => {
  let [a, b, c, d] = kinds;
  let name = Infinity;
  for (let image = 0; image < 8; image += 1) {
    [a, b, c, d] = image % 2 ? [b, a, d, c].map(flipKind) : [a, c, b, d].map(mirrorKind);
    name = Math.min(name, blockOf(a, b, c, d));
  }
  return name;
});

export const WEIGHT_COUNT = weightCount;
