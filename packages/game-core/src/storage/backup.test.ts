import * as v from 'valibot';
import { expect, it } from 'vitest';
import { formatBackup, parseBackup } from './backup.ts';
import { createStore } from './store.ts';
import { freshBrowser } from '../testing/browser.ts';

const format = { version: 1, schema: v.number() };

async function player(score, entries, game = 'toy') {
  freshBrowser();
  const store = createStore(game);
  store.slot('score', format).write(score);
  await store.shelf('past', format).putAll(Object.entries(entries));
  return store;
}

it('replaces slots and adds to shelves', async () => {
  const file = await formatBackup(await player(7, { a: 1 }));
  const store = await player(0, { b: 2 });
  const heard = [];
  store.slots.get('score').watch((...news) => heard.push(news));
  await parseBackup(store, file).value();
  expect(heard).toEqual([[7, 'backup']]);
  expect([...await store.shelves.get('past').all()]).toEqual([['a', 1], ['b', 2]]);
});

it.each([
  [(file) => file.slice(0, -9), { cause: 'cut-off' }],
  [() => '{"a":1}', { cause: 'not-a-backup' }],
  [(file) => file.replace('"toy"', '"other"'), { cause: 'other-game', game: 'other' }],
  [(file) => file.replace('"version":1', '"version":2'), { cause: 'newer' }],
  [(file) => file.replace('"past"', '"future"'), { cause: 'newer' }],
  [(file) => file.replace('"data":41', '"data":"41"'), { cause: 'damaged', part: 'past' }],
])('refuses a bad file whole, with its cause (%#)', async (spoil, error) => {
  const file = await formatBackup(await player(7, { a: 41 }));
  const store = await player(0, {});
  const before = await formatBackup(store);
  expect(parseBackup(store, spoil(file))).toEqual({ ok: false, error });
  expect(await formatBackup(store)).toBe(before);
});
