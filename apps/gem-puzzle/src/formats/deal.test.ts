import * as v from 'valibot';
import { expect, it } from 'vitest';
import { EXAMPLE } from '../rules/testing/boards.ts';
import { dealSchema } from './deal.ts';

const deal = { tiles: EXAMPLE, ranked: false, daily: '2027-01-02' };

it('accepts a deal that can be played', () => {
  expect(v.parse(dealSchema, deal)).toEqual(deal);
});

it.each([
  ['a tile twice', { tiles: EXAMPLE.with(0, 2) }],
  ['an unsolvable board', { tiles: [2, 1, 3, 4, 5, 6, 7, 8, 0] }],
  ['a solved board', { tiles: [1, 2, 3, 4, 5, 6, 7, 8, 0] }],
  ['too few tiles', { tiles: [1, 2, 0, 3] }],
  ['tiles as text', { tiles: EXAMPLE.map(String) }],
  ['a date in words', { daily: 'today' }],
])('refuses %s', (_, fault) => {
  expect(v.is(dealSchema, { ...deal, ...fault })).toBe(false);
});
