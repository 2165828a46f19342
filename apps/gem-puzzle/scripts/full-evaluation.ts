// The evaluation written out in full: every weight that a board uses. The solver only ever adds up
// changes, but learning must know which weights to adjust.

import type { Tiles } from '../src/rules/board.ts';
import { priorOf, singleLists } from '../src/solver/evaluation.ts';
import {
  GAP, WALL, ZERO, blockOf, blockWeights, codeAt, codeBetween, codeOf, headings, orderOf,
  orderWeights, touchOf, touchWeights, trips,
} from '../src/solver/features.ts';
import { layoutOf } from '../src/solver/layout.ts';

export interface BoardFeatures {
  /** The part of the score that is not learned. */
  prior: number;
  /** The indexes of the weights that make up the rest. */
  weights: Uint16Array;
}

const MOST_WEIGHTS = 4096;

/** Returns a function that lists the features of some boards, less what they all share. */
export function createFeatureReader(size: number): (boards: Tiles[]) => BoardFeatures[] {
  const { pitch, length, places } = layoutOf(size);
  const singles = singleLists(size);
  const cells = size * size;
  const allCells = [...places.keys()];
  /** Linear in the cell, so that a difference of two is an offset. */
  const keys = Int32Array.from(allCells, (cell) => codeBetween(size, 0, cell));
  const tileCodes = Uint8Array.from(singles, (_, index) => (
    codeOf(size, Math.floor(index / cells), index % cells)
  ));
  const around = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => (
    { step: down * pitch + across, heading: headings.of[codeAt(down, across)] }
  ))).filter(({ step }) => step !== 0);
  const codes = new Uint8Array(length).fill(WALL);
  const found = new Uint16Array(MOST_WEIGHTS);
  const headingOf = headings.of;
  const tripOf = trips.of;

  /** `order` holds every cell, of which the first `varying` differ among the boards. */
  function featuresOf(
    tiles: Tiles,
    order: number[],
    varying: number,
    corners: number[],
  ): BoardFeatures {
    let count = 0;
    let prior = 0;
    for (let cell = 0; cell < cells; cell += 1) {
      codes[places[cell]] = tileCodes[tiles[cell] * cells + cell];
    }
    for (const at of corners) {
      found[count] = blockWeights[blockOf(
        headingOf[codes[at]],
        headingOf[codes[at + 1]],
        headingOf[codes[at + pitch]],
        headingOf[codes[at + pitch + 1]],
      )];
      count += 1;
    }
    for (let index = 0; index < varying; index += 1) {
      const cell = order[index];
      const code = codes[places[cell]];
      prior += priorOf(code);
      for (const weight of singles[tiles[cell] * cells + cell]) {
        found[count] = weight;
        count += 1;
      }
      for (let later = index + 1; later < cells && code !== GAP; later += 1) {
        const other = order[later];
        if (tiles[other] === 0) continue;
        const homes = ZERO + keys[tiles[other] - 1] - keys[tiles[cell] - 1];
        found[count] = orderWeights[orderOf(headingOf[ZERO + keys[other] - keys[cell]], homes)];
        count += 1;
      }
      for (const { step, heading } of around) {
        const other = codes[places[cell] + step];
        if (other === WALL) continue;
        found[count] = touchWeights[touchOf(heading, tripOf[code], tripOf[other])];
        count += 1;
      }
      // Each touch is counted once.
      codes[places[cell]] = WALL;
    }
    return { prior, weights: found.slice(0, count) };
  }

  return (boards) => {
    const varying: number[] = [];
    const shared: number[] = [];
    const corners = new Set<number>();
    for (const cell of allCells) {
      const isShared = boards.every((tiles) => tiles[cell] === boards[0][cell]);
      (isShared ? shared : varying).push(cell);
      const place = places[cell];
      if (!isShared) corners.add(place).add(place - 1).add(place - pitch).add(place - pitch - 1);
    }
    const order = varying.concat(shared);
    const cornerList = [...corners];
    return boards.map((tiles) => featuresOf(tiles, order, varying.length, cornerList));
  };
}
