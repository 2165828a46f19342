// As much of a browser as persistence needs. The real one is driven in apps/hub/e2e.
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { promisifyRequest } from 'idb-keyval';
import { afterEach, vi } from 'vitest';
import { connect } from '../storage/database.ts';

const realTimeout = setTimeout;
const nextTask = () => new Promise((resolve) => { realTimeout(resolve); });

// The journal copies in a later task, which must not fall into the next test's browser.
afterEach(nextTask);

/** Settles once every write so far is in the journal: a read waits for the writes before it. */
export async function journalWritten() {
  await nextTask();
  await connect('igroteka-journal')('readonly', (store) => promisifyRequest(store.count()));
}

/** As in a browser, its items are also its enumerable properties. */
const storageOver = (items) => new Proxy({
  getItem: (key) => items.get(key) ?? null,
  setItem: (key, value) => { items.set(key, value); },
  removeItem: (key) => { items.delete(key); },
}, {
  ownKeys: () => [...items.keys()],
  get: (methods, key) => items.get(key) ?? methods[key],
  getOwnPropertyDescriptor: (methods, key) => (items.has(key)
    ? { enumerable: true, configurable: true }
    : Object.getOwnPropertyDescriptor(methods, key)),
});

export const newTab = () => vi.stubGlobal('sessionStorage', storageOver(new Map()));

export function freshBrowser() {
  const items = new Map();
  const events = new EventTarget();
  const storage = storageOver(items);
  vi.stubGlobal('localStorage', storage);
  newTab();
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
  return {
    items,
    storage,
    fire: (type, fields = {}) => events.dispatchEvent(Object.assign(new Event(type), fields)),
  };
}
