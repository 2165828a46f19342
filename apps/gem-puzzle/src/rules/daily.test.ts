import { createHash } from 'node:crypto';
import { addDays } from '@igroteka/game-core/calendar';
import { expect, it } from 'vitest';
import { isSolvable, sizeOf } from './board.ts';
import { dailyDeal } from './daily.ts';

const year = Array.from({ length: 365 }, (_, day) => dailyDeal(addDays('2027-01-01', day)).tiles);

// Players compare results across versions of the game, so this must never change.
it('the boards of 2027 are pinned', () => {
  expect(dailyDeal('2027-01-04').tiles).toEqual([3, 5, 6, 4, 8, 7, 2, 1, 0]);
  expect(createHash('sha256').update(year.join('\n')).digest('hex').slice(0, 16)).toBe('54be00cecc877f31');
});

it('all can be solved, and they grow from Monday to Sunday', () => {
  expect(year.every(isSolvable)).toBe(true);
  expect(year.slice(3, 10).map(sizeOf)).toEqual([3, 4, 4, 4, 4, 5, 5]);
});
