// The backup of one save. Reading checks every value before anything is written.
import {
  formatFile, parseFile, type FileError, type Part,
} from './backup-file.ts';
import { serialize, parseStored, type Format } from './format.ts';
import { isLocalSlot } from './local-slots.ts';
import { parsed, refused, type Parsed } from '../parsed.ts';
import type { Store } from './store.ts';

export type BackupError =
  | FileError
  | { cause: 'empty' }
  | { cause: 'other-game'; game: string }
  | { cause: 'damaged'; part: string };

/** Called with how much of a job is done, from 0 to 1. */
export type Progress = (share: number) => void;

/**
 * Merges a backup into a save. False if any of it stayed in memory only. If IndexedDB has failed,
 * it rejects before it writes.
 */
export type Restore = (onProgress?: Progress) => Promise<boolean>;

/** A part whose values are all good. A restore is `addHistory`, and then `restoreSlots`. */
interface CheckedPart {
  addHistory: Restore;
  restoreSlots: () => boolean;
}

const ENTRIES_PER_WRITE = 200;
const BUSY_MS = 50;

/** Rejects if IndexedDB has failed: a part without its history would pass for a whole one. */
export async function partOf({ game, slots, collections }: Store): Promise<Part> {
  const storedSlots = [...slots].flatMap(([name, slot]) => {
    const value = slot.read();
    return value === undefined ? [] : [[name, serialize(slot.format, value)] as const];
  });
  const storedCollections = await Promise.all([...collections].map(async ([name, collection]) => {
    const entries = [...await collection.allOrFail()]
      .map(([id, value]) => [id, serialize(collection.format, value)] as const);
    return [name, Object.fromEntries(entries)] as const;
  }));
  return {
    game, slots: Object.fromEntries(storedSlots), shelves: Object.fromEntries(storedCollections),
  };
}

export const formatBackup = async (store: Store): Promise<string> => (
  formatFile([await partOf(store)])
);

type Entries = [id: string, value: unknown][];

/** Checks every value of a part, with pauses in which the page can paint. */
async function checkValues(
  groups: { name: string; format?: Format<unknown>; entries: Entries }[],
  onProgress?: Progress,
): Promise<Parsed<Entries[], BackupError>> {
  const all = groups.flatMap(({ entries }, group) => entries.map((entry) => ({ group, entry })));
  if (all.length === 0) return refused({ cause: 'empty' });
  const checked = groups.map((): Entries => []);
  let busySince = performance.now();
  for (const [index, { group, entry: [id, envelope] }] of all.entries()) {
    const { name, format } = groups[group];
    // A name that this version does not know can only come from a later one.
    const stored = format ? parseStored(format, envelope) : { status: 'newer' as const };
    if (stored.status !== 'ok') {
      return refused(stored.status === 'newer' ? { cause: 'newer' } : { cause: 'damaged', part: name });
    }
    checked[group].push([id, stored.value]);
    if (performance.now() - busySince > BUSY_MS) {
      onProgress?.(index / all.length);
      await new Promise((resolve) => { setTimeout(resolve); });
      busySince = performance.now();
    }
  }
  return parsed(checked);
}

async function fillCollections(
  loads: { collection: ReturnType<Store['collections']['get']>; entries: Entries }[],
  onProgress?: Progress,
): Promise<void> {
  const total = loads.reduce((sum, { entries }) => sum + entries.length, 0);
  // Everything is read first, so that a database that has failed changes nothing.
  const held = await Promise.all(loads.map(async ({ collection }) => collection?.allOrFail()));
  let done = 0;
  for (const [index, { collection, entries }] of loads.entries()) {
    const ours = held[index];
    for (let start = 0; start < entries.length; start += ENTRIES_PER_WRITE) {
      const batch = entries.slice(start, start + ENTRIES_PER_WRITE);
      await collection?.putAll(batch.flatMap(([id, theirs]): Entries => (
        ours?.has(id) ? collection.merge(id, ours.get(id), theirs) : [[id, theirs]]
      )));
      done += batch.length;
      onProgress?.(done / total);
    }
  }
}

export async function checkPart(
  { slots, collections }: Store,
  part: Part,
  onChecking?: Progress,
): Promise<Parsed<CheckedPart, BackupError>> {
  const collectionGroups = Object.entries(part.shelves).map(([name, entries]) => (
    { name, format: collections.get(name)?.format, entries: Object.entries(entries) }
  ));
  // The page that copied this part may be of an older release, and not know a slot to be local.
  const slotGroups = Object.entries(part.slots).filter(([name]) => !isLocalSlot(name))
    .map((entry) => ({ name: entry[0], format: slots.get(entry[0])?.format, entries: [entry] }));
  const checked = await checkValues([...collectionGroups, ...slotGroups], onChecking);
  if (!checked.ok) return checked;
  const loads = collectionGroups.map(({ name }, group) => (
    { collection: collections.get(name), entries: checked.value[group] }
  ));
  const slotValues = new Map(checked.value.slice(collectionGroups.length).flat());

  return parsed({
    async addHistory(onProgress) {
      await fillCollections(loads, onProgress);
      return [...collections.values()].every((collection) => collection.isSaved());
    },
    // In the order of their declaration: a slot's watcher may count on the slots before it.
    restoreSlots() {
      slots.forEach((slot, name) => {
        // A file leaves out the settings that were never changed.
        const value = slotValues.has(name) ? slotValues.get(name) : slot.defaults;
        if (value !== undefined) slot.restore(slot.merge(slot.read() ?? value, value));
      });
      return [...slots.values()].every((slot) => slot.isSaved());
    },
  });
}

/** Checks the parts that are this game's. They are restored in the order given. */
export async function checkOwnParts(
  store: Store,
  parts: readonly Part[],
  onChecking?: Progress,
): Promise<Parsed<Restore, BackupError>> {
  const own: CheckedPart[] = [];
  for (const part of parts.filter(({ game }) => game === store.game)) {
    const checked = await checkPart(store, part, onChecking);
    if (!checked.ok) return checked;
    own.push(checked.value);
  }
  if (own.length === 0) return refused({ cause: 'other-game', game: parts[parts.length - 1].game });
  return parsed(async (onProgress) => {
    const areKept: boolean[] = [];
    for (const { addHistory, restoreSlots } of own) {
      areKept.push(await addHistory(onProgress), restoreSlots());
    }
    return areKept.every(Boolean);
  });
}

/** Reads this game's part of a file, and no other. */
export async function parseBackup(
  store: Store,
  text: string,
  onChecking?: Progress,
): Promise<Parsed<Restore & { savedOn?: string }, BackupError>> {
  const file = await parseFile(text);
  if (!file.ok) return file;
  const own = await checkOwnParts(store, file.value.parts, onChecking);
  return own.ok ? parsed(Object.assign(own.value, { savedOn: file.value.savedOn })) : own;
}
