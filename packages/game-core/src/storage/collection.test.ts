import * as v from 'valibot';
import {
  afterEach, beforeEach, expect, it, vi,
} from 'vitest';
import { ownBackend } from './backend.ts';
import { OUTBOX_CHARACTERS } from './outbox.ts';
import { createStore } from './store.ts';
import { freshBrowser } from '../testing/browser.ts';

const PREFIX = 'igroteka:toy:s:';
const keepBoth = (id, ours, theirs) => (ours === theirs ? [] : [[`${id}-2`, theirs]]);
let browser;
beforeEach(() => { browser = freshBrowser(); });
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

function load() {
  const store = createStore('toy');
  return { ...store.collection('s', { version: 1, schema: v.string() }, keepBoth), problems: store.problems };
}

const lost = () => { throw new DOMException('Connection to Indexed Database server lost', 'UnknownError'); };
const breakDatabase = () => vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(lost);
const inDatabase = async () => Object.fromEntries((await ownBackend().table.rows(PREFIX))
  .map(([key, { data }]) => [key.slice(PREFIX.length), data]));

it('opens a lost connection afresh, and says nothing', async () => {
  const tab = load();
  const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
  await tab.put('a', 'one');
  transaction.mock.contexts[0].transaction = lost;
  await tab.put('b', 'two');
  expect([await inDatabase(), tab.problems.value]).toEqual([{ a: 'one', b: 'two' }, []]);
});

it('does not take a failed read for an empty store', async () => {
  const tab = load();
  await tab.put('a', 'one');
  const broken = breakDatabase();
  await expect(tab.allOrFail()).rejects.toThrow('lost');
  expect([await tab.all(), tab.problems.value]).toEqual([new Map(), ['unread']]);
  broken.mockRestore();
  expect([...await tab.allOrFail()]).toEqual([['a', 'one']]);
});

it.each([
  ['absent', () => vi.stubGlobal('indexedDB', undefined)],
  ['forbidden', () => {
    breakDatabase();
    browser.storage.getItem = () => { throw new DOMException('', 'SecurityError'); };
    browser.storage.setItem = browser.storage.getItem;
  }],
])('gives all that it has where IndexedDB is %s', async (_, arrange) => {
  arrange();
  const tab = load();
  await tab.put('a', 'one');
  expect([[...await tab.allOrFail()], tab.problems.value]).toEqual([[['a', 'one']], ['blocked']]);
});

it.each([
  ['at the next use', (tab) => tab.ids()],
  ['before a backup', (tab) => tab.allOrFail()],
  ['on a return to the tab', () => browser.fire('visibilitychange')],
  ['after a reload', () => load().get('other')],
])('makes failed changes %s', async (_, retry) => {
  const tab = load();
  await tab.put('old', 'gone');
  const broken = breakDatabase();
  await tab.put('a', 'one');
  await tab.remove(['old']);
  expect([tab.isSaved(), tab.problems.value]).toEqual([true, []]);
  expect([...await load().all()]).toEqual([['a', 'one']]);
  broken.mockRestore();
  await retry(tab);
  await vi.waitFor(() => expect(browser.items.size).toBe(0));
  expect(await inDatabase()).toEqual({ a: 'one' });
});

it.each([true, false])('erases no entry that it failed to read (the write fails too: %s)', async (failsToo) => {
  const tab = load();
  await tab.put('a', 'one');
  const broken = breakDatabase();
  expect(await tab.get('a')).toBeUndefined();
  if (!failsToo) broken.mockRestore();
  await tab.put('a', 'two');
  broken.mockRestore();
  expect(Object.fromEntries(await load().all())).toEqual({ a: 'one', 'a-2': 'two' });
});

it('lets a later write in another tab replace one that waits', async () => {
  const [first, second] = [load(), load()];
  const broken = breakDatabase();
  await first.put('a', 'early');
  broken.mockRestore();
  await second.put('a', 'late');
  expect([...await first.all()]).toEqual([['a', 'late']]);
});

it('keeps in memory what would crowd localStorage, says so, and still tries again', async () => {
  const tab = load();
  const broken = breakDatabase();
  await tab.put('a', 'x'.repeat(OUTBOX_CHARACTERS));
  expect([tab.isSaved(), tab.problems.value, browser.items.size]).toEqual([false, ['blocked'], 0]);
  broken.mockRestore();
  await tab.ids();
  expect([tab.isSaved(), Object.keys(await inDatabase())]).toEqual([true, ['a']]);
});

it('keeps a write that hangs for the next load', async () => {
  vi.useFakeTimers();
  const hung = vi.spyOn(indexedDB, 'open').mockReturnValue({});
  void load().put('a', 'one');
  await vi.advanceTimersByTimeAsync(2000);
  vi.useRealTimers();
  hung.mockRestore();
  expect(await load().get('a')).toBe('one');
});
