// The whole game on two devices, with two tabs each and backups between them.
import { createRandom } from '@igroteka/game-core/random';
import { formatBackup, parseBackup } from '@igroteka/game-core/storage/backup';
import { freshDevices } from '@igroteka/game-core/testing/merging';
import { signal } from '@preact/signals-core';
import {
  afterEach, beforeEach, describe, expect, it, vi,
} from 'vitest';
import { firstsOf, NO_KEEPSAKES, withScore } from '../rules/keepsakes.ts';
import { lifeOf } from '../rules/life.ts';
import { DAY, GAMES, pigKey } from '../rules/pet.ts';
import { createDailyFind } from './daily-find.ts';
import { createGame } from './game.ts';

const wait = (ms) => vi.advanceTimersByTimeAsync(ms);
const restore = async ({ store }, text) => (await parseBackup(store, text)).value();

function start(store) {
  const present = signal(true);
  const game = createGame({
    store, present, pace: 'normal', embedded: false, onCall: vi.fn(), onDeath() {},
  });
  createDailyFind(game, present, { onFeast() {}, onDig() {}, onPutAway() {} });
  return { ...game, present };
}

async function does(tab, event) {
  tab.act(event);
  await wait(0);
}

let openTab;
beforeEach(() => {
  vi.useFakeTimers({ now: new Date(2026, 5, 1, 12), toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  vi.stubGlobal('navigator', { locks: { request: async (name, options, work) => work(await name) } });
  openTab = freshDevices('khryundel');
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe.each([['lives', 'holiday-on'], ['waits', 'new-game']])('a pig who %s', (_, event) => {
  async function withFalseEntry() {
    const tab = openTab('phone', start);
    const pig = tab.pet.value;
    await does(tab, event);
    const album = tab.store.collections.get('album');
    const life = { ...lifeOf(pig), cause: ['satiety', 'mood'] };
    await album.putAll([[pigKey(pig), life], ['normal-1', { ...life, bornAt: 1 }]]);
    return { tab, album };
  }

  it('is dropped from the past lives, where an older tab has filed him', async () => {
    const { tab, album } = await withFalseEntry();
    expect(await tab.album.lives()).toMatchObject([{ bornAt: 1 }]);
    expect(await album.ids()).toEqual(['normal-1']);
  });

  it('is dropped again when a backup brings that entry', async () => {
    const { tab } = await withFalseEntry();
    const other = openTab('desktop', start);
    expect(await restore(other, await formatBackup(tab.store))).toBe(true);
    await expect.poll(() => other.store.collections.get('album').ids()).toEqual(['normal-1']);
  });

  it('outlives his copy who was left to die on another device', async () => {
    const [phone, desktop] = ['phone', 'desktop'].map((device) => openTab(device, start));
    const pig = phone.pet.value;
    await wait(1);
    await restore(desktop, await formatBackup(phone.store));
    await does(phone, event);
    await wait(1000);
    [phone, desktop].forEach((tab) => tab.close());
    vi.setSystemTime(Date.now() + 30 * DAY);
    const [here, there] = ['phone', 'desktop'].map((device) => openTab(device, start));
    expect(there.pet.value.activity).toBe('dead');
    await restore(here, await formatBackup(there.store));
    await does(here, { type: 'bring-back', pig });
    expect(here.pet.value.bornAt).toBe(pig.bornAt);
    expect(here.pet.value.activity).not.toBe('dead');
    expect((await here.album.lives()).map(pigKey)).not.toContain(pigKey(pig));
  });
});

it('a backup of an older pig revives one who has died here', async () => {
  const first = openTab('phone', start);
  const file = await formatBackup(first.store);
  first.close();
  vi.setSystemTime(Date.now() + 30 * DAY);
  const tab = openTab('phone', start);
  expect(await tab.album.lives()).toHaveLength(1);
  await restore(tab, file);
  expect([tab.pet.value.activity === 'dead', await tab.album.lives()]).toEqual([false, []]);
});

it('reads the first times of version 1', () => {
  const data = { ...NO_KEEPSAKES, firsts: { fast: { bornAt: 7, times: { fed: 9 } } } };
  localStorage.setItem('igroteka:khryundel:keepsakes', JSON.stringify({ version: 1, data }));
  const { kept } = openTab('', start).keepsakes;
  expect(firstsOf(kept.value, { pace: 'fast', bornAt: 7 })).toEqual({ fed: 9 });
});

/** What a save holds, as facts that must stay true. It reads a backup, and so only storage. */
function factsIn(file) {
  const { slots, shelves } = JSON.parse(file);
  const { foundOn, best, firsts } = slots.keepsakes?.data ?? NO_KEEPSAKES;
  const pigs = [slots.pet.data, ...slots.waiting?.data ?? []].map(({ pet }) => pet);
  const lives = Object.values(shelves.album).map(({ data }) => data);
  return [
    ...foundOn.map((_, place) => `find ${place}`),
    ...GAMES.flatMap((game) => Array.from({ length: best[game] }, (_, score) => `${game} ${score}`)),
    ...Object.entries(firsts).flatMap(([pig, times]) => Object.keys(times).map((first) => `${pig} ${first}`)),
    // A newborn whom nobody has named may give way to a backup.
    ...[...pigs, ...lives].filter(({ name }) => name).map(pigKey),
  ];
}

it.each([1, 2, 3, 4, 5, 6])('no find, best score, first time or pig is lost in any order of play (seed %i)', async (seed) => {
  const random = createRandom(seed);
  const pick = (items) => items[random.below(items.length)];
  const devices = [];
  for (const name of ['phone', 'desktop']) {
    const tabs = [openTab(name, start), openTab(name, start)];
    await does(tabs[0], { type: 'name', name });
    await wait(1000);
    devices.push({ name, tabs, facts: new Set() });
  }
  const files = [await formatBackup(devices[0].tabs[0].store)];
  const steps = {
    score({ keepsakes }, { facts }) {
      const [game, score] = [pick(GAMES), random.below(40)];
      keepsakes.change((kept) => withScore(kept, game, score + 1));
      keepsakes.noteFirst(game);
      facts.add(`${game} ${score}`);
    },
    async restart(tab) {
      tab.act('new-game');
      await does(tab, { type: 'name', name: 'Борька' });
    },
    bringBack(tab) {
      const entry = pick(tab.waiting.pigs.value);
      if (entry) tab.act({ type: 'bring-back', pig: entry.pet });
    },
    hideOrShow: ({ present }) => Object.assign(present, { value: !present.value }),
    hear: (tab) => tab.hear(),
    passDays: () => vi.setSystemTime(Date.now() + pick([1, 1, 5]) * DAY),
    reopen(tab, { name, tabs }) {
      tab.close();
      tabs.splice(tabs.indexOf(tab), 1, openTab(name, start));
    },
    backUp: async ({ store }) => files.push(await formatBackup(store)),
    async restore(tab, { facts }) {
      const file = pick(files);
      await restore(tab, file);
      factsIn(file).forEach((fact) => facts.add(fact));
    },
  };
  for (let step = 0; step < 120; step += 1) {
    const device = pick(devices);
    const name = pick(Object.keys(steps));
    await steps[name](pick(device.tabs), device);
    await wait(pick([1, 700, 3000]));
    const held = factsIn(await formatBackup(device.tabs[0].store));
    expect([...device.facts].filter((fact) => !held.includes(fact)), `${step}: ${name}`).toEqual([]);
    held.forEach((fact) => device.facts.add(fact));
  }
  expect(devices.map(({ facts }) => facts.has('find 1'))).toEqual([true, true]);
});
