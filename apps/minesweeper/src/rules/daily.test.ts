import { weekdayOf } from '@igroteka/game-core/calendar';
import { expect, it } from 'vitest';
import { formatShortBoard } from '../formats/board.ts';
import { refereeGrade } from '../solver/testing/knots.ts';
import { dailyDeal } from './daily.ts';

// Players compare results across versions of the game, so these must never change.
it.each([
  ['2027-01-04', '8x8x10s42-AICEFECEACIi'],
  ['2027-01-05', '9x9x14s42-AlAQ4AIEASAAHAu'],
  ['2027-01-06', '10x10x18s26-QIECQEAqIAAAkiKIIS'],
  ['2027-01-07', '10x10x20s67-ApBFSATGABKIIAIABB'],
  ['2027-01-08', '10x10x21s72-AIQBBBCwiRQVAEAYGT'],
  ['2027-01-09', '10x10x22s67-ABCUBIEpOAFAIAPECv'],
  ['2027-01-10', '10x10x23s33-KAoASCMoqAECIEZwA3'],
])('the board of %s is pinned, and has its weekday’s grade', (date, board) => {
  const deal = dailyDeal(date);
  const { pairSteps, knots } = refereeGrade(deal);
  expect([formatShortBoard(deal), pairSteps > 0, knots])
    .toEqual([board, weekdayOf(date) > 0, [0, 0, 0, 0, 0, 1, 3][weekdayOf(date)]]);
});
