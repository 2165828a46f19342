import { expect, it } from 'vitest';
import { resultOf } from '../testing/race.ts';
import { sittingOf } from './sitting.ts';

const MINUTE = 60_000;
const games = [[10, 1], [100, 1], [130, 1], [230, 50]]
  .map(([end, length]) => resultOf({ finishedAt: end * MINUTE, ms: length * MINUTE }));
const ends = (now, since = 0) => sittingOf(games, now * MINUTE, since * MINUTE)
  .map(({ finishedAt }) => finishedAt / MINUTE);

it('goes back to the last break of an hour, and a long game is no break', () => {
  expect(ends(289)).toEqual([100, 130, 230]);
  expect(ends(290)).toEqual([]);
});

it('leaves out what came before the player began afresh', () => {
  expect(ends(231, 130)).toEqual([230]);
});
