// The learned guess of how far a board is from the goal; only its order among boards matters.
// It is the Manhattan distance plus one weight for each tile in its cell, for each pair of tiles,
// and for each 2x2 block of cells. A move changes few of these, so a beam only adds up the change.
//
// Boards are laid out for that: a ring of walls surrounds them, and a cell holds not a tile's
// number but its code, which tells how far it has to go down and across.

import type { Tiles } from '../rules/board.ts';
import {
  GAP_KIND, KINDS, SPAN, WALL, blockOf, blockWeights, flipKind, mirrorKind, pairWeights,
  singleWeights,
} from './features.ts';
import { cellDistance, mirrorCell, mirrorTile } from './path.ts';

/** The score of one move of Manhattan distance. */
export const MOVE = 64;
/** Far tiles cost more than their distance: a good start for learning. */
const SQUARE = 3;

export const CODES = 256;
export const HOME_CODE = (SPAN * SPAN - 1) / 2;
export const WALL_CODE = SPAN * SPAN;
/** By way: what the gap's step adds to the code of the tile that it displaces. */
export const CODE_STEPS = Int8Array.of(-SPAN, -1, 1, SPAN);
const PAIRS = SPAN ** 4;
const SAME_TILE = (PAIRS - 1) / 2;
const CELL_UNIT = SPAN * SPAN + 1;

/** By way and code: the kind of a cell, on a board turned so that the gap goes right. */
const turnedKinds = new Uint8Array(4 * CODES).map((_, index) => {
  const way = index >> 8;
  const code = index % CODES;
  if (code >= WALL_CODE) return WALL;
  const middle = (SPAN - 1) / 2;
  const kind = 4 + 3 * Math.sign(Math.floor(code / SPAN) - middle) + Math.sign((code % SPAN) - middle);
  const level = way === 0 || way === 3 ? mirrorKind(kind) : kind;
  return way < 2 ? flipKind(level) : level;
});

export const codeDistances = new Uint8Array(WALL_CODE).map((_, code) => (
  cellDistance(SPAN, code, HOME_CODE)
));

export function priorOf(size: number, tile: number, cell: number): number {
  const distance = tile && cellDistance(size, tile - 1, cell);
  return distance * (MOVE + distance * SQUARE);
}

const keyOf = (size: number, cell: number): number => Math.floor(cell / size) * SPAN + (cell % size);

export class Evaluation {
  /** Between a cell and the one below it. One column of walls serves both sides. */
  readonly pitch: number;

  /** The bytes of a board with its walls. */
  readonly length: number;

  /** By way: from the gap's place to the next. */
  readonly steps: Int8Array;

  readonly size: number;

  readonly singleLists: number[][];

  private readonly keys: Int32Array;

  private readonly singles: Int32Array;

  private readonly pairSteps = new Int16Array(4 * PAIRS);

  private readonly blocks = new Int16Array(KINDS ** 4);

  constructor(size: number) {
    const cells = size * size;
    this.size = size;
    this.pitch = size + 1;
    this.length = this.pitch * (size + 2) + 1;
    this.steps = Int8Array.of(-this.pitch, -1, 1, this.pitch);
    this.singles = new Int32Array(this.length * CODES);
    this.keys = new Int32Array(this.length);
    for (let cell = 0; cell < cells; cell += 1) this.keys[this.placeOf(cell)] = keyOf(size, cell);
    this.singleLists = Array.from({ length: cells * cells }, (_, index) => {
      const [tile, cell] = [Math.floor(index / cells), index % cells];
      return singleWeights(size, tile, cell)
        .concat(singleWeights(size, mirrorTile(size, tile), mirrorCell(size, cell)));
    });
  }

  placeOf(cell: number): number {
    return (Math.floor(cell / this.size) + 1) * this.pitch + (cell % this.size) + 1;
  }

  codeOf(tile: number, cell: number): number {
    return HOME_CODE + (tile && keyOf(this.size, tile - 1) - keyOf(this.size, cell));
  }

  layOut(tiles: Tiles): Uint8Array {
    const bytes = new Uint8Array(this.length).fill(WALL_CODE);
    tiles.forEach((tile, cell) => { bytes[this.placeOf(cell)] = this.codeOf(tile, cell); });
    return bytes;
  }

