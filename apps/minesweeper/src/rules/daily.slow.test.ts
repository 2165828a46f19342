import { createHash } from 'node:crypto';
import { addDays, weekdayOf } from '@igroteka/game-core/calendar';
import { expect, it } from 'vitest';
import { formatShortBoard } from '../formats/board.ts';
import { refereeGrade } from '../solver/testing/knots.ts';
import { dailyDeal } from './daily.ts';

const year = Array.from({ length: 365 }, (_, day) => dailyDeal(addDays('2027-01-01', day)));

// Players compare results across versions of the game, so this must never change.
it('the boards of 2027 are pinned, and all differ', () => {
  const boards = year.map((deal) => formatShortBoard(deal));
  expect(createHash('sha256').update(boards.join('\n')).digest('hex').slice(0, 16)).toBe('63430a2d4d7b4f18');
  expect(new Set(boards).size).toBe(365);
});

it('none needs a guess: Monday needs one clue, Saturday has a knot, and Sunday three or more', () => {
  for (const deal of year) {
    const weekday = weekdayOf(deal.daily);
    const { pairSteps, knots } = refereeGrade(deal);
    expect([pairSteps > 0, Math.min(knots, 3), knots], deal.daily)
      .toEqual([weekday > 0, [0, 0, 0, 0, 0, 1, 3][weekday], deal.knots ?? 0]);
  }
});
