import type { MineGame } from '../rules/game.ts';
import { neighbours } from '../rules/grid.ts';

/**
 * The 3BV of what is open. It reads no covered cell, or the figure would tell of an empty area
 * nearby; on a cleared board it is the true 3BV.
 */
export function visibleBbbv({ deal, cells }: MineGame): number {
  const reached = new Uint8Array(cells.length);
  let areas = 0;
  cells.forEach((shown, first) => {
    if (shown !== 0 || reached[first]) return;
    areas += 1;
    reached[first] = 1;
    const area = [first];
    for (const cell of area) {
      for (const near of neighbours(deal, cell)) {
        if (!reached[near] && cells[near] === 0) area.push(near);
        reached[near] = 1;
      }
    }
  });
  return cells.reduce((sum, shown, cell) => sum + Number(shown > 0 && !reached[cell]), areas);
}
