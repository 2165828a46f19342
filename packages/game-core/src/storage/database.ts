// A connection to an IndexedDB database with one object store, opened at its first use.
import { promisifyRequest, type UseStore } from 'idb-keyval';

export const OBJECT_STORE = 'entries';

/**
 * As idb-keyval's `createStore`, but it lets go when another tab upgrades or deletes the data. A
 * connection can also be lost with no event, so a use that fails runs once more on a new one.
 */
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

  const attempt: UseStore = async (mode, use) => {
    let database: IDBDatabase | undefined;
    try {
      connection ??= open();
      database = await connection;
      return await use(database.transaction(OBJECT_STORE, mode).objectStore(OBJECT_STORE));
    } catch (error) {
      connection = undefined;
      database?.close();
      throw error;
    }
  };

  return (mode, use) => attempt(mode, use).catch(() => attempt(mode, use));
}

export const keysUnder = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
