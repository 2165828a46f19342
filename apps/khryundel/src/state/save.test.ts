import fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { FULL } from '../rules/pet.ts';
import { anyPet } from '../rules/testing/arbitrary.ts';
import { pig } from '../rules/testing/story.ts';
import { saveSchema } from './save.ts';

it('reads back every pet that the rules can make', () => {
  fc.assert(fc.property(anyPet, (pet) => {
    const save = { pet, watchers: { a: pet.at }, turn: 3 };
    expect(v.parse(saveSchema(pet.pace), JSON.parse(JSON.stringify(save)))).toEqual(save);
  }), { seed: 7, numRuns: 500 });
});

it.each<object>([
  { stats: { satiety: FULL + 1, energy: 1, mood: 1 } },
  { stats: { satiety: -1, energy: 1, mood: 1 } },
  { stats: { satiety: 0, energy: 0, mood: 1 } },
  { stats: { satiety: '5', energy: 1, mood: 1 } },
  { activity: 'dead' },
  { activity: 'flying' },
  { present: false },
  { pace: 'fast' },
  { at: 1e300 },
  { age: 0.5 },
  { marks: { ...pig().marks, left: 1 } },
])('refuses a pet with %o', (fault) => {
  expect(v.is(saveSchema('normal'), { pet: { ...pig(), ...fault }, watchers: {}, turn: 0 })).toBe(false);
});
