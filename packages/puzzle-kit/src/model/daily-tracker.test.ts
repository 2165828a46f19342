import { signal } from '@preact/signals-core';
import {
  afterEach, beforeEach, expect, it, vi,
} from 'vitest';
import { resultOf } from '../testing/race.ts';
import { createDailyTracker } from './daily-tracker.ts';
import { markOf } from './daily.ts';

const DAY = '2027-03-08';

beforeEach(() => {
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

it('marks a day before its win is stored, and keeps the mark after a new game or an old read', async () => {
  const game = { archive: { results: async () => [] }, result: signal(), results: signal() };
  const tracker = createDailyTracker(game, signal(true));
  await tracker.refresh();
  const marks = [];
  for (const step of [
    () => {},
    () => { game.result.value = resultOf({ daily: DAY }); },
    () => { game.result.value = undefined; },
    tracker.refresh,
  ]) {
    await step();
    marks.push(markOf(tracker.days.value, DAY));
  }
  expect(marks).toEqual(['none', 'gold', 'gold', 'gold']);
});
