// A collection in IndexedDB. Each value is its own entry, so two tabs cannot erase each other's.
// No method rejects: whatever cannot be stored is kept in memory instead.
import {
  createStore, delMany, get, promisifyRequest, setMany,
} from 'idb-keyval';
import {
  DAMAGED_SUFFIX, problemOf, seal, unseal, type Format, type StorageProblem,
} from './envelope.ts';

export interface Shelf<Value> {
  format: Format<Value>;
  get(id: string): Promise<Value | undefined>;
  put(id: string, value: Value): Promise<void>;
  putAll(entries: Iterable<[id: string, value: Value]>): Promise<void>;
  remove(ids: readonly string[]): Promise<void>;
  ids(): Promise<string[]>;
  all(): Promise<Map<string, Value>>;
}

export function createShelf<Value>(
  prefix: string,
  format: Format<Value>,
  report: (problem: StorageProblem) => void,
): Shelf<Value> {
  const database = createStore('igroteka', 'entries');
  const unsaved = new Map<string, Value>();
  const newer = new Set<string>();
  const everyKey = (): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const idOf = (key: IDBValidKey): string => (key as string).slice(prefix.length);
  const isLive = (id: string): boolean => !id.endsWith(DAMAGED_SUFFIX);

  async function attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      report(problemOf(error));
      return undefined;
    }
  }

  function open(id: string, entry: unknown): Value | undefined {
    const stored = unseal(format, entry);
    if (stored.status === 'sound') return stored.value;
    report(stored.status);
    if (stored.status === 'newer') newer.add(id);
    else {
      void attempt(() => database('readwrite', (store) => {
        store.put(entry, prefix + id + DAMAGED_SUFFIX);
        store.delete(prefix + id);
        return promisifyRequest(store.transaction);
      }));
    }
    return undefined;
  }

  async function putAll(entries: Iterable<[string, Value]>): Promise<void> {
    const all = [...entries];
    all.forEach(([id, value]) => unsaved.set(id, value));
    const ours = all.filter(([id]) => !newer.has(id));
    await attempt(async () => {
      await setMany(ours.map(([id, value]) => [prefix + id, seal(format, value)]), database);
      ours.forEach(([id]) => unsaved.delete(id));
    });
  }

  return {
    format,
    putAll,
    put: (id, value) => putAll([[id, value]]),
    async get(id) {
      if (unsaved.has(id)) return unsaved.get(id);
      const entry = await attempt(() => get<unknown>(prefix + id, database));
      return entry === undefined ? undefined : open(id, entry);
    },
    async remove(ids) {
      ids.forEach((id) => unsaved.delete(id));
      const keys = ids.filter((id) => !newer.has(id)).map((id) => prefix + id);
      await attempt(() => delMany(keys, database));
    },
    async ids() {
      const keys = await attempt(() => database('readonly', (store) => promisifyRequest(store.getAllKeys(everyKey()))));
      return [...new Set([...(keys ?? []).map(idOf).filter(isLive), ...unsaved.keys()])];
    },
    async all() {
      const [keys, entries] = await attempt(() => database('readonly', (store) => Promise.all([
        promisifyRequest(store.getAllKeys(everyKey())),
        promisifyRequest<unknown[]>(store.getAll(everyKey())),
      ]))) ?? [[], []];
      const values = new Map<string, Value>();
      keys.map(idOf).forEach((id, index) => {
        const value = isLive(id) ? open(id, entries[index]) : undefined;
        if (value !== undefined) values.set(id, value);
      });
      return new Map([...values, ...unsaved]);
    },
  };
}
