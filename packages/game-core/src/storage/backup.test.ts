import * as v from 'valibot';
import { expect, it, vi } from 'vitest';
import { formatBackup, parseBackup } from './backup.ts';
import { takeTheirs } from './merge.ts';
import { createStore } from './store.ts';
import { freshBrowser } from '../testing/browser.ts';

const format = { version: 1, schema: v.number() };
const theirEntry = (id, _, theirs) => [[id, theirs]];

async function player(score, entries, game = 'toy') {
  freshBrowser();
  const store = createStore(game);
  store.slot('score', format, takeTheirs).write(score);
  await store.collection('past', format, theirEntry).putAll(Object.entries(entries));
  return store;
}

it('replaces slots and adds to collections', async () => {
  const file = await formatBackup(await player(7, { a: 1 }));
  const store = await player(0, { b: 2 });
  const heard = [];
  store.slots.get('score').watch((...news) => heard.push(news));
  expect(await (await parseBackup(store, file)).value()).toBe(true);
  expect(heard).toEqual([[7, 'backup', 0]]);
  expect([...await store.collections.get('past').all()]).toEqual([['a', 1], ['b', 2]]);
});

it('resets a setting that was at its default when the file was made', async () => {
  const volumeOf = (store) => store.settings('sound', { version: 1, schema: v.object({ volume: v.number() }) }, { volume: 5 });
  const first = await player(7, {});
  volumeOf(first);
  const file = await formatBackup(first);
  const store = await player(0, {});
  const sound = volumeOf(store);
  sound.set({ volume: 9 });
  await (await parseBackup(store, file)).value();
  expect([sound.value, volumeOf(createStore('toy')).value]).toEqual([{ volume: 5 }, { volume: 5 }]);
});

it.each([['localStorage', false], ['indexedDB', true]])('tells whether a restore was kept without %s', async (missing, isKept) => {
  const file = await formatBackup(await player(7, { a: 1 }));
  freshBrowser();
  vi.stubGlobal(missing, undefined);
  const store = createStore('toy');
  const [slot, collection] = [store.slot('score', format, takeTheirs), store.collection('past', format, theirEntry)];
  expect(await (await parseBackup(store, file)).value()).toBe(isKept);
  expect([slot.read(), await collection.get('a')]).toEqual([7, 1]);
});

it('reports the progress of a long restore', async () => {
  const entries = Object.fromEntries(Array.from({ length: 600 }, (_, index) => [`n${index}`, index]));
  const file = await formatBackup(await player(7, entries));
  const store = await player(0, {});
  const shares = [];
  await (await parseBackup(store, file)).value((share) => shares.push(share));
  expect(shares).toEqual([1 / 3, 2 / 3, 1]);
  expect(Object.fromEntries(await store.collections.get('past').all())).toEqual(entries);
});

it.each([
  [(file) => file.slice(0, -9), { cause: 'cut-off' }],
  [() => '{"a":1}', { cause: 'not-a-backup' }],
  [(file) => JSON.stringify({ ...JSON.parse(file), slots: {}, shelves: { past: {} } }), { cause: 'empty' }],
  [(file) => file.replace('"toy"', '"other"'), { cause: 'other-game', game: 'other' }],
  [(file) => file.replace('"version":1', '"version":2'), { cause: 'newer' }],
  [(file) => file.replace('"past"', '"future"'), { cause: 'newer' }],
  [(file) => file.replace('"data":41', '"data":"41"'), { cause: 'damaged', part: 'past' }],
])('refuses a bad file whole, with its cause (%#)', async (spoil, error) => {
  const file = await formatBackup(await player(7, { a: 41 }));
  const store = await player(0, {});
  const before = await formatBackup(store);
  expect(await parseBackup(store, spoil(file))).toEqual({ ok: false, error });
  expect(await formatBackup(store)).toBe(before);
});

it('restores slots in the order of their declaration, each through its merge', async () => {
  const file = await formatBackup(await player(7, {}));
  const withFirst = JSON.stringify({
    ...JSON.parse(file), slots: { ...JSON.parse(file).slots, first: { version: 1, data: 1 } },
  });
  const store = createStore('toy');
  const heard = [];
  for (const name of ['first', 'score']) {
    const slot = store.slot(name, format, Math.max);
    slot.write(5);
    slot.watch((value) => heard.push([name, value]));
  }
  store.collection('past', format, theirEntry);
  await (await parseBackup(store, withFirst)).value();
  expect(heard).toEqual([['first', 5], ['score', 7]]);
});
