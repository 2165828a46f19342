// A connection to an IndexedDB database with one object store, opened at its first use.
import { promisifyRequest, type UseStore } from 'idb-keyval';

const OBJECT_STORE = 'entries';

/** As idb-keyval's `createStore`, but it lets go when another tab upgrades or deletes the data. */
export function connect(name: string): UseStore {
  let connection: Promise<IDBDatabase> | undefined;

  async function open(): Promise<IDBDatabase> {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () => request.result.createObjectStore(OBJECT_STORE);
    const database = await promisifyRequest(request);
    const release = (): void => {
      database.close();
      connection = undefined;
    };
    database.onversionchange = release;
    database.onclose = release;
    return database;
  }

  return async (mode, use) => {
    connection ??= open().catch((error: unknown) => {
      connection = undefined;
      throw error;
    });
    return use((await connection).transaction(OBJECT_STORE, mode).objectStore(OBJECT_STORE));
  };
}

export const keysUnder = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
