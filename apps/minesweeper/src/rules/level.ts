import type { Size } from './grid.ts';

export interface Level extends Size {
  mines: number;
}

export const LEVELS = {
  easy: { width: 10, height: 10, mines: 10 },
  medium: { width: 16, height: 16, mines: 40 },
  hard: { width: 30, height: 16, mines: 99 },
} as const satisfies Record<string, Level>;

export type LevelName = keyof typeof LEVELS;
const LEVEL_NAMES = Object.keys(LEVELS) as LevelName[];

export const MIN_SIDE = 5;
export const MAX_SIDE = 100;

const isBetween = (value: number, least: number, most: number): boolean => (
  Number.isInteger(value) && value >= least && value <= most
);

export const isPlayableSize = ({ width, height }: Size): boolean => (
  isBetween(width, MIN_SIDE, MAX_SIDE) && isBetween(height, MIN_SIDE, MAX_SIDE)
);

/** The first click and its eight neighbours are always free. */
export const mostMines = ({ width, height }: Size): number => width * height - 9;

export const isDealable = (level: Level): boolean => (
  isPlayableSize(level) && isBetween(level.mines, 1, mostMines(level))
);

/** `easy`, `medium`, `hard`, or WxHxMINES. */
export function levelKey({ width, height, mines }: Level): string {
  return LEVEL_NAMES.find((name) => (
    LEVELS[name].width === width && LEVELS[name].height === height && LEVELS[name].mines === mines
  )) ?? `${width}x${height}x${mines}`;
}

/** The level that a key names, also as people type it: `Hard`, `30 × 16 / 99`. */
export function levelOf(key: string): Level | undefined {
  const clean = key.trim().toLowerCase();
  const name = LEVEL_NAMES.find((known) => known === clean);
  if (name) return LEVELS[name];
  const match = /^(\d+) ?[xх×*] ?(\d+) ?[xх×*/] ?(\d+)$/.exec(clean);
  if (!match) return undefined;
  const [width, height, mines] = match.slice(1).map(Number);
  return isDealable({ width, height, mines }) ? { width, height, mines } : undefined;
}

const CELLS_PER_KNOT = 96;
const MINES_PER_KNOT = 10;
/** A knot stops simple logic on the whole field, so more would take too long to generate. */
const MOST_KNOTS = 25;

/** The fewest knots of a tricky board: 1, 3 and 5 on the three levels. */
export const knotsFor = ({ width, height, mines }: Level): number => Math.max(1, Math.min(
  Math.round((width * height) / CELLS_PER_KNOT),
  Math.floor(mines / MINES_PER_KNOT),
  MOST_KNOTS,
));
