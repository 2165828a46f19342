import { createRandom } from '@igroteka/game-core/random';
import { finish } from '@igroteka/game-core/search';
import { expect, it } from 'vitest';
import { shuffle, solvedTiles } from '../rules/board.ts';
import { solve } from './index.ts';
import { jobs } from './jobs.ts';
import { plainDistance, wander } from './testing/referee.ts';

const measure = async (tiles, moves, budgetSteps) => (
  finish(await jobs.distances({ tiles, moves }), { budgetSteps })
);

/** A game that strays from a random deal, and is then won. */
async function wonGame(size, strayMoves) {
  const random = createRandom(`game ${size}`);
  const { boards, moves } = wander(shuffle(size, random), strayMoves, random);
  const ending = await solve(boards.at(-1), { budgetSteps: 20 });
  return { tiles: boards[0], moves: moves + ending.moves, boards };
}

it.each([[3, 300], [4, 40]])('is exact at every move of an unfinished game of size %i', async (size, length) => {
  const random = createRandom(size);
  const start = wander(solvedTiles(size), 50, random).boards.at(-1);
  const { boards, moves } = wander(start, length, random);
  expect(await measure(start, moves, 1e6)).toEqual(
    boards.map((tiles, move) => ({ move, distance: plainDistance(tiles), exact: true })),
  );
});

it('marks what a short budget leaves unproved, and never puts it too low', async () => {
  const { tiles, moves } = await wonGame(4, 30);
  const truth = await measure(tiles, moves, 1e6);
  expect(truth.every(({ exact }) => exact)).toBe(true);
  expect(truth[0].distance).toBe((await solve(tiles, { budgetSteps: 1e6 })).moves.length);
  const hurried = await measure(tiles, moves, 12);
  expect(new Set(hurried.map(({ exact }) => exact)).size).toBe(2);
  hurried.forEach(({ distance, exact }, move) => {
    if (exact) expect(distance).toBe(truth[move].distance);
    else expect(distance).toBeGreaterThanOrEqual(truth[move].distance);
  });
});

it('gives 21 checkpoints on a big board, none beyond what the player needed', async () => {
  const { tiles, moves } = await wonGame(6, 200);
  const points = await measure(tiles, moves, 150);
  expect(points).toHaveLength(21);
  expect(points[0]).toMatchObject({ move: 0, exact: false });
  expect(points[0].distance).toBeLessThan(230);
  expect(points[20]).toEqual({ move: moves.length, distance: 0, exact: true });
  expect(points.filter(({ move, distance }) => distance > moves.length - move)).toEqual([]);
});

it.each([3, 4, 8])('keeps its budget and reports progress over 12,000 moves of size %i', async (size) => {
  const { tiles, moves } = await wonGame(size, 12_000);
  const search = await jobs.distances({ tiles, moves });
  const reports = [];
  let step = search.next(0);
  while (!step.done) step = search.next(reports.push(step.value) / 200);
  expect(reports.length).toBeLessThan(220);
  expect(reports).toEqual(reports.toSorted((a, b) => a - b));
  expect(reports.at(-1)).toBeGreaterThan(0.9);
  expect(reports.at(-1)).toBeLessThanOrEqual(1);
  expect(step.value).toHaveLength(size <= 4 ? moves.length + 1 : 21);
  expect(step.value.every(({ distance }) => Number.isInteger(distance))).toBe(true);
});

it.each([3, 5])('gives one point for a game of size %i with no moves', async (size) => {
  expect(await measure(solvedTiles(size), '', 10)).toEqual([{ move: 0, distance: 0, exact: true }]);
});

it.each([['RX', 'Move 2 is not a move'], ['RLL', 'Move 3 is impossible']])('names the bad move of %s', async (moves, cause) => {
  await expect(jobs.distances({ tiles: solvedTiles(3), moves })).rejects.toThrow(cause);
});
