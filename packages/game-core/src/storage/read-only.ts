// Reads a game's save from a page that is not that game. Unlike a store, it changes nothing: a
// damaged or newer value is only left out, and a missing database is not made.
import { promisifyRequest } from 'idb-keyval';
import { ownBackend } from './backend.ts';
import { keysUnder, OBJECT_STORE } from './database.ts';
import { DAMAGED_SUFFIX, parseStored, type Format } from './format.ts';
import { createOutbox } from './outbox.ts';
import { prefixOf } from './store.ts';
import { parseJson } from '../parsed.ts';

export interface ReadOnlySave {
  /** A slot's value; undefined if it is missing or cannot be read. */
  value: <Value>(name: string, format: Format<Value>) => Value | undefined;
  /** A collection's values. It rejects if IndexedDB fails. */
  values: <Value>(name: string, format: Format<Value>) => Promise<Value[]>;
}

async function rowsUnder(prefix: string): Promise<[string, unknown][]> {
  const request = indexedDB.open('igroteka');
  request.onupgradeneeded = () => request.transaction?.abort();
  const database = await promisifyRequest(request).catch((error: unknown) => {
    if ((error as Error).name !== 'AbortError') throw error;
  });
  if (!database) return [];
  try {
    const store = database.transaction(OBJECT_STORE).objectStore(OBJECT_STORE);
    const [keys, entries] = await Promise.all([
      promisifyRequest(store.getAllKeys(keysUnder(prefix)) as IDBRequest<string[]>),
      promisifyRequest<unknown[]>(store.getAll(keysUnder(prefix))),
    ]);
    return keys.map((key, index) => [key.slice(prefix.length), entries[index]]);
  } finally {
    database.close();
  }
}

function valueOf<Value>(format: Format<Value>, stored: unknown): Value | undefined {
  const parsed = parseStored(format, stored);
  return parsed.status === 'ok' ? parsed.value : undefined;
}

export const readOnlySave = (game: string): ReadOnlySave => ({
  value(name, format) {
    try {
      return valueOf(format, parseJson(localStorage.getItem(prefixOf(game) + name) ?? ''));
    } catch {
      // Storage is blocked.
      return undefined;
    }
  },
  async values(name, format) {
    const prefix = `${prefixOf(game)}${name}:`;
    const unwritten = createOutbox(prefix, format, ownBackend().items).read().changes;
    const stored = (await rowsUnder(prefix)).filter(([id]) => !id.endsWith(DAMAGED_SUFFIX))
      .map(([id, entry]) => [id, valueOf(format, entry)] as const);
    return [...new Map([...stored, ...unwritten]).values()].filter((value) => value !== undefined);
  },
});
