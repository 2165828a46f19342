// Erases whole saves, from every place that holds a part of them.
import { ownBackend } from './backend.ts';
import { connect, keysUnder } from './database.ts';
import { JOURNAL } from './journal.ts';

/** Erases every key that begins so. It rejects if storage is blocked. */
export async function eraseSaves(prefix: string): Promise<void> {
  const { items } = ownBackend();
  items.keys(prefix).forEach((key) => items.set(key, null));
  await Promise.all(['igroteka', JOURNAL].map((name) => (
    connect(name)('readwrite', (store) => { store.delete(keysUnder(prefix)); })
  )));
}
