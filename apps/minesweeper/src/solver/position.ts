// A view together with what has been deduced about it, and the two simple rules of deduction.

import { neighbours } from '../rules/grid.ts';
import { checkField, checkWhole, type VisibleBoard } from './types.ts';

export const COVERED = -1;
export const UNKNOWN = -1;
export const SAFE = 0;
export const MINE = 1;

export interface Position extends VisibleBoard {
  /** UNKNOWN, SAFE or MINE for each cell. Open cells are SAFE. */
  known: Int8Array;
}

/** What a clue still says: these unknown cells hold this many mines. */
export interface Constraint {
  clue: number;
  cells: number[];
  need: number;
}

interface Facts {
  mines: number[];
  safe: number[];
}

export interface Deduction extends Facts {
  clues: number[];
  usesMineCount: boolean;
}

export function impossible(cause: string): Error {
  return new RangeError(`No layout fits this position: ${cause}`);
}

export function readView(view: VisibleBoard): Position {
  checkField(view);
  const { width, height, mines } = view;
  const known = new Int8Array(width * height);
  const cells = view.cells as VisibleBoard['cells'] | undefined;
  if (cells?.length !== known.length) {
    throw new RangeError(`cells must hold ${known.length} values, one for each cell, not ${cells?.length ?? 'none'}`);
  }
  for (let cell = 0; cell < known.length; cell += 1) {
    checkWhole(`cell ${cell}`, cells[cell], COVERED, 8);
    if (cells[cell] === COVERED) known[cell] = UNKNOWN;
  }
  return {
    width, height, mines, cells: Int8Array.from(cells), known,
  };
}

export const copyOf = (position: Position): Position => (
  { ...position, known: position.known.slice() }
);

export function constraintOf(position: Position, clue: number): Constraint {
  const cells: number[] = [];
  let need = position.cells[clue];
  for (const near of neighbours(position, clue)) {
    if (position.known[near] === UNKNOWN) cells.push(near);
    else need -= position.known[near];
  }
  if (need < 0 || need > cells.length) {
    throw impossible(`the ${position.cells[clue]} in cell ${clue} has too ${need < 0 ? 'many' : 'few'} mines around it`);
  }
  return { clue, cells, need };
}

/** The constraints of all clues that still say something. */
export function allConstraints(position: Position): Constraint[] {
  const constraints: Constraint[] = [];
  for (let clue = 0; clue < position.cells.length; clue += 1) {
    if (position.cells[clue] === COVERED) continue;
    const constraint = constraintOf(position, clue);
    if (constraint.cells.length > 0) constraints.push(constraint);
  }
  return constraints;
}

/** The open cells that touch any of these. */
export function cluesAround(position: Position, cells: Iterable<number>): Set<number> {
  const clues = new Set<number>();
  for (const cell of cells) {
    for (const near of neighbours(position, cell)) {
      if (position.cells[near] !== COVERED) clues.add(near);
    }
  }
  return clues;
}

/** The cells still unknown, and the mines among them. */
export function remainder({ known, mines }: Position): { unknown: number[], minesLeft: number } {
  const unknown: number[] = [];
  let minesLeft = mines;
  for (let cell = 0; cell < known.length; cell += 1) {
    if (known[cell] === UNKNOWN) unknown.push(cell);
    else minesLeft -= known[cell];
  }
  return { unknown, minesLeft };
}

export const cellsOf = ({ mines, safe }: Facts): number[] => [...mines, ...safe];

export function learn({ known }: Position, { mines, safe }: Facts): void {
  for (const cell of mines) known[cell] = MINE;
  for (const cell of safe) known[cell] = SAFE;
}

export function forget({ known }: Position, cells: readonly number[]): void {
  for (const cell of cells) known[cell] = UNKNOWN;
}

export function byOneClue({ clue, cells, need }: Constraint): Deduction | undefined {
  if (cells.length === 0 || (need > 0 && need < cells.length)) return undefined;
  return {
    clues: [clue], usesMineCount: false, mines: need ? cells : [], safe: need ? [] : cells,
  };
}

/**
 * When one clue needs more mines than another by just the count of its own cells, those are mines,
 * and the other's own cells are safe. Two clues that each decide nothing can say no more than this.
 */
export function byTwoClues(first: Constraint, second: Constraint): Deduction | undefined {
  for (const [low, high] of [[first, second], [second, first]]) {
    if (high.need < low.need) continue;
    const mines = high.cells.filter((cell) => !low.cells.includes(cell));
    if (mines.length !== high.need - low.need) continue;
    const safe = low.cells.filter((cell) => !high.cells.includes(cell));
    if (mines.length + safe.length === 0) return undefined;
    return {
      clues: [low.clue, high.clue], usesMineCount: false, mines, safe,
    };
  }
  return undefined;
}

/** Applies the one-clue rule, from these clues on, until it says no more. */
export function propagate(position: Position, clues: Iterable<number>): void {
  const queue = new Set(clues);
  for (const clue of queue) {
    queue.delete(clue);
    const found = byOneClue(constraintOf(position, clue));
    if (!found) continue;
    learn(position, found);
    for (const next of cluesAround(position, cellsOf(found))) queue.add(next);
  }
}
