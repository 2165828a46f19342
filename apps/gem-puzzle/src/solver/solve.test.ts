import { createRandom } from '@igroteka/game-core/random';
import { finish, startBudget } from '@igroteka/game-core/search';
import { describe, expect, it } from 'vitest';
import { SIZES, shuffle, solvedTiles } from '../rules/board.ts';
import { solve } from './index.ts';
import { jobs } from './jobs.ts';
import { lettersOf } from './path.ts';
import { solveByRows } from './rows.ts';
import {
  distancesFromGoal, plainDistance, solves, tilesOf, wander,
} from './testing/referee.ts';

const AMPLE = { budgetSteps: 1e6 };
const EIGHTY_MOVES = [0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1];

function boardsOf(size, count) {
  const random = createRandom(`tests ${size}`);
  return Array.from({ length: count }, () => shuffle(size, random));
}

async function expectShortest(tiles, length) {
  const { moves, optimal } = await solve(tiles, AMPLE);
  expect([moves.length, optimal, solves(tiles, moves)], tiles.join()).toEqual([length, true, true]);
}

describe('the shortest solution', () => {
  it('matches breadth-first search on a sample of all 3x3 boards, and on the hardest', async () => {
    const sample = [...distancesFromGoal(3)]
      .filter(([, distance], index) => index % 300 === 0 || distance === 31);
    for (const [key, distance] of sample) await expectShortest(tilesOf(key), distance);
  });

  it.each([4, 5, 8])('matches a plain search near the goal of size %i', async (size) => {
    const random = createRandom(size);
    for (let count = 0; count < 25; count += 1) {
      const tiles = wander(solvedTiles(size), size === 4 ? 70 : 50, random).boards.at(-1);
      await expectShortest(tiles, plainDistance(tiles));
    }
  });

  it.each(SIZES)('is no moves at all for a solved board of size %i', async (size) => {
    expect(await solve(solvedTiles(size))).toEqual({ moves: '', optimal: true });
  });

  it('is not claimed for an 80-move board, which still gets at most 84', async () => {
    const { moves, optimal } = await solve(EIGHTY_MOVES, { budgetSteps: 300 });
    expect([solves(EIGHTY_MOVES, moves), optimal]).toEqual([true, false]);
    expect(moves.length).toBeLessThanOrEqual(84);
  });

  it('is never claimed wrongly, wherever the budget cuts the proof', async () => {
    const claims = new Set();
    for (const tiles of boardsOf(4, 4)) {
      const shortest = (await solve(tiles, AMPLE)).moves.length;
      for (const budgetSteps of [1, 5, 12, 20, 40]) {
        const { moves, optimal } = await solve(tiles, { budgetSteps });
        expect(solves(tiles, moves)).toBe(true);
        if (optimal) expect(moves.length).toBe(shortest);
        claims.add(optimal);
      }
    }
    expect(claims.size).toBe(2);
  });
});

describe('a budget', () => {
  it.each(SIZES)('of nothing still gives a legal solution of size %i', async (size) => {
    for (const tiles of boardsOf(size, 5)) {
      expect(solves(tiles, (await solve(tiles, { budgetMs: 0 })).moves)).toBe(true);
    }
  });

  it.each([[5, 112], [6, 200], [7, 330], [8, 510]])('buys short solutions of size %i', async (size, most) => {
    let total = 0;
    for (const tiles of boardsOf(size, 4)) {
      const { moves, optimal } = await solve(tiles, { budgetSteps: 60 });
      expect([solves(tiles, moves), optimal]).toEqual([true, false]);
      total += moves.length;
    }
    expect(total / 4).toBeLessThan(most);
  });

  it.each([1, 6])('is kept when the device turns %i times slower midway', async (slowdown) => {
    for (const tiles of [EIGHTY_MOVES, ...boardsOf(8, 1)]) {
      const search = await jobs.solve({ tiles });
      let spent = 0;
      let step = search.next(0);
      while (!step.done) {
        spent += (spent > 0.4 ? slowdown : 1) / 100;
        step = search.next(spent);
      }
      expect(solves(tiles, step.value.moves)).toBe(true);
      expect(spent).toBeGreaterThan(0.7);
      expect(spent).toBeLessThan(1.15);
    }
  });

  it('gives the same answers when searches take turns as when each runs alone', async () => {
    const budget = { budgetSteps: 60 };
    const boards = [...boardsOf(4, 3), ...boardsOf(3, 1), ...boardsOf(6, 2)];
    const start = () => Promise.all(boards.map((tiles) => jobs.solve({ tiles })));
    const alone = (await start()).map((search) => finish(search, budget));
    const turns = (await start())
      .map((search) => ({ search, spent: startBudget(budget), step: search.next(0) }));
    while (turns.some(({ step }) => !step.done)) {
      for (const turn of turns) if (!turn.step.done) turn.step = turn.search.next(turn.spent());
    }
    expect(turns.map(({ step }) => step.value)).toEqual(alone);
  });
});

describe('a signal', () => {
  it('ends a search that has no other end, and the next one works', async () => {
    const stop = new AbortController();
    await solve(solvedTiles(4));
    const endless = solve(EIGHTY_MOVES, { budgetMs: Infinity, signal: stop.signal });
    setTimeout(() => stop.abort(new Error('Enough.')));
    await expect(endless).rejects.toThrow('Enough.');
    await expectShortest([8, 6, 7, 2, 5, 4, 3, 0, 1], 31);
  });

  it('changes nothing until it aborts', async () => {
    const [tiles] = boardsOf(6, 1);
    const { signal } = new AbortController();
    expect(await solve(tiles, { budgetSteps: 60, signal }))
      .toEqual(await solve(tiles, { budgetSteps: 60 }));
  });
});

it.each(SIZES)('solves size %i row by row, for when a beam gets lost', (size) => {
  for (const tiles of boardsOf(size, 20)) {
    expect(solves(tiles, lettersOf(tiles, solveByRows(tiles)))).toBe(true);
  }
});

it.each([
  [undefined, 'array of numbers'],
  ['123456780', 'array of numbers'],
  [[1, 2, 3, 0], 'has 4 cells'],
  [[1, 2, 3, 4, 5, 6, 7, 7, 0], '8 is missing'],
  [[1, 2, 3, 4, 5, 6, 7, '8', 0], '8 is missing'],
  [[2, 1, 3, 4, 5, 6, 7, 8, 0], 'unsolvable'],
])('names what is wrong with the board %j', async (tiles, cause) => {
  await expect(solve(tiles)).rejects.toThrow(cause);
});
