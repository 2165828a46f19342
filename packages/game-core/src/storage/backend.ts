// Where a store keeps things: small texts that are read at once, and a table of larger entries.
// These are the page's own localStorage and IndexedDB, unless an embed supplies others.
import { promisifyRequest, type UseStore } from 'idb-keyval';
import { connect, keysUnder } from './database.ts';

/** Each method throws what `localStorage` throws. */
export interface Items {
  get: (key: string) => string | null;
  /** Null removes it. */
  set: (key: string, text: string | null) => void;
  keys: (prefix: string) => string[];
}

/** As a change, an undefined entry removes its key. */
export type Row = [key: string, entry: unknown];

export interface Table {
  get: (keys: string[]) => Promise<unknown[]>;
  keys: (prefix: string) => Promise<string[]>;
  rows: (prefix: string) => Promise<Row[]>;
  /** Reads these keys and makes the changes that `decide` gives, all or none. It may run twice. */
  update: (keys: string[], decide: (held: unknown[]) => Row[]) => Promise<void>;
}

export interface Backend {
  items: Items;
  table: Table;
  /** For a write that fails after `items.set` has returned. */
  onError?: (listener: (error: unknown) => void) => void;
}

/** Whether a table has failed because there can be none here, so that nothing is left unread. */
export const isForbidden = (error: unknown): boolean => (error as Error | null)?.name === 'SecurityError';

export function ownBackend(): Backend {
  const connection = connect('igroteka');
  const database: UseStore = (mode, use) => connection(mode, use).catch((error: unknown) => {
    // Where Chromium blocks storage, IndexedDB gives an UnknownError, and this a SecurityError.
    localStorage.getItem('');
    throw globalThis.indexedDB as IDBFactory | undefined ? error : new DOMException('', 'SecurityError');
  });
  const keysIn = (store: IDBObjectStore, prefix: string): Promise<string[]> => (
    promisifyRequest(store.getAllKeys(keysUnder(prefix)) as IDBRequest<string[]>)
  );
  const entriesIn = (store: IDBObjectStore, keys: string[]): Promise<unknown[]> => (
    Promise.all(keys.map((key) => promisifyRequest<unknown>(store.get(key))))
  );

  return {
    items: {
      get: (key) => localStorage.getItem(key),
      set: (key, text) => (text === null
        ? localStorage.removeItem(key) : localStorage.setItem(key, text)),
      keys: (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix)),
    },
    table: {
      get: (keys) => database('readonly', (store) => entriesIn(store, keys)),
      keys: (prefix) => database('readonly', (store) => keysIn(store, prefix)),
      rows: (prefix) => database('readonly', async (store) => {
        const [keys, entries] = await Promise.all([
          keysIn(store, prefix), promisifyRequest<unknown[]>(store.getAll(keysUnder(prefix))),
        ]);
        return keys.map((key, index): Row => [key, entries[index]]);
      }),
      update: (keys, decide) => database('readwrite', async (store) => {
        for (const [key, entry] of decide(await entriesIn(store, keys))) {
          if (entry === undefined) store.delete(key);
          else store.put(entry, key);
        }
        await promisifyRequest(store.transaction);
      }),
    },
  };
}
