import { signal } from '@preact/signals-core';
import {
  afterEach, beforeEach, describe, expect, it, vi,
} from 'vitest';
import { firstsOf, NO_KEEPSAKES, withFirst } from '../rules/keepsakes.ts';
import {
  DAY, HOUR, MINUTE, SECOND,
} from '../rules/pet.ts';
import {
  PIECE, pig, play, points,
} from '../rules/testing/story.ts';
import { offerBeside, union } from '../rules/waiting.ts';
import { keepBothPaces } from './paces.ts';
import { openWaitingList } from './waiting.ts';

const saved = (pet) => ({
  pet, watchers: {}, hidden: [], turn: 0,
});
const OLD = play(pig({ satiety: 70 }), 'leave');
const NOW = OLD.at + 30 * DAY;
const leftNow = (stats = {}, rest = {}) => ({
  ...play(pig(stats), 'leave'), bornAt: NOW - HOUR, at: NOW, ...rest,
});

/** As in a browser, each tab has its own copy of storage, which a write reaches a little later. */
function storageOf(first) {
  const copies = [];
  let latest = first;
  return () => {
    const copy = { value: latest, tell: undefined };
    copies.push(copy);
    return {
      read: () => copy.value,
      write(next) {
        latest = next;
        copy.value = next;
        setTimeout(() => copies.filter((other) => other !== copy).forEach((other) => {
          other.value = latest;
          other.tell(latest, 'tab');
        }), 20);
      },
      watch(listener) { copy.tell = listener; },
      restore(next) {
        copy.value = next;
        copy.tell(next, 'backup');
      },
    };
  };
}

function browserWith(pet) {
  const storage = { normal: storageOf(pet && saved(pet)), fast: storageOf(undefined) };
  const waitingSlot = storageOf(undefined);
  const kept = signal(NO_KEEPSAKES);
  const keepsakes = { kept, change(edit) { kept.value = edit(kept.value); } };
  const album = new Map();
  const calls = [];
  function openTab(pace = 'normal', visible = true) {
    const slots = { normal: storage.normal(), fast: storage.fast() };
    const present = signal(visible);
    const waiting = openWaitingList(waitingSlot(), () => keepsakes);
    const pets = keepBothPaces(pace, slots, {
      present,
      waiting,
      lockName: 'pig',
      pageOpen: signal(true),
      room: () => ({ embedded: false, dark: false, charger: false }),
      onCall: async (call, caller) => calls.push(`${caller.pace} ${call}`),
      onDeath() {},
      onLifeOver: (life) => album.set(life.bornAt, life),
      onRestored() {},
    });
    const [activities, moments] = [new Set(), []];
    pets.pet.subscribe(({ activity }) => activities.add(activity));
    pets.latestReaction.subscribe((latest) => latest && moments.push(latest.reaction));
    return {
      ...pets, slots, present, waiting, kept, activities, moments,
    };
  }
  return { openTab, album, calls };
}

const wait = (ms) => vi.advanceTimersByTimeAsync(ms);

