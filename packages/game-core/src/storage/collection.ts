// A collection in IndexedDB. Each value is its own entry, so two tabs cannot erase each other's.
// Only `allOrFail` rejects. A change that cannot be stored waits in the outbox, or else in memory,
// and is tried again at each use and on a return to the tab.
import { isForbidden, type Backend, type Row } from './backend.ts';
import {
  DAMAGED_SUFFIX, problemOf, serialize, parseStored, type Format, type StorageProblem,
} from './format.ts';
import type { Entry, MergeEntries } from './merge.ts';
import { createOutbox, type Changes } from './outbox.ts';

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

/** A write that takes this long may never end, so its changes go to the outbox too. */
export const HANG_MS = 2000;

export function createCollection<Value>(
  prefix: string,
  format: Format<Value>,
  merge: MergeEntries<Value>,
  report: (problem: StorageProblem) => void,
  { items, table }: Backend,
): Collection<Value> {
  const outbox = createOutbox(prefix, format, items);
  const unsaved: Changes<Value> = new Map();
  const idOf = (key: string): string => key.slice(prefix.length);
  const isUsable = (key: string): boolean => !key.endsWith(DAMAGED_SUFFIX);
  /** After a failure, a value may be put by a caller who has not seen the stored one. */
  let hasFailed = false;
  let flushing = Promise.resolve();

  /** Changes entries in one transaction. It sets a damaged one aside, and skips a newer one. */
  function update(
    ids: string[],
    decide: (id: string, held?: Value) => Entry<Value | undefined>[],
  ): Promise<void> {
    const keys = ids.flatMap((id) => [prefix + id, prefix + id + DAMAGED_SUFFIX]);
    return table.update(keys, (held) => ids.flatMap((id, index) => {
      const [key, entry, earlier] = [prefix + id, held[index * 2], held[index * 2 + 1]];
      const stored = entry === undefined ? undefined : parseStored(format, entry);
      if (stored && stored.status !== 'ok') report(stored.status);
      if (stored?.status === 'newer') return [];
      const aside: Row[] = stored?.status === 'damaged' ? [
        [`${key}:${Date.now()}${DAMAGED_SUFFIX}`, earlier], [key + DAMAGED_SUFFIX, entry], [key, undefined],
      ] : [];
      return [...aside, ...decide(id, stored?.status === 'ok' ? stored.value : undefined)
        .map(([to, value]): Row => [
          prefix + to, value === undefined ? undefined : serialize(format, value),
        ])];
    }));
  }

  /** A late or blind write is merged with the stored entry, so that it erases nothing. */
  async function writeWaiting(): Promise<void> {
    const late = outbox.read();
    const changes = new Map([...late.changes, ...unsaved]);
    const written: string[] = [];
    if (changes.size === 0) return;
    try {
      await update([...changes.keys()], (id, held) => {
        const value = changes.get(id);
        written.push(id);
        return held !== undefined && value !== undefined && (hasFailed || late.changes.has(id))
          ? merge(id, held, value) : [[id, value]];
      });
      written.filter((id) => unsaved.get(id) === changes.get(id))
        .forEach((id) => unsaved.delete(id));
      late.clear(written);
    } catch (error) {
      hasFailed = true;
      outbox.take(unsaved);
      if (unsaved.size > 0 || isForbidden(error)) report(problemOf(error));
    }
  }

  function flush(): Promise<void> {
    flushing = flushing.then(writeWaiting);
    return flushing;
  }

  async function change(changes: Iterable<Entry<Value | undefined>>): Promise<void> {
    for (const [id, value] of changes) unsaved.set(id, value);
    const timer = setTimeout(outbox.take, HANG_MS, unsaved);
    await flush();
    clearTimeout(timer);
  }

  /** Gives what was read from the table, with the changes that still wait laid over it. */
  async function read<Found>(
    load: () => Promise<Entry<Found | undefined>[]>,
    mustSucceed = false,
  ): Promise<Map<string, Found | Value>> {
    await flush();
    // Taken first, since another tab may empty the outbox during the read.
    const waiting = [...outbox.read().changes];
    let stored: Entry<Found | undefined>[] = [];
    try {
      stored = await load();
      if (unsaved.size === 0) hasFailed = false;
    } catch (error) {
      hasFailed = true;
      if (isForbidden(error)) report('blocked');
      else if (mustSucceed) throw error;
      else report('unread');
    }
    const all = new Map<string, Found | Value | undefined>([...stored, ...waiting, ...unsaved]);
    return new Map([...all].filter((each): each is Entry<Found | Value> => each[1] !== undefined));
  }

  function parseRow([key, entry]: Row): Entry<Value>[] {
    if (entry === undefined || !isUsable(key)) return [];
    const stored = parseStored(format, entry);
    if (stored.status === 'ok') return [[idOf(key), stored.value]];
    report(stored.status);
    // Changing nothing still sets a damaged entry aside. If that fails, the next read does it.
    update([idOf(key)], () => []).catch(() => undefined);
    return [];
  }

  const loadAll = async () => (await table.rows(prefix)).flatMap(parseRow);
  const loadIds = async () => (await table.keys(prefix)).filter(isUsable)
    .map((key): Entry<true> => [idOf(key), true]);

  globalThis.addEventListener('visibilitychange', () => { void flush(); });

  return {
    format,
    isSaved: () => unsaved.size === 0,
    put: (id, value) => change([[id, value]]),
    putAll: change,
    remove: (ids) => change(ids.map((id) => [id, undefined])),
    get: async (id) => (
      await read(async () => parseRow([prefix + id, (await table.get([prefix + id]))[0]]))
    ).get(id),
    ids: async () => [...(await read(loadIds)).keys()],
    all: () => read(loadAll),
    allOrFail: () => read(loadAll, true),
  };
}
