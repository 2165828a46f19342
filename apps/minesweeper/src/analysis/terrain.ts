// The lie of a layout: its openings, and the numbers that no opening uncovers.
import { countClues, neighbours, type Size } from '../rules/grid.ts';

export interface Terrain {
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

export function terrainOf(size: Size, layout: Uint8Array): Terrain {
  const empty = countClues(size, layout).map((clue, cell) => Number(clue === 0 && !layout[cell]));
  const lone = layout.map((mine, cell) => (
    Number(!mine && !empty[cell] && !neighbours(size, cell).some((near) => empty[near]))
  ));
  return { openings: groupsOf(size, empty), lone, islands: groupsOf(size, lone) };
}