beforeEach(() => {
  vi.useFakeTimers({ now: NOW });
  vi.stubGlobal('navigator', { locks: { request: async (name, options, work) => work(await name) } });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe('two tabs', () => {
  it('keep an event that the other tab wrote over before it had heard of it', async () => {
    const { openTab } = browserWith(leftNow({ satiety: 50 }));
    const one = openTab();
    await wait(SECOND);
    const other = openTab();
    await wait(3 * SECOND);
    const unaware = other.slots.normal.read();
    one.act('feed');
    await wait(5);
    other.slots.normal.write({ ...unaware, pet: play(unaware.pet, 5) });
    await wait(3 * SECOND);
    expect([one, other].map((tab) => tab.pet.value.activity)).toEqual(['eating', 'eating']);
  });

  it.each([-5, 0, 5, 300])('keep him awake and silent when one shows %i ms after the other hides', async (gap) => {
    const { openTab, calls } = browserWith(leftNow({ satiety: 10.1 }));
    const one = openTab();
    await wait(SECOND);
    const other = openTab('normal', false);
    await wait(SECOND);
    one.activities.clear();
    const [first, second] = gap < 0 ? [other, one] : [one, other];
    first.present.value = !first.present.value;
    await wait(Math.abs(gap));
    second.present.value = !second.present.value;
    await wait(10 * SECOND);
    expect([[...one.activities], calls]).toEqual([['idle'], []]);
    other.present.value = false;
    await wait(2 * SECOND);
    expect([other.pet.value.activity, [...new Set(calls)]]).toEqual(['sleeping', ['normal satiety']]);
  });
});

it('tells of the events that he takes, with what they carry', async () => {
  const tab = browserWith(leftNow({ satiety: 50 })).openTab();
  const accepted = [];
  tab.onAcceptedEvent((event) => accepted.push(event));
  tab.act(PIECE);
  tab.act('talk');
  await wait(SECOND);
  expect(accepted).toEqual([PIECE]);
});

it('shows a death that came while the page was closed, once', async () => {
  const { openTab, album } = browserWith(OLD);
  const first = openTab();
  first.present.value = false;
  await wait(MINUTE);
  first.present.value = true;
  await wait(MINUTE);
  expect([first.moments, openTab().moments, album.size]).toEqual([['died'], [], 1]);
});

describe('while the fast pace is shown', () => {
  it('the real pig still calls', async () => {
    const { openTab, calls } = browserWith(leftNow({ satiety: 11 }));
    openTab('fast').act('holiday-on');
    await wait(41 * MINUTE);
    expect(calls).toEqual(['normal satiety']);
  });

  it('no real pig is born', async () => {
    const tab = browserWith(undefined).openTab('fast');
    await wait(MINUTE);
    expect([tab.slots.normal.read(), tab.realPet.value]).toEqual([undefined, undefined]);
  });
});

it('does not call for a trial pig who is no longer shown', async () => {
  const { openTab, calls } = browserWith(leftNow());
  openTab('fast').setPace('normal');
  await wait(3 * MINUTE);
  expect(calls).toEqual([]);
});

describe.each(['normal', 'fast'])('a backup restored on a page at %s pace', (pace) => {
  function restoreOver(living) {
    const { openTab, album } = browserWith(living);
    const tab = openTab(pace, false);
    tab.slots.normal.restore(saved(OLD));
    tab.setPace('normal');
    const waiting = tab.waiting.pigs.value.map(({ pet }) => pet);
    return { album: [...album.values(), ...waiting], pet: tab.pet.value };
  }

  it('brings a pig back as he was saved, however long ago', () => {
    const { pet } = restoreOver(leftNow());
    expect(pet).toMatchObject({ bornAt: OLD.bornAt, age: OLD.age, activity: 'sleeping' });
    expect(points(pet).satiety).toBe(70);
  });

  it('lets an old friend whom it replaces wait in the album', () => {
    expect(restoreOver(leftNow({}, { age: 2 * DAY })).album)
      .toMatchObject([{ bornAt: NOW - HOUR, activity: 'sleeping' }]);
  });

  it.each([
    ['a newborn', leftNow()], ['nobody', undefined], ['the same pig', { ...OLD, at: NOW }],
  ])('leaves the album empty when it replaces %s', (_, living) => {
    expect(restoreOver(living).album).toEqual([]);
  });
});

describe('a replaced pig', () => {
  const FRIEND = leftNow({ satiety: 70, mood: 40 }, { age: 30 * DAY, name: 'Борька' });
  const waitingIn = (tab) => tab.waiting.pigs.value.map(({ pet }) => pet);
  const offerIn = (tab) => offerBeside(tab.waiting.pigs.value, tab.pet.value);
  async function does(tab, ...events) {
    events.forEach(tab.act);
    await wait(0);
  }

  it('comes back as he was, with his first times, however long he has waited', async () => {
    const { openTab } = browserWith(FRIEND);
    const first = openTab();
    first.kept.value = withFirst(NO_KEEPSAKES, FRIEND, 'fed', 5);
    await does(first, 'new-game', 'holiday-on');
    first.kept.value = withFirst(first.kept.value, first.pet.value, 'talked', 7);
    first.present.value = false;
    await wait(20 * DAY);
    const tab = openTab();
    await does(tab, { type: 'bring-back', pig: offerIn(tab) });
    const {
      name, age, bornAt, stats,
    } = FRIEND;
    expect(tab.pet.value).toMatchObject({
      name, age, bornAt, stats, activity: 'idle',
    });
    expect([firstsOf(tab.kept.value, FRIEND), offerIn(tab)]).toEqual([{ fed: 5 }, undefined]);
    expect(tab.waiting.pigs.value).toMatchObject([{ pet: { holiday: 'chosen' }, firsts: { talked: 7 } }]);
  });

  it('is still the one offered after restarts in a row, and nobody is lost or doubled', async () => {
    const tab = browserWith(FRIEND).openTab();
    await does(tab, 'new-game', 'new-game', 'new-game');
    const back = { type: 'bring-back', pig: offerIn(tab) };
    await does(tab, back, back);
    expect(tab.pet.value.name).toBe('Борька');
    expect(waitingIn(tab).map(({ bornAt }) => bornAt - NOW).sort()).toEqual([0, 1, 2]);
  });

  it('takes the place of a pig who has died since, who stays among the past lives', async () => {
    const { openTab, album } = browserWith(FRIEND);
    const tab = openTab();
    await does(tab, 'new-game');
    tab.present.value = false;
    await wait(5 * DAY);
    tab.present.value = true;
    await does(tab, { type: 'bring-back', pig: waitingIn(tab)[0] });
    expect([tab.pet.value.name, waitingIn(tab), [...album.keys()]]).toEqual(['Борька', [], [NOW]]);
  });

  it('is merged with those of a backup, as the older of his copies', () => {
    const entry = (bornAt, age) => ({ pet: pig({}, { bornAt, age }), firsts: {}, offered: false });
    const [ours, theirs] = [[entry(1, 5), entry(2, 3)], [entry(1, 9), entry(3, 1)]];
    const all = [entry(1, 9), entry(2, 3), entry(3, 1)];
    expect([union(ours, theirs), union(theirs, ours)]).toEqual([all, all]);
  });
});
