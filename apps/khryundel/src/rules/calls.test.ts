import { expect, it } from 'vitest';
import { forecastCalls } from './calls.ts';
import { HOUR } from './pet.ts';
import { pig, play } from './testing/story.ts';

const hoursOf = (pet) => forecastCalls(pet).map(({ call, at }) => [call, (at - pet.at) / HOUR]);

it('foresees each call that is still to come', () => {
  expect(hoursOf(pig())).toEqual([['satiety', 60], ['mood', 90], ['death', 100]]);
  expect(hoursOf(play(pig(), 'leave', 70 * HOUR))).toEqual([['mood', 20], ['death', 30]]);
  expect(hoursOf(pig({ mood: 5 }))[0]).toEqual(['mood', 0]);
});

it('foresees none on holiday or after death', () => {
  expect([play(pig(), 'holiday-on'), play(pig(), 200 * HOUR)].map(hoursOf)).toEqual([[], []]);
});
