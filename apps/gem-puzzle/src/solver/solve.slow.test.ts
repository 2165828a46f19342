import { readFileSync } from 'node:fs';
import { dataPath } from '@igroteka/dev-kit/data';
import { expect, it } from 'vitest';
import { solve } from './index.ts';
import { distancesFromGoal, solves, tilesOf } from './testing/referee.ts';

async function isSolvedIn(tiles, length) {
  const { moves, optimal } = await solve(tiles, { budgetSteps: 1e6 });
  return optimal && moves.length === length && solves(tiles, moves);
}

it('finds the shortest solution of every 3x3 board', async () => {
  let right = 0;
  for (const [key, distance] of distancesFromGoal(3)) {
    right += Number(await isSolvedIn(tilesOf(key), distance));
  }
  expect(right).toBe(181_440);
});

const korf = dataPath('sliding/korf100.json');

it.skipIf(!korf)("finds the known shortest solutions of Korf's 100 boards", async () => {
  for (const { id, tiles, optimal } of JSON.parse(readFileSync(korf, 'utf8'))) {
    expect(await isSolvedIn(tiles, optimal), `board ${id}`).toBe(true);
  }
});
