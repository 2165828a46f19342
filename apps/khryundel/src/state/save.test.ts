import { readFileSync } from 'node:fs';
import { parseStored } from '@igroteka/game-core/storage/format';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { FULL } from '../rules/pet.ts';
import { anyPet } from '../rules/testing/arbitrary.ts';
import { pig } from '../rules/testing/story.ts';
import { lifeSchema, saveFormat, saveSchema } from './save.ts';

it('reads back every pet that the rules can make', () => {
  fc.assert(fc.property(anyPet, (pet) => {
    const save = {
      pet, watchers: { a: pet.at }, hidden: ['b'], turn: 3,
    };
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
  { game: 'ball' },
  { pace: 'fast' },
  { at: 1e300 },
  { age: 0.5 },
  { marks: { ...pig().marks, left: 1 } },
])('refuses a pet with %o', (fault) => {
  expect(v.is(saveSchema('normal'), {
    pet: { ...pig(), ...fault }, watchers: {}, hidden: [], turn: 0,
  })).toBe(false);
});

it.each(['v1', 'v2'])('opens the pigs and the album of %s whole', (version) => {
  const sample = JSON.parse(readFileSync(new URL(`../../../hub/e2e/samples/${version}/khryundel.json`, import.meta.url), 'utf8'));
  for (const [pace, key] of [['normal', 'pet'], ['fast', 'fast-pet']] as const) {
    const stored = JSON.parse(sample.slots[`igroteka:khryundel:${key}`]);
    expect(parseStored(saveFormat(pace), stored)).toMatchObject({ status: 'ok', value: stored.data });
  }
  const [life] = Object.values<{ data: object }>(sample.entries);
  expect(v.parse(lifeSchema, life.data)).toEqual({ name: '', ...life.data });
});
