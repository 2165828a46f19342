// ZiNi estimates the fewest clicks with flags and chords, given the layout. It chords
// at the number that saves most, for as long as one saves anything. Ties go to the first cell by
// columns; that order is part of the definition, since another gives other results.
import { neighbours, type Size } from '../rules/grid.ts';
import { structureOf } from './bbbv.ts';

const NO_CHORD = -100;

/** Keeps the first place with the highest score, in a tournament tree: a change costs log n. */
function createMaxTree(places: number) {
  const leaves = 2 ** Math.ceil(Math.log2(places));
  const scores = new Int8Array(leaves).fill(NO_CHORD);
  const winners = new Int32Array(2 * leaves).map((_, node) => Math.max(node - leaves, 0));
  for (let node = leaves - 1; node > 0; node -= 1) winners[node] = winners[2 * node];
  return {
    set(place: number, score: number): void {
      if (scores[place] === score) return;
      scores[place] = score;
      for (let node = Math.floor((leaves + place) / 2); node > 0; node = Math.floor(node / 2)) {
        const [first, second] = [winners[2 * node], winners[2 * node + 1]];
        winners[node] = scores[second] > scores[first] ? second : first;
      }
    },
    best: () => ({ place: winners[1], score: scores[winners[1]] }),
  };
}

/** The `human` kind begins with the openings, and chords only at numbers that are already open. */
export function ziniOf(size: Size, layout: Uint8Array, kind: 'greedy' | 'human' = 'greedy'): number {
  const { width, height } = size;
  const { openings, lone } = structureOf(size, layout);
  const openingAt = new Int32Array(layout.length).fill(-1);
  openings.forEach((cells, opening) => cells.forEach((cell) => { openingAt[cell] = opening; }));
  /** A safe cell that is open, or a mine that has its flag. */
  const done = new Uint8Array(layout.length);
  const premiums = createMaxTree(layout.length);
  const cellAt = (place: number): number => (place % height) * width + Math.floor(place / height);
  const stale = new Set(layout.keys());
  let clicks = 0;

  /** The clicks that a chord here would save. */
  function premiumOf(cell: number): number {
    if (layout[cell] || openingAt[cell] >= 0 || (kind === 'human' && !done[cell])) return NO_CHORD;
    const reached: number[] = [];
    let premium = done[cell] || lone[cell] ? -1 : -2;
    for (const near of neighbours(size, cell)) {
      if (!done[near]) {
        premium += lone[near] - layout[near];
        const opening = openingAt[near];
        if (opening >= 0 && !reached.includes(opening)) reached.push(opening);
      }
    }
    return premium + reached.length;
  }

  function finish(cell: number): void {
    if (done[cell]) return;
    done[cell] = 1;
    stale.add(cell);
    for (const near of neighbours(size, cell)) stale.add(near);
  }

  function uncover(cell: number): void {
    if (done[cell]) return;
    finish(cell);
    if (openingAt[cell] < 0) return;
    for (const empty of openings[openingAt[cell]]) neighbours(size, empty).forEach(finish);
  }

  function click(cell: number): void {
    if (!done[cell]) clicks += 1;
    uncover(cell);
  }

  if (kind === 'human') openings.forEach(([cell]) => click(cell));
  const needsClick = (cell: number): boolean => (
    !done[cell] && (lone[cell] > 0 || openingAt[cell] >= 0)
  );
  for (let next = 0; ;) {
    while (next < layout.length && !needsClick(cellAt(next))) next += 1;
    if (next === layout.length) return clicks;
    for (const cell of stale) {
      premiums.set((cell % width) * height + Math.floor(cell / width), premiumOf(cell));
    }
    stale.clear();
    const { place, score } = premiums.best();
    if (score < 0) click(cellAt(next));
    else {
      const around = neighbours(size, cellAt(place));
      [cellAt(place), ...around.filter((near) => layout[near])].forEach(click);
      around.forEach(uncover);
      clicks += 1;
    }
  }
}
