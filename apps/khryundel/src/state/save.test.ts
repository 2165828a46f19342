import { readFileSync } from 'node:fs';
import { parseStored } from '@igroteka/game-core/storage/format';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import {
  DAY, FULL, HOUR, newPet,
} from '../rules/pet.ts';
import { SPANS } from '../rules/rates.ts';
import { anyPet } from '../rules/testing/arbitrary.ts';
import { pig } from '../rules/testing/story.ts';
import {
  lifeSchema, mergeSaves, saveFormat, saveSchema,
} from './save.ts';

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

it.each([
  ['an hour of care is undone', 10 * DAY - HOUR, false, 'theirs'],
  ['nine days of care are not', DAY, false, 'ours'],
  ['nor those of a pig who waits in the album', DAY, true, 'ours'],
])('a backup of the same living pig: %s', (_, age, waits, kept) => {
  const born = newPet('normal', 0, true);
  const theirs = { pet: { ...born, age } };
  const marks = { ...born.marks, protectionEnds: 10 * DAY + SPANS.protection };
  const ours = { pet: { ...born, age: 10 * DAY, marks } };
  const merged = waits
    ? mergeSaves({ pet: newPet('normal', 5, true) }, theirs, [ours.pet]) : mergeSaves(ours, theirs, []);
  expect(merged.pet).toBe({ ours, theirs }[kept].pet);
});
