// A collection in IndexedDB. Each value is its own entry, so two tabs cannot erase each other's.
// Only `allOrFail` rejects: whatever cannot be stored is kept in memory instead.
import { get, promisifyRequest } from 'idb-keyval';
import { connect, keysUnder } from './database.ts';
import {
  DAMAGED_SUFFIX, problemOf, serialize, parseStored, type Format, type StorageProblem,
} from './format.ts';

export interface Collection<Value> {
  format: Format<Value>;
  get(id: string): Promise<Value | undefined>;
  put(id: string, value: Value): Promise<void>;
  putAll(entries: Iterable<[id: string, value: Value]>): Promise<void>;
  remove(ids: readonly string[]): Promise<void>;
  ids(): Promise<string[]>;
  all(): Promise<Map<string, Value>>;
  /** As `all`, but it rejects if a database may be there and cannot be read. */
  allOrFail(): Promise<Map<string, Value>>;
  /** False while anything in it is held in memory alone. */
  isSaved(): boolean;
}

export function createCollection<Value>(
  prefix: string,
  format: Format<Value>,
  report: (problem: StorageProblem) => void,
): Collection<Value> {
  const database = connect('igroteka');
  const unsaved = new Map<string, Value>();
  const everyKey = (): IDBKeyRange => keysUnder(prefix);
  const idOf = (key: IDBValidKey): string => (key as string).slice(prefix.length);
  const isUsable = (id: string): boolean => !id.endsWith(DAMAGED_SUFFIX);

  async function attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      report(problemOf(error));
      return undefined;
    }
  }

  function setAside(store: IDBObjectStore, key: string, entry: unknown): void {
    const aside = key + DAMAGED_SUFFIX;
    const earlier = store.get(aside);
    earlier.onsuccess = () => {
      if (earlier.result !== undefined) store.put(earlier.result, `${key}:${Date.now()}${DAMAGED_SUFFIX}`);
      store.put(entry, aside);
    };
    store.delete(key);
  }

  /** Changes entries in one transaction, but none that is newer. Gives the ids that it changed. */
  async function change(
    ids: readonly string[],
    write: (store: IDBObjectStore, id: string) => void,
  ): Promise<string[]> {
    return await attempt(() => database('readwrite', async (store) => {
      const changed: string[] = [];
      for (const id of ids) {
        const held = store.get(prefix + id);
        held.onsuccess = () => {
          const { status } = held.result === undefined ? { status: 'ok' as const } : parseStored(format, held.result);
          if (status !== 'ok') report(status);
          if (status === 'newer') return;
          if (status === 'damaged') setAside(store, prefix + id, held.result);
          write(store, id);
          changed.push(id);
        };
      }
      await promisifyRequest(store.transaction);
      return changed;
    })) ?? [];
  }

  function parseEntry(id: string, entry: unknown): Value | undefined {
    const stored = parseStored(format, entry);
    if (stored.status === 'ok') return stored.value;
    report(stored.status);
    // Changing nothing still sets a damaged entry aside.
    void change([id], () => undefined);
    return undefined;
  }

  async function putAll(entries: Iterable<[string, Value]>): Promise<void> {
    const values = new Map(entries);
    values.forEach((value, id) => unsaved.set(id, value));
    const saved = await change([...values.keys()], (store, id) => {
      store.put(serialize(format, values.get(id) as Value), prefix + id);
    });
    saved.forEach((id) => unsaved.delete(id));
  }

  async function readAll(): Promise<Map<string, Value>> {
    const [keys, entries] = await database('readonly', (store) => Promise.all([
      promisifyRequest(store.getAllKeys(everyKey())),
      promisifyRequest<unknown[]>(store.getAll(everyKey())),
    ]));
    const values = new Map<string, Value>();
    keys.map(idOf).forEach((id, index) => {
      const value = isUsable(id) ? parseEntry(id, entries[index]) : undefined;
      if (value !== undefined) values.set(id, value);
    });
    return new Map([...values, ...unsaved]);
  }

  return {
    format,
    putAll,
    isSaved: () => unsaved.size === 0,
    put: (id, value) => putAll([[id, value]]),
    async get(id) {
      if (unsaved.has(id)) return unsaved.get(id);
      const entry = await attempt(() => get<unknown>(prefix + id, database));
      return entry === undefined ? undefined : parseEntry(id, entry);
    },
    async remove(ids) {
      ids.forEach((id) => unsaved.delete(id));
      await change(ids, (store, id) => { store.delete(prefix + id); });
    },
    async ids() {
      const keys = await attempt(() => database('readonly', (store) => promisifyRequest(store.getAllKeys(everyKey()))));
      return [...new Set([...(keys ?? []).map(idOf).filter(isUsable), ...unsaved.keys()])];
    },
    all: async () => await attempt(readAll) ?? new Map(unsaved),
    allOrFail: () => readAll().catch((error: unknown) => {
      if (typeof indexedDB === 'object' && (error as Error).name !== 'SecurityError') throw error;
      return new Map(unsaved);
    }),
  };
}
