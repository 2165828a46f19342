// What the solver takes and returns, and the checks of its input. A clue is an open cell's number.
import type { Seed } from '@igroteka/game-core/random';
import type { Size } from '../rules/grid.ts';
import type { Level } from '../rules/level.ts';

export type { Level };

export interface BoardRequest extends Level {
  /** The first cell to be opened. Neither it nor a neighbour gets a mine. */
  start: number;
  seed: Seed;
  /** The board has at least this many knots: places where two clues at a time are not enough. */
  knots?: number;
}

/** What a player sees, row by row: 0..8 when open, -1 when covered. Flags are no part of it. */
export interface VisibleBoard extends Level {
  cells: ArrayLike<number>;
}

export interface Odds {
  /** The chance of a mine in each cell. It is 0 or 1 only when that is proved, estimate or not. */
  chance: Float64Array;
  exact: boolean;
}

export type Pattern = '1-1' | '1-2' | '1-2-1' | '1-2-2-1';

export type Reason =
  /** The clue has all its mines already, or has just enough cells for them. */
  | { rule: 'one' }
  /**
   * The first clue allows at most `left[0]` mines in the shared cells, and the second needs at
   * least as many there. So the first one's other cells are safe, and the second one's are mines.
   */
  | { rule: 'two', shared: number[], pattern?: Pattern }
  /** Every arrangement that fits all the clues agrees on these cells. */
  | { rule: 'several' }
  /**
   * `minesLeft` mines are not placed yet. The cells around the clues (there may be no clues) hold
   * from `atLeast` to `atMost` of them, and `elsewhere` other cells hold the rest.
   */
  | { rule: 'count', minesLeft: number, atLeast: number, atMost: number, elsewhere: number };

/** One deduction. It follows from its own clues and the steps before it. */
export type Step = Reason & {
  clues: number[];
  /** For each clue, its number less the mines that earlier steps have placed around it. */
  left: number[];
  usesMineCount: boolean;
  mines: number[];
  safe: number[];
};

/** A clue that cannot be met. `left` is its number less the mines that are placed around it. */
export type Clash =
  /** It has more mines than its number (`left` is negative), or too few cells for the rest. */
  | { rule: 'excess' | 'lack', clues: [number], left: [number], cells: number[] }
  /** The second clue needs `atLeast` mines in the shared cells, and the first allows fewer. */
  | { rule: 'pair', clues: [number, number], left: [number, number], shared: number[], atLeast: number };

/** Supposes that a cell is a mine, or that it is safe, and shows that this cannot be. */
export type Refutation = { cell: number, mine: boolean } & (
  /** Each link is a step by one or two clues, which holds while the supposition does. */
  | { links: Step[], clash: Clash }
  /** Where no line of links ends in a clash: another cell can be neither a mine nor safe. */
  | { cases: [Refutation, Refutation] }
);

/** A proof by several clues, as a person would reason it. */
export interface Chain {
  /** Steps by one or two clues, which decide the cells that the refutation takes as known. */
  premises: Step[];
  refutation: Refutation;
}

export interface Question extends VisibleBoard {
  /** Asks about this covered cell, in place of the easiest safe one. */
  target?: number;
}

export interface Hint {
  /** 'mine' is only ever said of a target. */
  kind: 'safe' | 'mine' | 'guess';
  cell: number;
  /** The last step proves `cell`. A guess has none. */
  steps: Step[];
  /** When the last step is by several clues: a proof of `cell` to show in place of `steps`. */
  chain?: Chain;
  chance: number;
  /** False for a guess past the work limit: its chance is an estimate, and a proof may exist. */
  exact: boolean;
}

export interface Dig {
  /** The covered cells that the player chose: one for a click, any number for a chord. */
  dug: readonly number[];
  /** Every cell that this left open, empty areas included. */
  opened: readonly number[];
}

export interface PlayedGame extends Size {
  layout: ArrayLike<number>;
  openings: readonly Dig[];
}

export type Judgement =
  | { verdict: 'undecided' }
  | {
    verdict: 'safe' | 'forced' | 'needless' | 'blunder',
    /** The riskiest of the dug cells, and its chance of a mine. */
    cell: number,
    chance: number,
    /** The safest cell that was on offer, and its chance. */
    bestCell: number,
    bestChance: number,
  };

const MAX_SIDE = 255;

export function checkWhole(name: string, value: number, least: number, most: number): void {
  if (!Number.isInteger(value) || value < least || value > most) {
    const given = typeof value === 'string' ? JSON.stringify(value) : value;
    throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${given}`);
  }
}

export function checkField({ width, height, mines }: Level): void {
  checkWhole('width', width, 1, MAX_SIDE);
  checkWhole('height', height, 1, MAX_SIDE);
  checkWhole('mines', mines, 0, width * height);
}
