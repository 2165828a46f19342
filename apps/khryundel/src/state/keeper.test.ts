import { signal } from '@preact/signals-core';
import {
  afterEach, beforeEach, describe, expect, it, vi,
} from 'vitest';
import { DAY, HOUR } from '../rules/pet.ts';
import { pig, play, points } from '../rules/testing/story.ts';
import { createKeeper } from './keeper.ts';

const saved = (pet) => ({ pet, watchers: {}, turn: 0 });
const OLD = play(pig({ satiety: 70 }), 'leave');
const NOW = OLD.at + 30 * DAY;
const LIVING = { ...OLD, bornAt: NOW - HOUR, at: NOW };

function slotOf(first) {
  let value = first;
  let tell;
  return {
    read: () => value,
    write(next) { value = next; },
    watch(listener) { tell = listener; },
    restore(next) {
      value = next;
      tell(next, 'backup');
    },
  };
}

function restoreOver(living, pace) {
  const slots = { normal: slotOf(saved(living)), fast: slotOf(undefined) };
  const album = [];
  const keeper = createKeeper(pace, {
    slots,
    lockName: 'pig',
    present: signal(false),
    room: () => ({ embedded: false, dark: false, charger: false }),
    onCall: async () => {},
    onLifeOver: (life) => album.push(life),
  });
  slots.normal.restore(saved(OLD));
  keeper.setPace('normal');
  return { album, pet: keeper.pet.value };
}

beforeEach(() => { vi.useFakeTimers({ now: NOW }); });
afterEach(() => { vi.useRealTimers(); });

describe.each(['normal', 'fast'])('a backup restored on a page at %s pace', (pace) => {
  it('brings a pig back as he was saved, however long ago', () => {
    const { pet } = restoreOver(LIVING, pace);
    expect(pet).toMatchObject({ bornAt: OLD.bornAt, age: OLD.age, activity: 'sleeping' });
    expect(points(pet).satiety).toBe(70);
  });

  it('files the pig that it replaces in the album', () => {
    expect(restoreOver(LIVING, pace).album).toMatchObject([{ bornAt: LIVING.bornAt, cause: [] }]);
  });

  it('files nobody when it holds the same pig', () => {
    expect(restoreOver({ ...OLD, at: NOW }, pace).album).toEqual([]);
  });
});
