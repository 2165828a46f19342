// One small value in localStorage. Whatever cannot be stored is kept in memory instead.
import {
  DAMAGED_SUFFIX, problemOf, seal, unseal, type Format, type StorageProblem,
} from './envelope.ts';
import { parseJson } from '../parsed.ts';

export type Source = 'tab' | 'backup';

export interface Slot<Value> {
  format: Format<Value>;
  /** Reads storage afresh, so it sees what other tabs wrote. */
  read(): Value | undefined;
  write(value: Value): void;
  /** Writes a value from a backup, and tells the watchers. */
  restore(value: Value): void;
  /** Reports values that this page's own play did not write. Returns its unbinding. */
  watch(listener: (value: Value, source: Source) => void): () => void;
}

function setAside(key: string, raw: string): void {
  const aside = key + DAMAGED_SUFFIX;
  const earlier = localStorage.getItem(aside);
  if (earlier !== null && earlier !== raw) localStorage.setItem(`${key}:${Date.now()}${DAMAGED_SUFFIX}`, earlier);
  localStorage.setItem(aside, raw);
  localStorage.removeItem(key);
}

export function createSlot<Value>(
  key: string,
  format: Format<Value>,
  report: (problem: StorageProblem) => void,
): Slot<Value> {
  const listeners = new Set<(value: Value, source: Source) => void>();
  let unsaved: Value | undefined;
  // What storage holds is not ours to overwrite: it is newer, or could not be set aside.
  let untouchable: boolean | undefined;

  function read(): Value | undefined {
    if (unsaved !== undefined) return unsaved;
    try {
      untouchable = false;
      const raw = localStorage.getItem(key);
      if (raw === null) return undefined;
      const stored = unseal(format, parseJson(raw));
      if (stored.status === 'sound') return stored.value;
      untouchable = true;
      report(stored.status);
      if (stored.status === 'damaged') {
        setAside(key, raw);
        untouchable = false;
      }
    } catch (error) {
      report(problemOf(error));
    }
    return undefined;
  }

  function write(value: Value): void {
    if (untouchable === undefined) read();
    unsaved = value;
    if (untouchable) return;
    try {
      localStorage.setItem(key, JSON.stringify(seal(format, value)));
      unsaved = undefined;
    } catch (error) {
      report(problemOf(error));
    }
  }

  globalThis.addEventListener('storage', (event) => {
    const value = event.key === key && unsaved === undefined ? read() : undefined;
    if (value !== undefined) listeners.forEach((listener) => listener(value, 'tab'));
  });

  return {
    format,
    read,
    write,
    restore(value) {
      write(value);
      listeners.forEach((listener) => listener(value, 'backup'));
    },
    watch(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
