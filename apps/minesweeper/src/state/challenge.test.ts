import { longestLink } from '@igroteka/puzzle-kit/testing/challenge';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { givenDeal, unpackLayout } from '../rules/deal.ts';
import {
  anyDeal, drawn, played, SEEDED,
} from '../rules/testing/boards.ts';
import { challengeRules } from './challenge.ts';

const { pack, unpack, progress } = challengeRules;
const opening = (deal, ...cells) => ({ deal, events: cells.map((value) => ({ at: 0, kind: 'open', value })) });
const WALL = drawn('.*.*. ..... ..... ..... .....');

it('gives the friend the same mines and the first safe cell that was opened', () => {
  fc.assert(fc.property(anyDeal, (deal) => {
    const mines = unpackLayout(deal, deal.layout);
    const start = mines.lastIndexOf(0);
    const board = unpack(pack(opening(deal, mines.indexOf(1), start)));
    expect(board.deal).toEqual({ ...deal, start });
    expect([board.preview.layout, board.rematch().layout]).toEqual([undefined, undefined]);
  }), SEEDED);
});

it.each(['fair', 'tricky', 'classic'])('deals a rematch of a %s board as one', (mode) => {
  expect(unpack(pack(opening({ ...WALL, mode }, 24))).rematch()).toEqual({
    width: 5, height: 5, mines: 2, mode,
  });
});

it.each([
  ['a start on a mine', 3, 1], ['a start off the board', 3, 25], ['a wrong count of mines', 2, 3],
  ['a wrong size', 0, 9], ['an unknown logic', 4, 3], ['an unknown letter', 6, 64],
])('refuses %s', (_, place, number) => {
  expect(unpack(pack(opening(WALL, 24)).with(place, number))).toBeUndefined();
});

it('measures progress as the share of 3BV', () => {
  expect(['open 24', 'open 24, open 0'].map((moves) => progress(played(WALL, moves)))).toEqual([1 / 4, 2 / 4]);
});

it('fits the hard level in 500 characters, wherever its mines are', () => {
  // A mine in the last of a letter's six cells is what makes it two letters in a link.
  const layout = Uint8Array.from({ length: 480 }, (_, cell) => Number(cell % 6 === 5));
  const log = opening(givenDeal({ width: 30, height: 16 }, layout), 478);
  expect(longestLink(pack(log)).length).toBeLessThanOrEqual(500);
});
