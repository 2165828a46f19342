// Adds to a deduction what it takes to put it into words.

import type { ClueOutcome } from './deduce.ts';
import {
  constraintOf, COVERED, remainder, type Constraint, type Position,
} from './position.ts';
import type { Pattern, Reason, Step } from './types.ts';

/** The longest first, since each holds the next. */
const WALL_PATTERNS: Pattern[] = ['1-2-2-1', '1-2-1'];

/** The name that players know two side-by-side clues by, counting only the mines not yet placed. */
function patternOf(position: Position, low: Constraint, high: Constraint): Pattern | undefined {
  const { width, height } = position;
  const column = (cell: number): number => cell % width;
  const row = (cell: number): number => Math.floor(cell / width);
  const right = column(high.clue) - column(low.clue);
  const down = row(high.clue) - row(low.clue);
  if (Math.abs(right) + Math.abs(down) !== 1 || low.need !== 1 || high.need > 2) return undefined;
  if (high.need === 1) return '1-1';

  // The longer patterns stand along a wall: all their unknown cells lie in one line beside them.
  const lineOf = down === 0 ? row : column;
  const wall = lineOf(high.cells[0]);
  const fits = (need: string, distance: number): boolean => {
    const x = column(low.clue) + right * distance;
    const y = row(low.clue) + down * distance;
    if (x < 0 || x >= width || y < 0 || y >= height) return false;
    if (position.cells[y * width + x] === COVERED) return false;
    const next = constraintOf(position, y * width + x);
    return next.need === Number(need) && next.cells.every((cell) => lineOf(cell) === wall);
  };
  return WALL_PATTERNS.find((pattern) => pattern.split('-').every(fits)) ?? '1-2';
}

function reasonFor(position: Position, constraints: Constraint[], { range }: ClueOutcome): Reason {
  if (range) {
    const { unknown, minesLeft } = remainder(position);
    const elsewhere = unknown.length - new Set(constraints.flatMap(({ cells }) => cells)).size;
    return {
      rule: 'count', minesLeft, atLeast: range[0], atMost: range[1], elsewhere,
    };
  }
  if (constraints.length !== 2) return { rule: constraints.length === 1 ? 'one' : 'several' };
  const [low, high] = constraints;
  const shared = low.cells.filter((cell) => high.cells.includes(cell));
  const pattern = patternOf(position, low, high);
  return { rule: 'two', shared, ...(pattern && { pattern }) };
}

const rising = (cells: number[]): number[] => [...cells].sort((a, b) => a - b);

/** The position is the one before the deduction. */
export function describe(position: Position, outcome: ClueOutcome): Step {
  const constraints = outcome.clues.map((clue) => constraintOf(position, clue));
  return {
    ...reasonFor(position, constraints, outcome),
    clues: outcome.clues,
    left: constraints.map(({ need }) => need),
    usesMineCount: outcome.usesMineCount,
    mines: rising(outcome.mines),
    safe: rising(outcome.safe),
  };
}
