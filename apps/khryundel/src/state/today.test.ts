import { readOnlySave } from '@igroteka/game-core/storage/read-only';
import { freshBrowser } from '@igroteka/game-core/testing/browser';
import { expect, it } from 'vitest';
import {
  DAY, FULL, MINUTE, newPet,
} from '../rules/pet.ts';
import { readPetToday } from './today.ts';

const LEFT_AT = new Date(2027, 2, 10, 12).getTime();
const low = (stat) => ({
  stats: {
    satiety: FULL, energy: FULL, mood: FULL, [stat]: FULL / 5,
  },
});

it.each([
  [{}, MINUTE, { state: 'asleep', news: 'find' }],
  [low('satiety'), MINUTE, { state: 'satiety', news: 'find' }],
  [low('mood'), MINUTE, { state: 'mood', news: 'find' }],
  [{ present: false, activity: 'sleeping', holiday: 'chosen' }, 30 * DAY, { state: 'holiday' }],
  [{}, 30 * DAY, { state: 'dead' }],
])('a pig saved as %j is seen after %i ms as %j', (changes, away, expected) => {
  const { items } = freshBrowser();
  const pet = { ...newPet('normal', LEFT_AT, true), name: 'Борька', ...changes };
  const data = {
    pet, turn: 1, watchers: { killed: LEFT_AT }, hidden: [],
  };
  items.set('igroteka:khryundel:pet', JSON.stringify({ version: 3, data }));
  expect(readPetToday(readOnlySave('khryundel'), new Date(LEFT_AT + away)))
    .toEqual({ name: 'Борька', ...expected });
});
