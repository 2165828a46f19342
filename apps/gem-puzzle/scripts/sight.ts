// The evaluation written out in full: every weight that a board uses. The solver only ever adds up
// changes, but learning must know which weights to blame.

import type { Tiles } from '../src/rules/board.ts';
import { type Evaluation, priorOf } from '../src/solver/evaluation.ts';
import {
  SPAN, WALL, blockOf, blockWeights, kindOf, pairWeights,
} from '../src/solver/features.ts';

export interface Sight {
  /** The part of the score that is not learned. */
  prior: number;
  /** The indexes of the weights that make up the rest. */
  weights: Uint16Array;
}

const SAME_TILE = (SPAN ** 4 - 1) / 2;
const found = new Uint16Array(4096);

/** What some boards of one size are made of. Most of what they all share is left out. */
export function sightsOf(boards: Tiles[], { size, pitch, singleLists }: Evaluation): Sight[] {
  const cells = size * size;
  const keys = Int32Array.from(boards[0], (_, cell) => Math.floor(cell / size) * SPAN + (cell % size));
  const isShared = (cell: number): boolean => boards.every((tiles) => tiles[cell] === boards[0][cell]);
  const order = [...boards[0].keys()];
  const varying = order.filter((cell) => !isShared(cell));
  const varyingFirst = [...varying, ...order.filter(isShared)];
  const kinds = new Uint8Array(pitch * (size + 2) + 1).fill(WALL);
  const pairKeys = new Int32Array(cells);

  return boards.map((tiles) => {
    let count = 0;
    let prior = 0;
    const add = (weight: number): void => {
      found[count] = weight;
      count += 1;
    };
    let placed = 0;
    for (const cell of varyingFirst) {
      kinds[(Math.floor(cell / size) + 1) * pitch + (cell % size) + 1] = kindOf(size, tiles[cell], cell);
      if (tiles[cell] === 0) continue;
      pairKeys[placed] = keys[cell] * SPAN * SPAN + keys[tiles[cell] - 1];
      placed += 1;
    }
    for (const cell of varying) {
      prior += priorOf(size, tiles[cell], cell);
      for (const weight of singleLists[tiles[cell] * cells + cell]) add(weight);
    }
    const varyingTiles = varying.filter((cell) => tiles[cell] !== 0).length;
    for (let one = 0; one < varyingTiles; one += 1) {
      for (let other = one + 1; other < placed; other += 1) {
        add(pairWeights[SAME_TILE + pairKeys[other] - pairKeys[one]]);
      }
    }
    for (let at = 0; at < pitch * pitch; at += 1) {
      add(blockWeights[blockOf(kinds[at], kinds[at + 1], kinds[at + pitch], kinds[at + pitch + 1])]);
    }
    return { prior, weights: found.slice(0, count) };
  });
}
