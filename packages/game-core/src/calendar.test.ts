import { expect, it } from 'vitest';
import { dateKey } from './calendar.ts';

it('dates a moment by the local calendar', () => {
  expect([dateKey(new Date(2027, 0, 1, 0, 1)), dateKey(new Date(2026, 11, 31, 23, 59))]).toEqual(['2027-01-01', '2026-12-31']);
});
