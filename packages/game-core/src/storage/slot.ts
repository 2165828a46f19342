// One small value in localStorage. Whatever cannot be stored is kept in memory instead.
import type { Items } from './backend.ts';
import {
  DAMAGED_SUFFIX, problemOf, parseStored, serialize,
  type Format, type ParsedStored, type StorageProblem,
} from './format.ts';
import type { Journal } from './journal.ts';
import { parseJson } from '../parsed.ts';

/** A backup's value comes with the one that it was written over. */
type Listener<Value> = (value: Value, source: 'tab' | 'backup', before?: Value) => void;

export interface Slot<Value> {
  format: Format<Value>;
  /** It sees what other tabs wrote. While storage is unchanged, it gives the very same value. */
  read(): Value | undefined;
  write(value: Value): void;
  /** Leaves what is stored as it is, until the next write. */
  keepInMemory(value: Value): void;
  /** Writes a value from a backup, and tells the watchers. */
  restore(value: Value): void;
  /**
   * Reports values that this page's own play did not write. While `followsTabs` is false, another
   * tab's write is not even read.
   */
  watch(listener: Listener<Value>, followsTabs?: () => boolean): void;
  /** Tells the watchers, if storage has changed since this page last read or wrote it. */
  refresh(): void;
  /** False while its value is held in memory alone. */
  isSaved(): boolean;
}

/** How a value is spread over keys of localStorage. */
interface SlotLayout<Value> {
  read(raw: string): ParsedStored<Value>;
  /** Gives the text that the slot's own key now holds. */
  write(value: Value): string;
  /** Where it keeps more of the value. */
  otherKeys(): string[];
}

export type MakeSlotLayout<Value> = (
  key: string,
  format: Format<Value>,
  journal: Journal,
) => SlotLayout<Value>;

const inOneKey = <Value>(
  key: string,
  format: Format<Value>,
  journal: Journal,
): SlotLayout<Value> => ({
    read: (raw) => parseStored(format, parseJson(raw)),
    write: (value) => journal.write(key, JSON.stringify(serialize(format, value))),
    otherKeys: () => [],
  });

function setAside(items: Items, key: string): void {
  const raw = items.get(key) ?? '';
  const aside = key + DAMAGED_SUFFIX;
  const earlier = items.get(aside);
  if (earlier !== null && earlier !== raw) items.set(`${key}:${Date.now()}${DAMAGED_SUFFIX}`, earlier);
  items.set(aside, raw);
  items.set(key, null);
}

export function createSlot<Value>(
  key: string,
  format: Format<Value>,
  report: (problem: StorageProblem) => void,
  journal: Journal,
  makeLayout: MakeSlotLayout<Value> = inOneKey,
): Slot<Value> {
  const layout = makeLayout(key, format, journal);
  const listeners = new Map<Listener<Value>, () => boolean>();
  let unsaved: Value | undefined;
  // True when the stored value must not be overwritten: it is from a newer version, or is damaged
  // and could not be set aside.
  let isReadOnly = false;
  /** The text that was last read or written, and its value. */
  let known: { raw: string; value: Value } | undefined;

  function read(): Value | undefined {
    if (unsaved !== undefined) return unsaved;
    try {
      isReadOnly = false;
      const raw = journal.items.get(key);
      if (raw === null) return undefined;
      if (raw === known?.raw) return known.value;
      const stored = layout.read(raw);
      if (stored.status === 'ok') {
        known = { raw, value: stored.value };
        return stored.value;
      }
      isReadOnly = true;
      report(stored.status);
      if (stored.status === 'damaged') {
        [key, ...layout.otherKeys()].forEach((each) => setAside(journal.items, each));
        isReadOnly = false;
      }
    } catch (error) {
      report(problemOf(error));
    }
    return undefined;
  }

  function write(value: Value): void {
    if (!isReadOnly) read();
    unsaved = value;
    if (isReadOnly) return;
    try {
      known = { raw: layout.write(value), value };
      unsaved = undefined;
    } catch (error) {
      report(problemOf(error));
    }
  }

  function refresh(isKnownChanged = false): void {
    const following = [...listeners].filter(([, followsTabs]) => followsTabs());
    const before = known;
    const value = unsaved === undefined && following.length > 0 ? read() : undefined;
    if (value === undefined || (known === before && !isKnownChanged)) return;
    following.forEach(([listener]) => listener(value, 'tab'));
  }

  globalThis.addEventListener('storage', (event) => {
    if (event.key === key) refresh(true);
  });
  // A page in the back-forward cache may have missed those events.
  globalThis.addEventListener('pageshow', (event) => {
    if (event.persisted) refresh();
  });

  return {
    format,
    read,
    write,
    refresh,
    isSaved: () => unsaved === undefined,
    keepInMemory(value) { unsaved = value; },
    restore(value) {
      const before = read();
      write(value);
      listeners.forEach((_, listener) => listener(value, 'backup', before));
    },
    watch(listener, followsTabs = () => true) {
      listeners.set(listener, followsTabs);
    },
  };
}
