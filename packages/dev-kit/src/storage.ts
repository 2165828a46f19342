// Reads and writes the games' localStorage and IndexedDB directly, without the games' own code.
import type { Page } from '@playwright/test';

export interface Stored {
  /** localStorage, as text. */
  slots: Record<string, string>;
  /** IndexedDB. */
  entries: Record<string, unknown>;
}

/** Writes what is given, then reads everything. It runs in the page. */
async function writeAndRead({ slots = {}, entries = {} }: Partial<Stored>): Promise<Stored> {
  Object.assign(localStorage, slots);
  const opening = indexedDB.open('igroteka');
  opening.onupgradeneeded = () => opening.result.createObjectStore('entries');
  await new Promise((resolve) => { opening.onsuccess = resolve; });
  const store = opening.result.transaction('entries', 'readwrite').objectStore('entries');
  Object.entries(entries).forEach(([key, value]) => store.put(value, key));
  const [keys, values] = [store.getAllKeys(), store.getAll()];
  await new Promise((resolve) => { store.transaction.oncomplete = resolve; });
  opening.result.close();
  return {
    slots: Object.fromEntries(Object.entries<string>(localStorage)),
    entries: Object.fromEntries(keys.result.map((key, at) => [key as string, values.result[at]])),
  };
}

export const readStored = (page: Page): Promise<Stored> => page.evaluate(writeAndRead, {});

/** Adds to what the page's origin holds. */
export const addStored = (page: Page, stored: Partial<Stored>): Promise<Stored> => (
  page.evaluate(writeAndRead, stored)
);

/** Leaves the game, which saves as it goes, and replaces all that the test site holds. */
export async function plantStored(page: Page, stored: Partial<Stored>): Promise<void> {
  await page.goto('/blank');
  await page.evaluate(() => {
    localStorage.clear();
    return Promise.all(['igroteka', 'igroteka-journal'].map((name) => new Promise((resolve) => {
      indexedDB.deleteDatabase(name).onsuccess = () => resolve(true);
    })));
  });
  await addStored(page, stored);
}
