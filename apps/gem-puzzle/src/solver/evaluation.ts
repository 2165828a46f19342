// The learned guess of how far a board is from the goal: the Manhattan distance, plus a weight for
// each feature of features.ts. Only the order of boards matters, so a beam starts from 0 and adds
// up what each move changes, and that is little: the moved tile, its order against the two lines
// that it passes between, and the ring of ten cells around it and the gap.
//
//     0   1    2   3        The ring, on a board turned so that the gap goes right.
//     4  gap tile  5
//     6   7    8   9

import {
  CODES, FLIPPED, GAP, SPAN, TRANSPOSED, WALL, ZERO, acrossOf, blockWeights, codeAt, codeOf,
  headings, transformCode, orderOf, orderWeights, singleWeights, touchOf, touchWeights, trips,
} from './features.ts';
import {
  CODE_STEPS, type BeamLayout, codeDistances, layoutOf,
} from './layout.ts';
import { mirrorCell, mirrorTile } from './path.ts';

/** The score of one move of Manhattan distance. */
export const MOVE = 64;
/** Far tiles cost more than their distance: a good start for learning. */
const SQUARE = 3;

/** The part of a tile's score that is not learned. */
export function priorOf(code: number): number {
  const distance = codeDistances[code];
  return distance * (MOVE + distance * SQUARE);
}

/** By tile and cell: the weights that stand for it, on the board and on its mirror image. */
export function singleLists(size: number): number[][] {
  const cells = size * size;
  return Array.from({ length: cells * cells }, (_, index) => {
    const [tile, cell] = [Math.floor(index / cells), index % cells];
    return singleWeights(size, tile, cell)
      .concat(singleWeights(size, mirrorTile(size, tile), mirrorCell(size, cell)));
  });
}

/** By way: the symmetry in which the gap goes right. */
const TURNS = [TRANSPOSED | FLIPPED, FLIPPED, 0, TRANSPOSED];
/** Rows and columns from the gap. */
const RING = [
  [-1, -1], [-1, 0], [-1, 1], [-1, 2], [0, -1], [0, 2], [1, -1], [1, 0], [1, 1], [1, 2],
];
const TRIPS = trips.count;
const GAP_HEADING = headings.of[GAP];
const GAP_TRIP = trips.of[GAP];
/** The entries of `orders` for one cell of a line: every difference of two codes. */
const DIFFERENCES = 2 * WALL;

/** By way and code. */
const turnedCodes = new Uint8Array(4 * CODES).map((_, index) => (
  transformCode(Math.min(index % CODES, GAP), TURNS[Math.floor(index / CODES)])
));
/** By way and code: the turned code's trip, then a nibble for its heading. */
const turned = Uint16Array.from(turnedCodes, (code) => (trips.of[code] << 4) | headings.of[code]);

// These do not depend on the size. As constants of the module they are read much faster.
const blocks = new Int16Array(blockWeights.length);
/** By the tile's turned code, the place in the ring and the trip there: the change in touches. */
const touches = new Int16Array(WALL * RING.length * TRIPS);
/**
 * The change in the tile's order against another. By way, by how far aside the other is, by its
 * line (the gap's, then the tile's), and by its code less the tile's.
 */
const orders = new Int16Array(4 * SPAN * 2 * DIFFERENCES);

function loadTouches(weights: Int16Array): void {
  const weightOf = (down: number, across: number, one: number, other: number): number => (
    Math.abs(across) > 1 || other === trips.of[WALL]
      ? 0 : weights[touchWeights[touchOf(headings.of[codeAt(down, across)], one, other)]]
  );
  for (let code = 0; code < WALL - 1; code += 1) {
    const was = trips.of[code];
    const now = trips.of[code + 1];
    // The touch of the tile and the gap themselves is added to the first place.
    const own = weightOf(0, 1, now, GAP_TRIP) - weightOf(0, 1, GAP_TRIP, was);
    RING.forEach(([down, across], place) => {
      for (let trip = 0; trip < TRIPS; trip += 1) {
        touches[(code * RING.length + place) * TRIPS + trip] = (place === 0 ? own : 0)
          + weightOf(down, across, now, trip) - weightOf(down, across, GAP_TRIP, trip)
          + weightOf(down, across - 1, GAP_TRIP, trip) - weightOf(down, across - 1, was, trip);
      }
    });
  }
}

function loadOrders(weights: Int16Array): void {
  for (let line = 0; line < 4 * SPAN * 2; line += 1) {
    const step = CODE_STEPS[Math.floor(line / (SPAN * 2))];
    const aside = acrossOf((line >> 1) % SPAN) * (Math.abs(step) === 1 ? SPAN : 1);
    if (aside === 0) continue;
    // From the tile's cell to the other's.
    const before = ZERO + aside - (line & 1 ? 0 : step);
    for (let homes = 0; homes < WALL; homes += 1) {
      orders[line * DIFFERENCES + WALL + homes - before] = (
        weights[orderWeights[orderOf(headings.of[before + step], homes)]]
        - weights[orderWeights[orderOf(headings.of[before], homes)]]
      );
    }
  }
}

