import { type Random, shuffled } from '@igroteka/game-core/random';
import { neighbours, type Size } from './grid.ts';
import type { Level } from './level.ts';

/**
 * `classic` is random, and `fair` needs no guess. `tricky` needs none either, but has knots:
 * positions where one or two clues open nothing, though some cell is provably safe.
 */
export const LOGICS = ['fair', 'tricky', 'classic'] as const;
export type Logic = typeof LOGICS[number];

/** A `given` board came from a link or a file. */
export const MODES = [...LOGICS, 'given'] as const;
export type Mode = typeof MODES[number];

export interface Deal extends Level {
  mode: Mode;
  /** The mines, packed. They are laid at the first click, unless the board is given. */
  layout?: string;
  /** The marked cell from which a given board needs no guess. */
  start?: number;
  /** How many knots a tricky board has, once its mines are laid. */
  knots?: number;
  /** The date of a daily board. */
  daily?: string;
}

// A layout is packed six cells to a URL-safe letter, the first cell in the lowest bit.
export const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const CELLS_PER_LETTER = 6;

export const packedLength = ({ width, height }: Size): number => (
  Math.ceil((width * height) / CELLS_PER_LETTER)
);

export function packLayout(layout: ArrayLike<number>): string {
  const codes = new Uint8Array(Math.ceil(layout.length / CELLS_PER_LETTER));
  for (let cell = 0; cell < layout.length; cell += 1) {
    if (layout[cell]) codes[Math.floor(cell / CELLS_PER_LETTER)] += 2 ** (cell % CELLS_PER_LETTER);
  }
  return Array.from(codes, (code) => LETTERS[code]).join('');
}

export function unpackLayout({ width, height }: Size, packed: string): Uint8Array {
  const codes = Array.from(packed, (letter) => LETTERS.indexOf(letter));
  return new Uint8Array(width * height).map((_, cell) => (
    Math.floor(codes[Math.floor(cell / CELLS_PER_LETTER)] / 2 ** (cell % CELLS_PER_LETTER)) % 2
  ));
}

export const countMines = (layout: Uint8Array): number => layout.reduce((sum, at) => sum + at, 0);

export const givenDeal = ({ width, height }: Size, layout: Uint8Array): Deal => ({
  width, height, mines: countMines(layout), mode: 'given', layout: packLayout(layout),
});

/** A uniformly random layout in which `start` opens an area. Daily boards depend on this method. */
export function randomLayout(level: Level, start: number, random: Random): Uint8Array {
  const layout = new Uint8Array(level.width * level.height);
  const spared = [start, ...neighbours(level, start)];
  const free = [...layout.keys()].filter((cell) => !spared.includes(cell));
  for (const cell of shuffled(free, random).slice(0, level.mines)) layout[cell] = 1;
  return layout;
}
