// Copies the saves of the other games on this origin, as they are stored. A page has no other
// game's code, so nothing is checked here: each game does that when it reads its part.
import { isForbidden, ownBackend } from './backend.ts';
import type { Part } from './backup-file.ts';
import { DAMAGED_SUFFIX, type Envelope } from './format.ts';
import { createJournal } from './journal.ts';
import { isLocalSlot } from './local-slots.ts';
import { parseJson } from '../parsed.ts';

const ROOT = 'igroteka:';

// Neither matches a key under the `save` parameter, whose name begins with `@`.
const SLOT_KEY = /^igroteka:([\w-]+):([\w-]+)$/;
const ENTRY_KEY = /^igroteka:([\w-]+):([\w-]+):(?!page:)(.+)$/;

interface StoredSlot extends Envelope {
  pages?: { name: string; count: number };
}

const stored = (key: string) => parseJson(localStorage.getItem(key) ?? '') as StoredSlot;

/** Undefined for a value that is not even JSON, or lacks a page: its game would set it aside. */
function copySlot(key: string): Envelope | undefined {
  try {
    const { version, data, pages } = stored(key);
    if (pages) {
      // A backup has a long game in one piece. Its pages hold the start of `log.events`, which
      // puzzle-kit's copied-save.test.ts checks.
      const { log } = data as { log: { events: unknown[] } };
      const start = Array.from({ length: pages.count }, (_, page) => stored(`${key}:page:${pages.name}:${page}`).data);
      log.events = [...start, log.events].flat();
    }
    return { version, data };
  } catch {
    return undefined;
  }
}

/** A part for each game but `except`. It rejects if IndexedDB has failed. */
export async function storedParts(except: string): Promise<Part[]> {
  const parts = new Map<string, Part>();
  function partFor(game: string): Part {
    const part = parts.get(game) ?? { game, slots: {}, shelves: {} };
    parts.set(game, part);
    return part;
  }
  const isCopied = (key: string, match: string[] | null): match is string[] => (
    match !== null && match[1] !== except && !isLocalSlot(match[2]) && !key.endsWith(DAMAGED_SUFFIX)
  );

  function addEntry(key: string, entry: unknown): void {
    const match = ENTRY_KEY.exec(key);
    if (!isCopied(key, match)) return;
    const [, game, name, id] = match;
    const { shelves } = partFor(game);
    shelves[name] = Object.assign(shelves[name] ?? {}, { [id]: entry });
  }

  try {
    const { items, table } = ownBackend();
    // A game that has not been opened since the browser was killed is still behind its journal.
    await createJournal(ROOT, items).recover();
    const outbox = new Map<string, unknown>();
    for (const key of items.keys(ROOT).sort()) {
      const match = SLOT_KEY.exec(key);
      const slot = isCopied(key, match) ? copySlot(key) : undefined;
      if (match && slot) partFor(match[1]).slots[match[2]] = slot;
      if (!match) outbox.set(key, stored(key));
    }
    // Entries that IndexedDB has not taken yet are in localStorage. A removal there has no data.
    new Map([...await table.rows(ROOT), ...outbox]).forEach((entry, key) => {
      if ('data' in Object(entry)) addEntry(key, entry);
    });
  } catch (error) {
    if (!isForbidden(error)) throw error;
  }
  return [...parts.values()];
}
