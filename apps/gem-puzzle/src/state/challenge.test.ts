import { createRandom } from '@igroteka/game-core/random';
import { longestLink } from '@igroteka/puzzle-kit/testing/challenge';
import { expect, it } from 'vitest';
import { SIZES, solvedTiles } from '../rules/board.ts';
import { boardsOf, rules } from '../rules/game.ts';
import { shuffleSeries } from '../rules/series.ts';
import { challengeRules } from './challenge.ts';

const { pack, unpack, progress } = challengeRules;
const packed = ([tiles, ...later]) => pack({ deal: { tiles, later, ranked: true }, events: [] });

it.each([[1, 4], [5, 3], ['relay', 5]])('carries a series of %s, and deals another like it', (kind, size) => {
  const boards = shuffleSeries(kind, size, createRandom(1));
  const { deal, preview, rematch } = unpack(packed(boards));
  expect([boardsOf(deal), deal.ranked, preview.tiles]).toEqual([boards, false, solvedTiles(size)]);
  const next = boardsOf(rematch());
  expect(next).not.toEqual(boards);
  expect(next.map(({ length }) => length)).toEqual(boards.map(({ length }) => length));
});

it.each([
  ['unsolvable', [9, 2, 1, 3, 4, 5, 6, 7, 8, 0]],
  ['solved', [9, 1, 2, 3, 4, 5, 6, 7, 8, 0]],
  ['with a tile twice', [9, 1, 1, 3, 4, 5, 6, 7, 0, 8]],
  ['short', [9, 1, 2]],
  ['missing', []],
])('refuses a board that is %s', (_, numbers) => {
  expect(unpack(numbers)).toBeUndefined();
});

it.each([
  [[8, 2, 0, 4, 6, 1, 3, 7, 5], 0],
  [[1, 3, 0, 4, 2, 5, 7, 8, 6], 1 / 4],
  [[1, 2, 3, 4, 5, 6, 7, 0, 8], 3 / 4],
])('measures the progress of %j by stages', (tiles, share) => {
  expect(progress(rules.begin({ tiles }))).toBe(share);
});

it.each(SIZES)('fits size %i in 500 characters', (size) => {
  const boards = shuffleSeries(1, size, createRandom(1));
  expect(longestLink(packed(boards)).length).toBeLessThanOrEqual(500);
});
