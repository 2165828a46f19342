// One file with all that a save holds. Reading checks every value before anything is written.
import * as v from 'valibot';
import { serialize, parseStored, type Format } from './format.ts';
import {
  parsed, parseJson, refused, type Parsed,
} from '../parsed.ts';
import type { Store } from './store.ts';

export type BackupError =
  | { cause: 'not-a-backup' | 'cut-off' | 'newer' | 'empty' }
  | { cause: 'other-game'; game: string }
  | { cause: 'damaged'; part: string };

/** Called with how much of a job is done, from 0 to 1. */
export type Progress = (share: number) => void;

/** Replaces or merges slots, and adds to collections. False if any of it stayed in memory only. */
export type Restore = (onProgress?: Progress) => Promise<boolean>;

/** Just under the longest string that a browser can make, so as large as a backup can be. */
export const MAX_BACKUP_BYTES = 500 * 2 ** 20;

const ENTRIES_PER_WRITE = 200;
const BUSY_MS = 50;

const MARK = 'igroteka-backup';
const VERSION = 1;

const Head = v.object({ format: v.literal(MARK), version: v.number(), game: v.string() });
const Body = v.object({
  slots: v.record(v.string(), v.unknown()),
  // The file's name for collections.
  shelves: v.record(v.string(), v.record(v.string(), v.unknown())),
});

export async function formatBackup({
  game, slots, collections, beforeBackup,
}: Store): Promise<string> {
  beforeBackup.forEach((save) => save());
  const storedSlots = [...slots].flatMap(([name, slot]) => {
    const value = slot.read();
    return value === undefined ? [] : [[name, serialize(slot.format, value)] as const];
  });
  const storedCollections = await Promise.all([...collections].map(async ([name, collection]) => {
    const entries = [...await collection.allOrFail()]
      .map(([id, value]) => [id, serialize(collection.format, value)] as const);
    return [name, Object.fromEntries(entries)] as const;
  }));
  return JSON.stringify({
    format: MARK,
    version: VERSION,
    game,
    slots: Object.fromEntries(storedSlots),
    shelves: Object.fromEntries(storedCollections),
  });
}

export const looksLikeBackup = (text: string): boolean => text.slice(0, 200).includes(`"${MARK}"`);

type Entries = [id: string, value: unknown][];

/** Checks every value of a file, with pauses in which the page can paint. */
async function checkValues(
  parts: { name: string; format?: Format<unknown>; entries: Entries }[],
  onProgress?: Progress,
): Promise<Parsed<Entries[], BackupError>> {
  const all = parts.flatMap(({ entries }, part) => entries.map((entry) => ({ part, entry })));
  if (all.length === 0) return refused({ cause: 'empty' });
  const checked = parts.map((): Entries => []);
  let busySince = performance.now();
  for (const [index, { part, entry: [id, envelope] }] of all.entries()) {
    const { name, format } = parts[part];
    // A part that this version does not know can only come from a later one.
    const stored = format ? parseStored(format, envelope) : { status: 'newer' as const };
    if (stored.status !== 'ok') {
      return refused(stored.status === 'newer' ? { cause: 'newer' } : { cause: 'damaged', part: name });
    }
    checked[part].push([id, stored.value]);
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
  let done = 0;
  for (const { collection, entries } of loads) {
    const ours = await collection?.allOrFail();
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

export async function parseBackup(
  { game, slots, collections }: Store,
  text: string,
  onChecking?: Progress,
): Promise<Parsed<Restore, BackupError>> {
  const file = parseJson(text);
  if (!v.is(Head, file)) {
    return refused({ cause: file === undefined && looksLikeBackup(text) ? 'cut-off' : 'not-a-backup' });
  }
  if (file.game !== game) return refused({ cause: 'other-game', game: file.game });
  if (file.version > VERSION) return refused({ cause: 'newer' });
  if (!v.is(Body, file)) return refused({ cause: 'not-a-backup' });

  const collectionParts = Object.entries(file.shelves).map(([name, entries]) => (
    { name, format: collections.get(name)?.format, entries: Object.entries(entries) }
  ));
  const slotParts = Object.entries(file.slots).map((entry) => (
    { name: entry[0], format: slots.get(entry[0])?.format, entries: [entry] }
  ));
  const checked = await checkValues([...collectionParts, ...slotParts], onChecking);
  if (!checked.ok) return checked;
  const loads = collectionParts.map(({ name }, part) => (
    { collection: collections.get(name), entries: checked.value[part] }
  ));
  const slotValues = new Map(checked.value.slice(collectionParts.length).flat());

  return parsed(async (onProgress) => {
    await fillCollections(loads, onProgress);
    slots.forEach((slot, name) => {
      // A file leaves out the settings that were never changed.
      const value = slotValues.has(name) ? slotValues.get(name) : slot.defaults;
      if (value !== undefined) slot.restore(slot.merge(slot.read() ?? value, value));
    });
    return [...slots.values(), ...collections.values()].every((part) => part.isSaved());
  });
}
