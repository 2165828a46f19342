import { signal } from '@preact/signals-core';
import {
  afterEach, beforeEach, expect, it, vi,
} from 'vitest';
import { createSitting } from './sitting.ts';
import { openPuzzle } from './testing/puzzle.ts';

/** The first layer is home after one U, and the rest after another. */
const TILES = [1, 2, 0, 4, 5, 3, 7, 8, 6];
const TWO_LAYERS = { tiles: TILES, ranked: true };

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance', 'Date'] });
});
afterEach(() => { vi.useRealTimers(); });

const settle = async ({ currentGame }) => {
  for (let turn = 0; turn < 4; turn += 1) await currentGame.archive.results();
};

function openSitting() {
  const puzzle = openPuzzle(TILES);
  /** Four moves, two of them wasted. The first layer is home at `splitMs`. */
  async function solve(ms, splitMs = ms / 2) {
    puzzle.currentGame.start(TWO_LAYERS);
    puzzle.slide('RL');
    vi.advanceTimersByTime(splitMs);
    puzzle.slide('U');
    vi.advanceTimersByTime(ms - splitMs);
    puzzle.slide('U');
    await settle(puzzle);
  }
  return { ...puzzle, solve, sitting: createSitting(puzzle) };
}

it('averages this sitting, and keeps the records of earlier ones', async () => {
  const { sitting, solve } = openSitting();
  for (const seconds of [1, 2, 3, 4, 50]) await solve(seconds * 1000);
  vi.advanceTimersByTime(2 * 3_600_000);
  for (const seconds of [10, 20, 30, 40, 50, 60]) await solve(seconds * 1000);
  expect(sitting.figures.value).toMatchObject({
    averages: [
      { current: 60_000, best: 10_000, record: 1000 },
      { current: 40_000, best: 30_000, record: 3000 },
      { count: 12, current: undefined },
      { count: 100, current: undefined },
    ],
    meanMs: 35_000,
    tps: 24 / 210,
  });
  sitting.reset();
  expect(sitting.solves.value).toEqual([]);
  expect(sitting.figures.value.averages[1]).toMatchObject({ best: undefined, record: 3000 });
});

it('lists a solve with help, but counts it in no figure', async () => {
  const {
    sitting, solve, currentGame, slide,
  } = openSitting();
  await solve(8000);
  currentGame.start(TWO_LAYERS);
  currentGame.watchHelp(signal(true));
  slide('UU');
  await settle({ currentGame });
  expect(sitting.solves.value.map(({ ranked }) => ranked)).toEqual([true, false]);
  expect(sitting.figures.value.meanMs).toBe(8000);
});

it('loses no solve when the next game starts before the archive has it', async () => {
  const puzzle = openSitting();
  puzzle.slide('UU');
  puzzle.currentGame.start(TWO_LAYERS);
  await settle(puzzle);
  expect(puzzle.sitting.solves.value).toHaveLength(1);
  expect(puzzle.sitting.splits.value[1].best).toEqual({ ms: 0, moves: 2 });
});

it('sets the splits against the fastest other game, even when this one beats it', async () => {
  const { sitting, solve, currentGame } = openSitting();
  const times = () => sitting.splits.value.map(({ own, best }) => [own?.ms, best?.ms]);
  await solve(9000, 1000);
  await solve(6000, 2000);
  await vi.waitFor(() => expect(times()).toEqual([[2000, 1000], [6000, 9000]]));
  currentGame.start(TWO_LAYERS);
  await vi.waitFor(() => expect(times()).toEqual([[undefined, 2000], [undefined, 6000]]));
});

it('seeks the shortest way of each solve, but never while the clock runs', async () => {
  const puzzle = openSitting();
  const { sitting, solver, currentGame } = puzzle;
  await puzzle.solve(1000);
  currentGame.start(TWO_LAYERS);
  puzzle.slide('R');
  await solver.answer();
  expect(sitting.optima.value.size).toBe(0);
  puzzle.slide('LUU');
  await vi.waitFor(async () => {
    await solver.answer();
    expect([...sitting.optima.value.values()]).toEqual(Array(2).fill({ moves: 2, optimal: true }));
  });
});
