// Chromium puts localStorage on disk up to a minute late, and IndexedDB at once. So each write to
// localStorage is numbered and copied to IndexedDB, and start-up restores any copy that is ahead.
import { promisifyRequest } from 'idb-keyval';
import type { Items } from './backend.ts';
import { connect, keysUnder } from './database.ts';

interface Copy {
  key: string;
  text: string;
  /** What the key held before its first numbered write: a value of release 1, or null. */
  origin?: string | null;
}

export interface Journal {
  /** What it writes to. */
  items: Items;
  /** Stores a JSON object, and gives the text stored. It throws what `localStorage` throws. */
  write: (key: string, json: string) => string;
  remove: (key: string) => void;
  /** Repairs localStorage after a killed browser. It never rejects, and never waits for long. */
  recover: () => Promise<void>;
}

export const JOURNAL = 'igroteka-journal';

/** What the top of a built page has asked for. Firefox 115 cannot list its databases. */
interface PageStart {
  databasesAtStart?: Promise<IDBDatabaseInfo[] | undefined>;
}

/** A database that hangs must not keep the game from starting. */
const TIMEOUT_MS = 2000;

export const revisionOf = (text: string | null): number => (
  Number(/"revision":(\d+)}$/.exec(text?.slice(-30) ?? '')?.[1] ?? 0)
);

/**
 * Whether a copy should replace what localStorage holds. Between two numbered values the higher
 * wins. A value with no number is replaced only if it is the one that the copy was written over:
 * any other was written later, by a tab of release 1 for instance, or is damaged and must be kept.
 */
export function isAhead({ text, origin }: Omit<Copy, 'key'>, stored: string | null): boolean {
  const revision = revisionOf(stored);
  return revision > 0 ? revision < revisionOf(text) : stored === null || stored === origin;
}

/**
 * Whether the player has cleared localStorage: this tab has saved before (sessionStorage has its
 * mark), yet no numbered value is left. The copies must then be dropped, not restored.
 */
const wasErased = (): boolean => sessionStorage.getItem(JOURNAL) !== null
  && !Object.values<string>(localStorage).some(revisionOf);

export function createJournal(prefix: string, items: Items): Journal {
  const database = connect(JOURNAL);
  const origins = new Map<string, string | null>();
  /** Undefined for a key that was removed. */
  const uncopied = new Map<string, Copy | undefined>();

  async function copyAll(): Promise<void> {
    const copies = [...uncopied];
    uncopied.clear();
    if (copies.length === 0) return;
    sessionStorage.setItem(JOURNAL, '');
    await database('readwrite', (store) => {
      copies.forEach(([key, copy]) => (copy ? store.put(copy, key) : store.delete(key)));
    });
  }

  /** In a task of its own, so that the move is painted first. */
  function copySoon(key: string, copy?: Copy): void {
    uncopied.set(key, copy);
    setTimeout(() => { copyAll().catch(() => undefined); });
  }

  return {
    items,
    write(key, json) {
      const stored = items.get(key);
      const revision = revisionOf(stored);
      const head = `${json.slice(0, -1)},"revision":`;
      // A new number on the same value would wake the other tabs for nothing.
      if (stored === `${head}${revision}}`) return stored;
      const text = `${head}${revision + 1}}`;
      items.set(key, text);
      if (revision === 0) origins.set(key, stored);
      copySoon(key, { key, text, origin: origins.get(key) });
      return text;
    },
    remove(key) {
      items.set(key, null);
      copySoon(key);
    },
    async recover() {
      try {
        // Blocked storage throws here.
        const isErased = wasErased();
        const copies = await new Promise<Copy[]>((resolve, reject) => {
          setTimeout(resolve, TIMEOUT_MS, []);
          // A first visit need not wait for the database to be made.
          void (globalThis as PageStart).databasesAtStart?.then((known) => {
            if (known?.every(({ name }) => name !== JOURNAL)) resolve([]);
          });
          database('readonly', (store) => promisifyRequest(store.getAll(keysUnder(prefix)) as IDBRequest<Copy[]>))
            .then(resolve, reject);
        });
        if (isErased) await database('readwrite', (store) => store.clear());
        else {
          copies.filter((copy) => isAhead(copy, items.get(copy.key)))
            .forEach(({ key, text }) => items.set(key, text));
        }
      } catch {
        // The slots report blocked storage themselves.
      }
    },
  };
}
