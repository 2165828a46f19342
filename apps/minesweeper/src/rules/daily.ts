// The board of a date. Players compare results across versions of the game, so nothing here may
// ever change. That is why it is dealt here, and the solver's generator is free to change.
import { weekdayOf } from '@igroteka/game-core/calendar';
import { createRandom } from '@igroteka/game-core/random';
import { dailySeed } from '@igroteka/puzzle-kit/model/log';
import { gradeOf } from './daily-grade.ts';
import { type Deal, packLayout, randomLayout } from './deal.ts';
import { measure, neighbours } from './grid.ts';

/** From Monday: the side, the mines, the range of two-clue steps, and the range of knots. */
const WEEK = [
  [8, 10, [0, 0], [0, 0]],
  [9, 14, [1, 1], [0, 0]],
  [10, 18, [2, 2], [0, 0]],
  [10, 20, [3, 4], [0, 0]],
  [10, 21, [5, Infinity], [0, 0]],
  [10, 22, [3, Infinity], [1, 1]],
  [10, 23, [3, Infinity], [3, Infinity]],
] as const;

/** The start keeps this far from the edges. */
const MARGIN = 2;
/** A smaller 3BV would mean that the board all but opens by itself. */
const LEAST_BBBV_PER_MINE = 1.5;
/** After so many swaps a fresh layout is drawn, since one may lead nowhere. */
const SWAPS = 1000;
/** The share of swaps that are aimed at where play got stuck. */
const AIMED = 0.8;

const distance = (count: number, [least, most]: readonly [number, number]): number => (
  Math.max(least - count, count - most, 0)
);

/**
 * Hill climbing: it swaps a mine with a safe cell, and keeps the swap unless the board is now
 * further from its weekday's grade. It reads no clock and never gives up.
 */
export function dailyDeal(date: string): Deal {
  const [side, mines, pairSteps, knots] = WEEK[weekdayOf(date)];
  const level = { width: side, height: side, mines };
  const random = createRandom(dailySeed('minesweeper', date));
  const pick = (cells: readonly number[]): number => cells[random.below(cells.length)];
  const inside = (): number => MARGIN + random.below(side - 2 * MARGIN);
  const start = inside() * side + inside();
  const free = [...Array(side * side).keys()]
    .filter((cell) => cell !== start && !neighbours(level, start).includes(cell));

  /** A knot amiss weighs as much as a hundred undecided cells. */
  function judge(layout: Uint8Array) {
    const grade = gradeOf(level, layout, start);
    const faults = 100 * distance(grade.knots, knots) + distance(grade.pairSteps, pairSteps)
      + (grade.stuck?.left ?? 0);
    return { layout, grade, faults };
  }

  function swapped({ layout, grade: { stuck } }: ReturnType<typeof judge>): Uint8Array {
    const one = pick(stuck?.frontier.length && random.next() < AIMED ? stuck.frontier : free);
    const other = pick(free.filter((cell) => layout[cell] !== layout[one]));
    const changed = layout.slice();
    [changed[one], changed[other]] = [layout[other], layout[one]];
    return changed;
  }

  for (;;) {
    let best = judge(randomLayout(level, start, random));
    for (let swaps = 0; swaps < SWAPS && best.faults > 0; swaps += 1) {
      const next = judge(swapped(best));
      if (next.faults <= best.faults) best = next;
    }
    const { layout, grade, faults } = best;
    if (faults === 0 && measure(level, layout).bbbv >= LEAST_BBBV_PER_MINE * mines) {
      const logic = grade.knots > 0 ? { mode: 'tricky', knots: grade.knots } as const : { mode: 'fair' } as const;
      return {
        ...level, ...logic, layout: packLayout(layout), start, daily: date,
      };
    }
  }
}
