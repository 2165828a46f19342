import type { Size } from '../../rules/grid.ts';

/** The smallest cell that a finger still hits. */
export const PLAYABLE_CELL = 22;
const LARGEST_CELL = 72;
/** A field of a few cells, such as a lesson's, may still grow to this side. */
const SMALL_FIELD = 600;
/** A field that has to pan anyway gets cells of a comfortable size. */
const PANNING_CELL = 28;
/** A proof's marks can just be read in the first, and with ease in the second. */
const PROOF_CELLS = { least: 20, best: 34 };

export interface Fit {
  /** The cell at which the whole field is in view, however small that is. */
  whole: number;
  /** The cell to start with. */
  cell: number;
  rim: number;
}

export const largestCell = ({ width, height }: Size): number => (
  Math.max(LARGEST_CELL, Math.floor(SMALL_FIELD / Math.max(width, height)))
);

/** How a field of `shown` columns and rows sits in a room of so many pixels. */
export function fit(shown: Size, room: Size, leastCell = PLAYABLE_CELL): Fit {
  const rim = Math.min(room.width, room.height) >= 480 ? 12 : 4;
  const across = Math.floor((room.width - 2 * rim) / shown.width);
  const down = Math.floor((room.height - 2 * rim) / shown.height);
  const whole = Math.min(across, down, largestCell(shown));
  if (whole >= leastCell) return { whole, cell: whole, rim };
  // Where one direction fits, the field pans in the other alone.
  const longer = Math.max(across, down);
  const cell = longer >= PLAYABLE_CELL ? Math.min(longer, PANNING_CELL) : PANNING_CELL;
  return { whole, cell, rim };
}

/** The cell for a proof that would fit at `fitting`. One that is good as it is stays so. */
export const proofCell = (usual: number, fitting: number): number => Math.max(
  Math.min(Math.floor(fitting), usual < PLAYABLE_CELL ? PROOF_CELLS.best : usual),
  PROOF_CELLS.least,
);

/** The first and the last cell of the rectangle around these cells and their neighbours. */
export function boundsOf(size: Size, cells: readonly number[]): [number, number] | undefined {
  if (cells.length === 0) return undefined;
  const { width, height } = size;
  const columns = cells.map((cell) => cell % width);
  const rows = cells.map((cell) => Math.floor(cell / width));
  const first = (places: number[]): number => Math.max(Math.min(...places) - 1, 0);
  const last = (places: number[], count: number): number => (
    Math.min(Math.max(...places) + 1, count - 1)
  );
  return [first(rows) * width + first(columns), last(rows, height) * width + last(columns, width)];
}
