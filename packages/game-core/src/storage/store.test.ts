import {
  createStore as openDatabase, get, set, values,
} from 'idb-keyval';
import * as v from 'valibot';
import {
  beforeEach, describe, expect, it, vi,
} from 'vitest';
import { createStore } from './store.ts';
import { freshBrowser } from '../testing/browser.ts';

const format = { version: 2, schema: v.number(), migrate: (data) => data.length };
const KEY = 'igroteka:toy:score';
let browser;
beforeEach(() => { browser = freshBrowser(); });

describe('a slot', () => {
  it('stores versioned JSON under the game, apart for each save', () => {
    createStore('toy').slot('score', format).write(1);
    createStore('toy', 'a:b').slot('score', format).write(2);
    expect(Object.fromEntries(browser.items)).toEqual({
      [KEY]: '{"version":2,"data":1,"revision":1}',
      'igroteka:toy:@a%3Ab:score': '{"version":2,"data":2,"revision":1}',
    });
  });

  it('migrates an older version', () => {
    browser.items.set(KEY, '{"version":1,"data":"four"}');
    expect(createStore('toy').slot('score', format).read()).toBe(4);
  });

  it.each([
    '', '{"version":2,"da', 'null', '7', '{"data":7}', '{"version":"2","data":7}', '{"version":2,"data":"7"}', '{"version":1,"data":null}',
  ])('sets %j aside as it is, even when the first use is a write', (raw) => {
    browser.items.set(KEY, raw);
    const store = createStore('toy');
    store.slot('score', format).write(5);
    expect(store.problems.value).toEqual(['damaged']);
    expect(Object.fromEntries(browser.items)).toEqual({ [KEY]: '{"version":2,"data":5,"revision":1}', [`${KEY}:damaged`]: raw });
  });

  it('keeps what was set aside earlier', () => {
    browser.items.set(KEY, 'second').set(`${KEY}:damaged`, 'first');
    createStore('toy').slot('score', format).read();
    expect(browser.items.get(`${KEY}:damaged`)).toBe('second');
    expect([...browser.items.values()]).toContain('first');
  });

  it('leaves a newer value alone, also one that another tab writes later', () => {
    const store = createStore('toy');
    const slot = store.slot('score', format);
    slot.write(1);
    browser.items.set(KEY, '{"version":3}');
    browser.fire('storage', { key: KEY });
    slot.write(5);
    expect([slot.read(), browser.items.get(KEY), store.problems.value]).toEqual([5, '{"version":3}', ['newer']]);
  });

  it('reads storage again on a return from the back-forward cache, and reports only a change', () => {
    const slot = createStore('toy').slot('score', format);
    const heard = [];
    slot.write(1);
    slot.watch((value) => heard.push(value));
    browser.fire('pageshow', { persisted: true });
    createStore('toy').slot('score', format).write(2);
    browser.fire('pageshow', { persisted: true });
    expect(heard).toEqual([2]);
  });

  it('plays on from memory while storage is full, and saves again when there is room', () => {
    const store = createStore('toy');
    const slot = store.slot('score', format);
    const full = vi.spyOn(browser.storage, 'setItem').mockImplementation(() => { throw new DOMException('', 'QuotaExceededError'); });
    slot.write(1);
    slot.write(2);
    expect([slot.read(), store.problems.value]).toEqual([2, ['full']]);
    full.mockRestore();
    slot.write(3);
    expect(browser.items.get(KEY)).toContain('3');
  });

  it('does not write over a damaged value that it had no room to set aside', () => {
    browser.items.set(KEY, 'junk');
    vi.spyOn(browser.storage, 'setItem').mockImplementationOnce(() => { throw new DOMException('', 'QuotaExceededError'); });
    createStore('toy').slot('score', format).write(1);
    expect(browser.items.get(KEY)).toBe('junk');
  });
});

describe('a collection', () => {
  it('keeps what two tabs put on it, and nothing of other shelves', async () => {
    const [one, two] = [createStore('toy'), createStore('toy')].map((store) => store.collection('s', format));
    await Promise.all([one.put('a', 1), two.put('b', 2), createStore('toy').collection('s2', format).put('c', 3)]);
    expect([...await one.all()]).toEqual([['a', 1], ['b', 2]]);
  });

  it('sets a damaged entry aside, leaves a newer one alone, and gives the rest', async () => {
    const database = openDatabase('igroteka', 'entries');
    await set('igroteka:toy:s:bad', 'junk', database);
    await set('igroteka:toy:s:new', { version: 3 }, database);
    const store = createStore('toy');
    const collection = store.collection('s', format);
    await collection.put('good', 1);
    expect([...await collection.all()]).toEqual([['good', 1]]);
    await collection.put('new', 2);
    await collection.remove(['new']);
    expect(store.problems.value).toEqual(['damaged', 'newer']);
    expect(await get('igroteka:toy:s:bad:damaged', database)).toBe('junk');
    expect(await get('igroteka:toy:s:new', database)).toEqual({ version: 3 });
  });

  it('overwrites neither a newer nor a damaged entry that it has not read', async () => {
    const database = openDatabase('igroteka', 'entries');
    await set('igroteka:toy:s:bad', 'second', database);
    await set('igroteka:toy:s:bad:damaged', 'first', database);
    await set('igroteka:toy:s:new', { version: 3 }, database);
    const collection = createStore('toy').collection('s', format);
    await collection.putAll([['bad', 1], ['new', 2]]);
    expect(await values(database)).toEqual([{ version: 2, data: 1 }, 'first', 'second', { version: 3 }]);
    expect(await collection.all()).toEqual(new Map([['bad', 1], ['new', 2]]));
  });

  it.each([
    ['deletion', () => indexedDB.deleteDatabase('igroteka'), ['b']],
    ['upgrade', () => indexedDB.open('igroteka', 2), ['a', 'b']],
  ])('does not block the database’s %s, and works on after it', async (_, change, ids) => {
    const collection = createStore('toy').collection('s', format);
    await collection.put('a', 1);
    const { type } = await new Promise((resolve) => {
      Object.assign(change(), { onsuccess: resolve, onblocked: resolve });
    });
    await collection.put('b', 2);
    expect([type, await collection.ids(), collection.isSaved()]).toEqual(['success', ids, true]);
  });

  it('works from memory without IndexedDB', async () => {
    vi.stubGlobal('indexedDB', undefined);
    const store = createStore('toy');
    const collection = store.collection('s', format);
    await collection.put('a', 1);
    expect([await collection.get('a'), await collection.ids(), store.problems.value]).toEqual([1, ['a'], ['blocked']]);
  });
});
