// One file with all that a save holds. Reading checks every value before anything is written.
import * as v from 'valibot';
import { seal, unseal, type Format } from './envelope.ts';
import {
  parsed, parseJson, refused, type Parsed,
} from '../parsed.ts';
import type { Store } from './store.ts';

export type BackupError =
  | { cause: 'not-a-backup' | 'cut-off' | 'newer' }
  | { cause: 'other-game'; game: string }
  | { cause: 'damaged'; part: string };

const MARK = 'igroteka-backup';
const VERSION = 1;

const Head = v.object({ format: v.literal(MARK), version: v.number(), game: v.string() });
const Body = v.object({
  slots: v.record(v.string(), v.unknown()),
  shelves: v.record(v.string(), v.record(v.string(), v.unknown())),
});

export async function formatBackup({ game, slots, shelves }: Store): Promise<string> {
  const sealedSlots = [...slots].flatMap(([name, slot]) => {
    const value = slot.read();
    return value === undefined ? [] : [[name, seal(slot.format, value)] as const];
  });
  const sealedShelves = await Promise.all([...shelves].map(async ([name, shelf]) => {
    const entries = [...await shelf.all()]
      .map(([id, value]) => [id, seal(shelf.format, value)] as const);
    return [name, Object.fromEntries(entries)] as const;
  }));
  return JSON.stringify({
    format: MARK,
    version: VERSION,
    game,
    slots: Object.fromEntries(sealedSlots),
    shelves: Object.fromEntries(sealedShelves),
  });
}

export const looksLikeBackup = (text: string): boolean => text.slice(0, 200).includes(`"${MARK}"`);

/** Gives the function that restores the backup: it replaces slots and adds to shelves. */
export function parseBackup(store: Store, text: string): Parsed<() => Promise<void>, BackupError> {
  const file = parseJson(text);
  if (!v.is(Head, file)) {
    return refused({ cause: file === undefined && looksLikeBackup(text) ? 'cut-off' : 'not-a-backup' });
  }
  if (file.game !== store.game) return refused({ cause: 'other-game', game: file.game });
  if (file.version > VERSION) return refused({ cause: 'newer' });
  if (!v.is(Body, file)) return refused({ cause: 'not-a-backup' });

  const errors: BackupError[] = [];
  const open = (part: string, format: Format<unknown> | undefined, entry: unknown): unknown => {
    // A part that this version does not know can only come from a later one.
    const stored = format ? unseal(format, entry) : { status: 'newer' as const };
    if (stored.status === 'sound') return stored.value;
    errors.push(stored.status === 'newer' ? { cause: 'newer' } : { cause: 'damaged', part });
    return undefined;
  };
  const slots = Object.entries(file.slots).map(([name, entry]) => {
    const slot = store.slots.get(name);
    return { slot, value: open(name, slot?.format, entry) };
  });
  const shelves = Object.entries(file.shelves).map(([name, entries]) => {
    const shelf = store.shelves.get(name);
    const values = Object.entries(entries)
      .map(([id, entry]): [string, unknown] => [id, open(name, shelf?.format, entry)]);
    return { shelf, values };
  });
  if (errors.length > 0) return refused(errors[0]);

  return parsed(async () => {
    await Promise.all(shelves.map(async ({ shelf, values }) => shelf?.putAll(values)));
    slots.forEach(({ slot, value }) => slot?.restore(value));
  });
}