/** Sets the weights of the features that all sizes share. */
export function loadShared(weights: Int16Array): void {
  blockWeights.forEach((weight, block) => { blocks[block] = weights[weight]; });
  loadTouches(weights);
  loadOrders(weights);
}

export interface Evaluation extends BeamLayout {
  /** By place and code. */
  singles: Int16Array;
}

export function evaluationOf(
  size: number,
  weights: Int16Array,
  lists = singleLists(size),
): Evaluation {
  const layout = layoutOf(size);
  const cells = size * size;
  const singles = new Int16Array(layout.length * CODES);
  lists.forEach((list, index) => {
    const cell = index % cells;
    const code = codeOf(size, Math.floor(index / cells), cell);
    singles[layout.places[cell] * CODES + code] = list
      .reduce((sum, weight) => sum + weights[weight], priorOf(code));
  });
  return { ...layout, singles };
}

/** The change in score when the gap, at its place on the board at `board`, goes this way. */
export function change(
  evaluation: Evaluation,
  bytes: Uint8Array,
  board: number,
  gap: number,
  way: number,
): number {
  const { size, pitch, singles } = evaluation;
  const isVertical = way === 0 || way === 3;
  const along = evaluation.steps[way];
  const aside = isVertical ? 1 : pitch;
  const at = board + gap;
  const code = bytes[at + along];
  const nextCode = code + CODE_STEPS[way];
  let sum = singles[gap * CODES + nextCode] - singles[(gap + along) * CODES + code]
    + singles[(gap + along) * CODES + GAP] - singles[gap * CODES + GAP];

  const fromEdge = isVertical ? evaluation.columns[gap] : evaluation.rows[gap];
  let cell = at - fromEdge * aside;
  let line = (way * SPAN + (SPAN >> 1) - fromEdge) * 2 * DIFFERENCES + WALL - code;
  for (let left = size; left > 0; left -= 1) {
    sum = (sum + orders[(line + bytes[cell]) | 0]
      + orders[(line + DIFFERENCES + bytes[(cell + along) | 0]) | 0]) | 0;
    cell = (cell + aside) | 0;
    line = (line + 2 * DIFFERENCES) | 0;
  }

  const turn = way * CODES;
  const r0 = turned[turn + bytes[at - aside - along]];
  const r1 = turned[turn + bytes[at - aside]];
  const r2 = turned[turn + bytes[at - aside + along]];
  const r3 = turned[turn + bytes[at - aside + 2 * along]];
  const r4 = turned[turn + bytes[at - along]];
  const r5 = turned[turn + bytes[at + 2 * along]];
  const r6 = turned[turn + bytes[at + aside - along]];
  const r7 = turned[turn + bytes[at + aside]];
  const r8 = turned[turn + bytes[at + aside + along]];
  const r9 = turned[turn + bytes[at + aside + 2 * along]];

  const ring = turnedCodes[turn + code] * RING.length * TRIPS;
  sum += touches[ring + (r0 >> 4)] + touches[ring + TRIPS + (r1 >> 4)]
    + touches[ring + 2 * TRIPS + (r2 >> 4)] + touches[ring + 3 * TRIPS + (r3 >> 4)]
    + touches[ring + 4 * TRIPS + (r4 >> 4)] + touches[ring + 5 * TRIPS + (r5 >> 4)]
    + touches[ring + 6 * TRIPS + (r6 >> 4)] + touches[ring + 7 * TRIPS + (r7 >> 4)]
    + touches[ring + 8 * TRIPS + (r8 >> 4)] + touches[ring + 9 * TRIPS + (r9 >> 4)];

  // The three rows of the picture above, as four headings each.
  const above = ((r0 & 15) << 12) | ((r1 & 15) << 8) | ((r2 & 15) << 4) | (r3 & 15);
  const below = ((r6 & 15) << 12) | ((r7 & 15) << 8) | ((r8 & 15) << 4) | (r9 & 15);
  const ends = ((r4 & 15) << 12) | (r5 & 15);
  const was = ends | (GAP_HEADING << 8) | ((turned[turn + code] & 15) << 4);
  const now = ends | ((turned[turn + nextCode] & 15) << 8) | (GAP_HEADING << 4);
  for (let shift = 0; shift <= 8; shift += 4) {
    const top = ((above >> shift) & 255) << 8;
    const bottom = (below >> shift) & 255;
    const before = (was >> shift) & 255;
    const after = (now >> shift) & 255;
    sum = (sum + blocks[top | after] - blocks[top | before]
      + blocks[(after << 8) | bottom] - blocks[(before << 8) | bottom]) | 0;
  }
  return sum;
}
