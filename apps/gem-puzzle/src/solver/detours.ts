// Many different walks of the gap have the same effect: half a turn round a 2x2 block can go either
// way. A search needs only the first of them, by length and then by alphabet. This automaton reads
// the gap's steps and refuses the rest. A walk is refused only for one that needs no more room, so
// the better walk is legal wherever the refused one is.

const LONGEST_WALK = 10;
/** Walks that spread over more rows or columns than this are not compared. */
const WIDEST = 4;
const GRID = 2 * WIDEST + 1;
const STEPS = [-GRID, -1, 1, GRID];
const CENTRE = WIDEST * GRID + WIDEST;

const REFUSED = -1;
export const START = 0b1111;

interface Walk {
  length: number;
  gap: number;
  /** A character for each cell, which tells where its tile began. */
  cells: string;
  /** Bit sets of the rows and columns visited. */
  rows: number;
  columns: number;
  /** The state of this walk without its first step. */
  tail: number;
}

const isTooWide = (lines: number): boolean => (lines & (lines >> WIDEST)) !== 0;

const swapped = (text: string, first: number, second: number): string => (
  text.slice(0, first) + text[second] + text.slice(first + 1, second) + text[first]
  + text.slice(second + 1)
);

/**
 * Four entries per state, one per way: the next state times 16, plus a bit for each way that is
 * allowed from there. A walk starts at START.
 */
export function detourAutomaton(): Int32Array {
  const start: Walk = {
    length: 0,
    gap: CENTRE,
    cells: String.fromCharCode(...Array(GRID * GRID).keys()),
    rows: 1 << WIDEST,
    columns: 1 << WIDEST,
    tail: 0,
  };
  const walks = [start];
  const byEffect = new Map([[start.cells, [start]]]);
  const next: number[] = [];

  function extend(walk: Walk, way: number): number {
    const tail = walk === start ? 0 : next[walk.tail * 4 + way];
    const gap = walk.gap + STEPS[way];
    const rows = walk.rows | (1 << Math.floor(gap / GRID));
    const columns = walk.columns | (1 << (gap % GRID));
    if (tail === REFUSED || walk.length === LONGEST_WALK) return tail;
    if (isTooWide(rows) || isTooWide(columns)) return tail;
    const cells = swapped(walk.cells, Math.min(gap, walk.gap), Math.max(gap, walk.gap));
    const sameEffect = byEffect.get(cells) ?? [];
    if (sameEffect.some((other) => !(other.rows & ~rows) && !(other.columns & ~columns))) {
      return REFUSED;
    }
    const longer = {
      length: walk.length + 1, gap, cells, rows, columns, tail,
    };
    byEffect.set(cells, [...sameEffect, longer]);
    return walks.push(longer) - 1;
  }

  for (const walk of walks) {
    for (let way = 0; way < 4; way += 1) next.push(extend(walk, way));
  }
  const allowed = walks.map((_, state) => [0, 1, 2, 3].reduce((ways, way) => (
    next[state * 4 + way] === REFUSED ? ways : ways | (1 << way)
  ), 0));
  return Int32Array.from(next, (state) => (state === REFUSED ? 0 : state * 16 + allowed[state]));
}
