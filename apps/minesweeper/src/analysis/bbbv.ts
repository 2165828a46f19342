// 3BV is the fewest clicks that clear a board without chording: one for each opening (an area of
// empty cells), and one for each number that no opening uncovers.
import type { MineGame } from '../rules/game.ts';
import { countClues, neighbours, type Size } from '../rules/grid.ts';

export interface BoardStructure {
  /** The empty cells of each opening. */
  openings: number[][];
  /** For each cell: 1 if it is a lone number, which is safe and touches no empty cell. */
  lone: Uint8Array;
  /** Groups of lone numbers. */
  islands: number[][];
}

/** The groups that the marked cells make, joined by sides or corners. */
function groupsOf(size: Size, marked: Uint8Array): number[][] {
  const left = marked.slice();
  const groups: number[][] = [];
  for (let first = left.indexOf(1); first >= 0; first = left.indexOf(1, first)) {
    const group = [first];
    left[first] = 0;
    for (const cell of group) {
      for (const near of neighbours(size, cell)) {
        if (left[near]) group.push(near);
        left[near] = 0;
      }
    }
    groups.push(group);
  }
  return groups;
}

export function structureOf(size: Size, layout: Uint8Array): BoardStructure {
  const empty = countClues(size, layout).map((clue, cell) => Number(clue === 0 && !layout[cell]));
  const lone = layout.map((mine, cell) => (
    Number(!mine && !empty[cell] && !neighbours(size, cell).some((near) => empty[near]))
  ));
  return { openings: groupsOf(size, empty), lone, islands: groupsOf(size, lone) };
}

/** The part of the board's 3BV that is done: empty areas opened in full, and lone clues opened. */
export function solvedBbbv({ deal, minefield, cells }: MineGame): number {
  if (!minefield) return 0;
  const isEmpty = (cell: number): boolean => !minefield.layout[cell] && minefield.clues[cell] === 0;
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

/**
 * The 3BV of what is open. It reads no covered cell, so it cannot give away an empty area
 * nearby. On a cleared board it is the true 3BV.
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
