import { expect, it } from 'vitest';
import { formatShortBoard } from '../formats/board.ts';
import { unpackLayout } from './deal.ts';
import { gameOf } from '../solver/testing/boards.ts';
import { clears } from '../solver/testing/referee.ts';
import { dailyDeal } from './daily.ts';

// Players compare results across versions of the game, so these must never change.
it.each([
  ['2026-03-14', '16x16x40s172-h4gJAgAAIEUzQEEAAiBAAEyhQAgCBIAQABAgACBCAAAb'],
  ['2031-12-31', '16x16x40s108-4gEAgFEgBADAggBAgUQUAIAAAI6BACgQAIQIEAMABAIj'],
])('the daily board of %s is pinned', (date, board) => {
  expect(formatShortBoard(dailyDeal(date))).toBe(board);
});

it('each day of a month has its own board, which needs no guess from its marked cell', () => {
  const layouts = new Set();
  for (let day = 10; day <= 31; day += 1) {
    const deal = dailyDeal(`2027-01-${day}`);
    expect(clears(gameOf(deal, [...unpackLayout(deal, deal.layout)]), deal.start)).toBe(true);
    layouts.add(deal.layout);
  }
  expect(layouts.size).toBe(22);
});
