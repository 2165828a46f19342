import type { MineGame } from '../rules/game.ts';
import { neighbours } from '../rules/grid.ts';

/** The share of the board's 3BV that is done: empty areas opened in full, and lone clues opened. */
export function solvedBbbv({ deal, ground, cells }: MineGame): number {
  if (!ground) return 0;
  const isEmpty = (cell: number): boolean => !ground.layout[cell] && ground.clues[cell] === 0;
  const counted = new Set<number>();
  let solved = 0;
  cells.forEach((shown, first) => {
    if (shown > 0 && !neighbours(deal, first).some(isEmpty)) solved += 1;
    if (shown !== 0 || counted.has(first)) return;
    const area = new Set([first]);
    for (const cell of area) {
      counted.add(cell);
      neighbours(deal, cell).filter(isEmpty).forEach((near) => area.add(near));
    }
    if ([...area].every((cell) => cells[cell] === 0)) solved += 1;
  });
  return solved;
}
