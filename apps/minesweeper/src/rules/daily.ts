// Players compare daily results across versions of the game, so nothing here may ever change.
// That is why the daily board is dealt here, and the solver's generator is free to change.
import { dailySeed } from '@igroteka/puzzle-kit/model/log';
import { createRandom } from '@igroteka/game-core/random';
import { type Deal, packLayout, randomLayout } from './deal.ts';
import { neighbours } from './grid.ts';

const LEVEL = { width: 16, height: 16, mines: 40 };
/** The start keeps this far from the edges. */
const MARGIN = 3;

/**
 * Whether one rule opens every safe cell. If a clue lacks more mines than another, by as many as it
 * has undecided cells of its own, those are mines and the other's own cells are safe.
 */
function isCleared(layout: Uint8Array, start: number): boolean {
  const decided = new Set([start]);
  const minesIn = (cells: number[]): number => cells.filter((cell) => layout[cell]).length;
  for (let before = 0; before < decided.size;) {
    before = decided.size;
    const clues = [...decided].filter((cell) => !layout[cell])
      .map((cell) => neighbours(LEVEL, cell).filter((near) => !decided.has(near)))
      .filter((cells) => cells.length > 0);
    for (const one of clues) {
      // Paired with no clue, the rule reads a single one.
      for (const other of [[], ...clues.filter((cells) => cells.some((at) => one.includes(at)))]) {
        const own = one.filter((cell) => !other.includes(cell));
        const others = other.filter((cell) => !one.includes(cell));
        const excess = minesIn(one) - minesIn(other);
        if (excess === own.length || -excess === others.length) {
          for (const cell of [...own, ...others]) decided.add(cell);
        }
      }
    }
  }
  return layout.every((mine, cell) => mine || decided.has(cell));
}

export function dailyDeal(date: string): Deal {
  const random = createRandom(dailySeed('minesweeper', date));
  const inside = (side: number): number => MARGIN + random.below(side - 2 * MARGIN);
  const start = inside(LEVEL.height) * LEVEL.width + inside(LEVEL.width);
  let layout: Uint8Array;
  do layout = randomLayout(LEVEL, start, random); while (!isCleared(layout, start));
  return {
    ...LEVEL, mode: 'fair', layout: packLayout(layout), start, daily: date,
  };
}
