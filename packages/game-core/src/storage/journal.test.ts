import * as v from 'valibot';
import {
  afterEach, beforeEach, expect, it, vi,
} from 'vitest';
import { createStore } from './store.ts';
import { freshBrowser, journalWritten, newTab } from '../testing/browser.ts';

const format = { version: 1, schema: v.number() };
const KEY = 'igroteka:toy:score';
const RELEASE_1 = '{"version":1,"data":10}';
let browser;
beforeEach(() => { browser = freshBrowser(); });
afterEach(() => { vi.useRealTimers(); });

/** Writes each value, and gives what localStorage held before the first and after each. */
async function play(...values) {
  const slot = createStore('toy').slot('score', format);
  const states = [browser.items.get(KEY), ...values.map((value) => {
    slot.write(value);
    return browser.items.get(KEY);
  })];
  await journalWritten();
  return states;
}

async function startOver(text) {
  browser.items.clear();
  if (text !== undefined) browser.items.set(KEY, text);
  const store = createStore('toy');
  await store.recover();
  return store.slot('score', format).read();
}

it.each([undefined, RELEASE_1])('brings back the last write from any state left on disk, beginning at %j', async (first) => {
  if (first) browser.items.set(KEY, first);
  for (const onDisk of await play(1, 2, 1, 3)) {
    newTab();
    expect(await startOver(onDisk)).toBe(3);
  }
});

it('does so in a tab that the browser has restored, and tells settings already read', async () => {
  const [, onDisk] = await play(1, 2);
  browser.items.set(KEY, onDisk);
  const store = createStore('toy');
  const setting = store.settings('score', format, 0);
  await store.recover();
  expect(setting.value).toBe(2);
});

it.each([
  ['a later write that missed the journal', '{"version":1,"data":1,"revision":3}', 1],
  ['a write of release 1', RELEASE_1, 10],
  ['a damaged value', '{"version":1,"da', undefined],
])('leaves alone %s', async (_, text, value) => {
  await play(1, 2);
  newTab();
  expect(await startOver(text)).toBe(value);
});

it('does not bring back a save that was erased on purpose, then or later', async () => {
  await play(1, 2);
  expect(await startOver(undefined)).toBeUndefined();
  newTab();
  expect(await startOver(undefined)).toBeUndefined();
});

it('writes nothing for an unchanged value', async () => {
  const [, first, second] = await play(1, 1);
  expect(second).toBe(first);
});

it('lets the game start when the database hangs', async () => {
  vi.useFakeTimers();
  vi.stubGlobal('indexedDB', { open: () => ({}) });
  const started = startOver(RELEASE_1);
  await vi.advanceTimersByTimeAsync(2000);
  expect(await started).toBe(10);
});
