// What the evaluation sees of a board, and which learned weight stands for each thing it sees:
// single tiles, the order of any two tiles, tiles that touch, and 2x2 blocks.
//
// One set of weights serves every size: a small board is read as the bottom right corner of an 8x8.
// Features that are reflections or turns of each other share a weight.

const LARGEST = 8;
const CELLS = LARGEST * LARGEST;
/** The offsets, from -7 to 7, that one row or column can have from another. */
export const SPAN = 2 * LARGEST - 1;

// A code is an offset in rows and columns, as a cell of a SPAN x SPAN grid around ZERO. The code of
// a tile is the offset from its cell to its home.
export const ZERO = (SPAN * SPAN - 1) / 2;
export const WALL = SPAN * SPAN;
export const GAP = WALL + 1;
export const CODES = 256;

export const downOf = (code: number): number => Math.floor(code / SPAN) - (LARGEST - 1);
export const acrossOf = (code: number): number => (code % SPAN) - (LARGEST - 1);
export const codeAt = (down: number, across: number): number => ZERO + down * SPAN + across;

/** The code of the offset between two cells. */
export const codeBetween = (size: number, from: number, to: number): number => codeAt(
  Math.floor(to / size) - Math.floor(from / size),
  (to % size) - (from % size),
);

export const codeOf = (size: number, tile: number, cell: number): number => (
  tile ? codeBetween(size, cell, tile - 1) : GAP
);

/** A symmetry is one of a square's eight turns and reflections. Its bits apply in this order. */
export const TRANSPOSED = 1;
export const FLIPPED = 2;
const UPSIDE_DOWN = 4;
const SYMMETRIES = 8;

export function transformCode(code: number, symmetry: number): number {
  if (code >= WALL) return code;
  const down = symmetry & TRANSPOSED ? acrossOf(code) : downOf(code);
  const across = symmetry & TRANSPOSED ? downOf(code) : acrossOf(code);
  return codeAt(symmetry & UPSIDE_DOWN ? -down : down, symmetry & FLIPPED ? -across : across);
}

/** Sorts codes into classes, in which offsets beyond the reach look alike. */
function classify(reach: number): { count: number; of: Uint8Array; symmetries: Uint8Array[] } {
  const clamp = (offset: number): number => Math.max(-reach, Math.min(reach, offset));
  const nearest = Array.from({ length: GAP + 1 }, (_, code) => (
    code < WALL ? codeAt(clamp(downOf(code)), clamp(acrossOf(code))) : code
  ));
  const samples = [...new Set(nearest)];
  const of = Uint8Array.from(nearest, (code) => samples.indexOf(code));
  const symmetries = Array.from({ length: SYMMETRIES }, (_, symmetry) => (
    Uint8Array.from(samples, (code) => of[transformCode(code, symmetry)])
  ));
  return { count: samples.length, of, symmetries };
}

/**
 * Two coarse forms of a code. A heading is one of eight directions, or home, a wall or the gap. A
 * trip also keeps the length of the offset, up to three cells each way.
 */
export const headings = classify(1);
export const trips = classify(3);
/** The headings that are neither a wall nor the gap. They come first. */
const DIRECTIONS = 9;

const BY_CELL = 0;
const BY_HOME = BY_CELL + CELLS * headings.count;
const BY_ROWS = BY_HOME + CELLS * headings.count;
const BY_COLUMNS = BY_ROWS + CELLS;
const BY_CODE = BY_COLUMNS + CELLS;
let weightCount = BY_CODE + WALL;

/** The weights whose sum stands for this tile, or the gap, in this cell. */
export function singleWeights(size: number, tile: number, cell: number): number[] {
  const margin = LARGEST - size;
  const place = (at: number): number[] => [margin + Math.floor(at / size), margin + (at % size)];
  const code = codeOf(size, tile, cell);
  if (code === ZERO) return [];
  const [row, column] = place(cell);
  const byCell = BY_CELL + (row * LARGEST + column) * headings.count + headings.of[code];
  if (code === GAP) return [byCell];
  const [homeRow, homeColumn] = place(tile - 1);
  return [
    byCell,
    BY_HOME + (homeRow * LARGEST + homeColumn) * headings.count + headings.of[code],
    BY_ROWS + homeRow * LARGEST + row,
    BY_COLUMNS + homeColumn * LARGEST + column,
    BY_CODE + code,
  ];
}

/** Gives a new weight to each feature, and the same one to all that look like it, if any do. */
function assignWeights(
  count: number,
  equivalents: (feature: number, symmetry: number) => number[],
): Uint16Array {
  const table = new Uint16Array(count);
  for (let feature = 0; feature < count; feature += 1) {
    if (table[feature] > 0 || equivalents(feature, 0).length === 0) continue;
    for (let symmetry = 0; symmetry < SYMMETRIES; symmetry += 1) {
      for (const other of equivalents(feature, symmetry)) table[other] = weightCount;
    }
    weightCount += 1;
  }
  return table;
}

/**
 * Any two tiles: the heading from one's cell to the other's, and the code from its home to the
 * other's. Two tiles in their home row but in the wrong order are the best known case.
 */
export const orderOf = (heading: number, homes: number): number => heading * WALL + homes;
export const orderWeights = assignWeights(DIRECTIONS * WALL, (order, symmetry) => [
  orderOf(
    headings.symmetries[symmetry][Math.floor(order / WALL)],
    transformCode(order % WALL, symmetry),
  ),
]);

/** Two cells that share a side or a corner: the heading from one to the other, and their trips. */
export const touchOf = (heading: number, one: number, other: number): number => (
  (heading * trips.count + one) * trips.count + other
);
export const touchWeights = assignWeights(DIRECTIONS * trips.count ** 2, (touch, symmetry) => {
  const heading = headings.symmetries[symmetry][Math.floor(touch / trips.count ** 2)];
  const one = trips.symmetries[symmetry][Math.floor(touch / trips.count) % trips.count];
  const other = trips.symmetries[symmetry][touch % trips.count];
  const back = headings.symmetries[FLIPPED | UPSIDE_DOWN][heading];
  return [touchOf(heading, one, other), touchOf(back, other, one)];
});

/** A 2x2 block: the headings of its cells in reading order, a nibble each. */
export const blockOf = (a: number, b: number, c: number, d: number): number => (
  (a << 12) | (b << 8) | (c << 4) | d
);
export const blockWeights = assignWeights(1 << 16, (block, symmetry) => {
  const cells = [block >> 12, (block >> 8) & 15, (block >> 4) & 15, block & 15];
  if (Math.max(...cells) >= headings.count) return [];
  let [a, b, c, d] = cells.map((heading) => headings.symmetries[symmetry][heading]);
  if (symmetry & TRANSPOSED) [b, c] = [c, b];
  if (symmetry & FLIPPED) [a, b, c, d] = [b, a, d, c];
  if (symmetry & UPSIDE_DOWN) [a, b, c, d] = [c, d, a, b];
  return [blockOf(a, b, c, d)];
});

export const WEIGHT_COUNT = weightCount;
