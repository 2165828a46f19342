// How a beam holds a board: a byte for each place, with walls all round. A place holds not a tile's
// number but its code (features.ts), which tells how far the tile has to go.

import type { Tiles } from '../rules/board.ts';
import {
  CODES, GAP, SPAN, WALL, ZERO, acrossOf, codeOf, downOf,
} from './features.ts';
import { cellDistance } from './path.ts';

export interface BeamLayout {
  size: number;
  /** From a place to the one below it. One column of walls serves both sides. */
  pitch: number;
  /** The number of places. */
  length: number;
  /** By way: from the gap's place to the next. */
  steps: Int8Array;
  /** By cell. */
  places: Uint8Array;
  /** By place. */
  rows: Int8Array;
  columns: Int8Array;
}

/** By way: what the gap's step adds to the code of the tile that it displaces. */
export const CODE_STEPS = Int8Array.of(-SPAN, -1, 1, SPAN);

export const codeDistances = new Uint8Array(CODES).map((_, code) => (
  code < WALL ? cellDistance(SPAN, code, ZERO) : 0
));

export function layoutOf(size: number): BeamLayout {
  const pitch = size + 1;
  const length = pitch * (size + 2) + 1;
  return {
    size,
    pitch,
    length,
    steps: Int8Array.of(-pitch, -1, 1, pitch),
    places: new Uint8Array(size * size).map((_, at) => at + Math.floor(at / size) + pitch + 1),
    rows: new Int8Array(length).map((_, place) => Math.floor(place / pitch) - 1),
    columns: new Int8Array(length).map((_, place) => (place % pitch) - 1),
  };
}

export function toBytes({ size, length, places }: BeamLayout, tiles: Tiles): Uint8Array {
  const bytes = new Uint8Array(length).fill(WALL);
  tiles.forEach((tile, cell) => { bytes[places[cell]] = codeOf(size, tile, cell); });
  return bytes;
}

export function toTiles({ size, places }: BeamLayout, bytes: Uint8Array, board: number): Tiles {
  const tiles: number[] = [];
  for (let cell = 0; cell < places.length; cell += 1) {
    const code = bytes[board + places[cell]];
    tiles.push(code === GAP ? 0 : cell + downOf(code) * size + acrossOf(code) + 1);
  }
  return tiles;
}
