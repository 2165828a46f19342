// A slow and plain solver that shares no code and no method with the real one: it tries values
// and backtracks. Tests take their answers from it.

import {
  around, coveredCells, dig, indexes, safeCells, sum,
} from './boards.ts';

/** Each cell's chance of a mine, by listing every layout. For small views only. */
export function bruteForceOdds(view) {
  const covered = coveredCells(view);
  const clues = indexes(view.cells.length).filter((cell) => view.cells[cell] >= 0)
    .map((cell) => ({ number: view.cells[cell], nears: around(view, cell) }));
  const layout = view.cells.map(() => 0);
  const hits = view.cells.map(() => 0);
  let layouts = 0;
  const place = (from, left) => {
    const excesses = clues.map(({ number, nears }) => sum(nears.map((n) => layout[n])) - number);
    if (excesses.some((excess) => excess > 0)) return;
    if (left === 0 && excesses.every((excess) => excess === 0)) {
      layouts += 1;
      for (const cell of covered) hits[cell] += layout[cell];
    }
    for (let index = from; left > 0 && index <= covered.length - left; index += 1) {
      layout[covered[index]] = 1;
      place(index + 1, left - 1);
      layout[covered[index]] = 0;
    }
  };
  place(0, view.mines);
  return layouts === 0 ? undefined : hits.map((count) => count / layouts);
}

function canSatisfy(sums, given) {
  const values = new Map(given);
  let branch;
  for (let settled = false; !settled;) {
    settled = true;
    branch = undefined;
    for (const { cells, total } of sums) {
      const free = cells.filter((cell) => !values.has(cell));
      const need = total - sum(cells.map((cell) => values.get(cell) ?? 0));
      if (need < 0 || need > free.length) return false;
      if (free.length > 0 && (need === 0 || need === free.length)) {
        for (const cell of free) values.set(cell, Math.sign(need));
        settled = false;
      }
      branch ??= free[0];
    }
  }
  return branch === undefined
    || [0, 1].some((value) => canSatisfy(sums, [...values, [branch, value]]));
}

/** Whether the grounds and the known cells (a map to 0 or 1) leave a cell only this value. */
export function follows(view, { clues, usesMineCount }, known, cell, value) {
  const sums = clues.map((clue) => ({
    cells: around(view, clue).filter((near) => view.cells[near] < 0), total: view.cells[clue],
  }));
  if (usesMineCount) sums.push({ cells: coveredCells(view), total: view.mines });
  if (known.has(cell)) return known.get(cell) === value;
  const given = usesMineCount
    ? [...known]
    : sums.flatMap(({ cells }) => cells.filter((n) => known.has(n)).map((n) => [n, known.get(n)]));
  return !canSatisfy(sums, [...given, [cell, 1 - value]]);
}

export const unknownAround = (view, known, clue) => (
  around(view, clue).filter((near) => view.cells[near] < 0 && !known.has(near))
);

const liveClues = (view, known) => indexes(view.cells.length)
  .filter((cell) => view.cells[cell] >= 0 && unknownAround(view, known, cell).length > 0);

/** Adds to `known` every cell that the grounds decide. True if there was one. */
export function extend(view, grounds, known) {
  const before = known.size;
  const cells = grounds.usesMineCount
    ? coveredCells(view)
    : grounds.clues.flatMap((clue) => unknownAround(view, known, clue));
  for (const cell of new Set(cells)) {
    const value = [0, 1].find((guess) => follows(view, grounds, known, cell, guess));
    if (value !== undefined) known.set(cell, value);
  }
  return known.size > before;
}

/** The kinds of reasoning, the easiest first, each as the grounds that it may use. */
export const RULES = {
  one: (view, clues) => clues.map((clue) => ({ clues: [clue] })),
  two: (view, clues) => clues.flatMap((clue) => around(view, clue, 2)
    .filter((other) => other > clue && clues.includes(other))
    .map((other) => ({ clues: [clue, other] }))),
  several: (view, clues) => [{ clues }],
  count: (view, clues) => [{ clues, usesMineCount: true }],
};

/** Applies one rule everywhere, once. True if it found anything. */
export function apply(view, rule, known) {
  return RULES[rule](view, liveClues(view, known))
    .filter((grounds) => extend(view, grounds, known)).length > 0;
}

/** The easiest rule that, with the easier ones, makes `reached(known)` true. */
export function easiestRule(view, reached) {
  const known = new Map();
  return Object.keys(RULES).find((rule) => {
    while (apply(view, rule, known));
    return reached(known);
  });
}

/** Whether a game can be won from `start` with these rules and no guess. */
export function clears(game, start, rules = ['one', 'two', 'count']) {
  const known = new Map();
  dig(game, start);
  while (safeCells(game).length > 0) {
    if (!rules.some((rule) => apply(game, rule, known))) return false;
    for (const [cell, value] of known) if (value === 0) dig(game, cell);
  }
  return true;
}
