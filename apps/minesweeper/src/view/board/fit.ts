import type { Size } from '../../rules/grid.ts';

/** The smallest cell that a finger still hits. */
export const PLAYABLE_CELL = 22;
export const LARGEST_CELL = 72;
/** A field that has to pan anyway gets cells of a comfortable size. */
const PANNING_CELL = 28;

export interface Fit {
  /** The cell at which the whole field is in view, however small that is. */
  whole: number;
  /** The cell to start with. */
  cell: number;
  rim: number;
}

/** How a field of `shown` columns and rows sits in a room of so many pixels. */
export function fit(shown: Size, room: Size, leastCell = PLAYABLE_CELL): Fit {
  const rim = Math.min(room.width, room.height) >= 480 ? 12 : 4;
  const across = Math.floor((room.width - 2 * rim) / shown.width);
  const down = Math.floor((room.height - 2 * rim) / shown.height);
  const whole = Math.min(across, down, LARGEST_CELL);
  if (whole >= leastCell) return { whole, cell: whole, rim };
  // Where one direction fits, the field pans in the other alone.
  const longer = Math.max(across, down);
  const cell = longer >= PLAYABLE_CELL ? Math.min(longer, PANNING_CELL) : PANNING_CELL;
  return { whole, cell, rim };
}