  read(bytes: Uint8Array, board: number, gap: number): Tiles {
    const { size } = this;
    const tiles: number[] = [];
    for (let cell = 0; cell < size * size; cell += 1) {
      const place = this.placeOf(cell);
      const home = this.keys[place] + bytes[board + place] - HOME_CODE;
      tiles.push(place === gap ? 0 : Math.floor(home / SPAN) * size + (home % SPAN) + 1);
    }
    return tiles;
  }

  load(weights: Int16Array): this {
    const { size, pairSteps, blocks } = this;
    const cells = size * size;
    this.singleLists.forEach((list, index) => {
      const tile = Math.floor(index / cells);
      const cell = index % cells;
      let sum = priorOf(size, tile, cell);
      for (const weight of list) sum += weights[weight];
      this.singles[this.placeOf(cell) * CODES + (tile ? this.codeOf(tile, cell) : WALL_CODE)] = sum;
    });
    CODE_STEPS.forEach((step, way) => {
      const shift = step * SPAN * SPAN;
      for (let pair = Math.max(0, -shift); pair < Math.min(PAIRS, PAIRS - shift); pair += 1) {
        pairSteps[way * PAIRS + pair] = weights[pairWeights[pair + shift]] - weights[pairWeights[pair]];
      }
      pairSteps[way * PAIRS + SAME_TILE] = 0;
    });
    for (let block = 0; block < blocks.length; block += 1) blocks[block] = weights[blockWeights[block]];
    return this;
  }

  change(bytes: Uint8Array, board: number, gap: number, way: number): number {
    const {
      size, pitch, singles, pairSteps, blocks, keys,
    } = this;
    const along = this.steps[way];
    const from = gap + along;
    const before = bytes[board + from];
    const after = before + CODE_STEPS[way];
    let sum = singles[gap * CODES + after] - singles[from * CODES + before]
      + singles[from * CODES + WALL_CODE] - singles[gap * CODES + WALL_CODE];
    const base = way * PAIRS + SAME_TILE - keys[from] * CELL_UNIT - before;
    sum -= pairSteps[base + keys[gap] * CELL_UNIT + HOME_CODE];
    for (let row = 0; row < size; row += 1) {
      let pair = base + row * SPAN * CELL_UNIT;
      for (let at = board + (row + 1) * pitch + 1, end = at + size; at < end; at += 1) {
        sum = (sum + pairSteps[(pair + bytes[at]) | 0]) | 0;
        pair = (pair + CELL_UNIT) | 0;
      }
    }
    const turn = way * CODES;
    const aside = way === 0 || way === 3 ? 1 : pitch;
    const at = board + gap;
    const was = turnedKinds[turn + before];
    const now = turnedKinds[turn + after];
    const a0 = turnedKinds[turn + bytes[at - aside - along]];
    const a1 = turnedKinds[turn + bytes[at - aside]];
    const a2 = turnedKinds[turn + bytes[at - aside + along]];
    const a3 = turnedKinds[turn + bytes[at - aside + 2 * along]];
    const b0 = turnedKinds[turn + bytes[at - along]];
    const b3 = turnedKinds[turn + bytes[at + 2 * along]];
    const c0 = turnedKinds[turn + bytes[at + aside - along]];
    const c1 = turnedKinds[turn + bytes[at + aside]];
    const c2 = turnedKinds[turn + bytes[at + aside + along]];
    const c3 = turnedKinds[turn + bytes[at + aside + 2 * along]];
    return sum
      + blocks[blockOf(a0, a1, b0, now)] - blocks[blockOf(a0, a1, b0, GAP_KIND)]
      + blocks[blockOf(a1, a2, now, GAP_KIND)] - blocks[blockOf(a1, a2, GAP_KIND, was)]
      + blocks[blockOf(a2, a3, GAP_KIND, b3)] - blocks[blockOf(a2, a3, was, b3)]
      + blocks[blockOf(b0, now, c0, c1)] - blocks[blockOf(b0, GAP_KIND, c0, c1)]
      + blocks[blockOf(now, GAP_KIND, c1, c2)] - blocks[blockOf(GAP_KIND, was, c1, c2)]
      + blocks[blockOf(GAP_KIND, b3, c2, c3)] - blocks[blockOf(was, b3, c2, c3)];
  }
}
