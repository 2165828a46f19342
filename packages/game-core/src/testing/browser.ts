// As much of a browser as persistence needs. The real one is driven in apps/hub/e2e.
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';

export function freshBrowser() {
  const items = new Map();
  const events = new EventTarget();
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => { items.set(key, value); },
    removeItem: (key) => { items.delete(key); },
  };
  vi.stubGlobal('localStorage', storage);
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
  return {
    items,
    storage,
    fire: (type, fields = {}) => events.dispatchEvent(Object.assign(new Event(type), fields)),
  };
}
