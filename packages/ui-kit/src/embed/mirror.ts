// The storage of a game that is embedded from another origin. Safari drops such a frame's storage
// when it quits, so each write also goes to the loader, which keeps it in the host page's storage,
// and each start takes back what the frame lacks. Where the frame's storage is blocked, the host's
// copy is the only one.
import {
  isForbidden, ownBackend, type Backend, type Items, type Row, type Table,
} from '@igroteka/game-core/storage/backend';
import { isAhead, revisionOf } from '@igroteka/game-core/storage/journal';
import type {
  Item, StorageCalls, StorageReply, StorageRequest,
} from './protocol.ts';

type Ask = <Call extends keyof StorageCalls>(
  call: Call,
  ...argument: Parameters<StorageCalls[Call]>
) => Promise<Awaited<ReturnType<StorageCalls[Call]>>>;

/** For a host that is frozen, or whose database hangs. */
const TIMEOUT_MS = 10_000;

/**
 * Names that cross in neither direction. Those with `@` are other saves'. The player's answer about
 * the microphone is not for a host to read, and still less to give.
 */
const PRIVATE = /^(@|microphone(:|$))/;

function connectToHost(port: MessagePort, onChanged: (changes: Item[]) => void): Ask {
  const waiting = new Map<number, (reply: { result?: unknown; error?: string }) => void>();
  let lastId = 0;
  port.onmessage = ({ data }: MessageEvent<StorageReply>) => {
    if ('changed' in data) onChanged(data.changed);
    else waiting.get(data.id)?.(data);
  };
  return (call, ...[argument]) => new Promise((resolve, reject) => {
    lastId += 1;
    const id = lastId;
    const timer = setTimeout(() => waiting.get(id)?.({ error: 'TimeoutError' }), TIMEOUT_MS);
    waiting.set(id, ({ result, error }) => {
      clearTimeout(timer);
      waiting.delete(id);
      if (error === undefined) resolve(result as never);
      else reject(new DOMException('The host page’s storage has failed', error));
    });
    port.postMessage({ id, call, argument } satisfies StorageRequest);
  });
}

/** Changes that the host has not confirmed. Those that it could not store go with the next. */
function createSender<Value>(post: (changes: [string, Value][]) => Promise<void>) {
  const unsent = new Map<string, Value>();
  let next: Promise<void> | undefined;

  async function postAll(): Promise<void> {
    const batch = [...unsent];
    next = undefined;
    if (batch.length > 0) await post(batch);
    batch.forEach(([name, value]) => unsent.get(name) === value && unsent.delete(name));
  }

  /** All the changes of one move go in one message. */
  function send(changes: [string, Value][]): Promise<void> {
    // Moved to the end, since a long game's pages must be stored before the slot that names them.
    changes.forEach(([name, value]) => {
      unsent.delete(name);
      unsent.set(name, value);
    });
    next ??= Promise.resolve().then(postAll);
    return next;
  }

  return { unsent, send };
}

function memoryItems(): Items {
  const texts = new Map<string, string>();
  return {
    get: (key) => texts.get(key) ?? null,
    set(key, text) {
      if (text === null) texts.delete(key);
      else texts.set(key, text);
    },
    keys: (prefix) => [...texts.keys()].filter((key) => key.startsWith(prefix)),
  };
}

function isBlocked(items: Items): boolean {
  try {
    items.get('');
    return false;
  } catch {
    return true;
  }
}

/** Takes the host's slots that are missing or ahead. Gives those that the host needs in turn. */
function exchangeItems(prefix: string, local: Items, hosted: Map<string, string | null>): Item[] {
  hosted.forEach((text, name) => {
    if (text === null || PRIVATE.test(name)) return;
    if (isAhead({ text }, local.get(prefix + name))) local.set(prefix + name, text);
  });
  // In reverse, so that `game:page:…` comes before `game`.
  return local.keys(prefix).sort().reverse()
    .map((key): Item => [key.slice(prefix.length), local.get(key)])
    .filter(([name, text]) => !PRIVATE.test(name) && text !== hosted.get(name)
      && revisionOf(text) >= revisionOf(hosted.get(name) ?? null));
}

function hostTable(prefix: string, ask: Ask): Table {
  const nameOf = (key: string): string => key.slice(prefix.length);
  const get: Table['get'] = (keys) => ask('get', keys.map(nameOf));
  return {
    get,
    keys: async (start) => (await ask('keys', nameOf(start))).map((name) => prefix + name),
    rows: async (start) => (await ask('rows', nameOf(start)))
      .map(([name, entry]) => [prefix + name, entry]),
    async update(keys, decide) {
      const changes = decide(keys.length > 0 ? await get(keys) : []);
      await ask('setRows', changes.map(([key, entry]) => [nameOf(key), entry]));
    },
  };
}

/** The start does not wait for it. Only keys are compared, so a long history is copied once. */
function mirrorTable(prefix: string, local: Table, hosted: Table): Table {
  const { send } = createSender<unknown>((changes) => hosted.update([], () => changes));
  const sendQuietly = (changes: Row[]): Promise<void> => send(changes).catch(() => undefined);
  const keysIn = async (table: Table): Promise<Set<string>> => new Set(
    (await table.keys(prefix)).filter((key) => !PRIVATE.test(key.slice(prefix.length))),
  );

  async function rowsOnlyIn(table: Table, keys: Set<string>, others: Set<string>): Promise<Row[]> {
    const missing = [...keys].filter((key) => !others.has(key));
    const entries = missing.length > 0 ? await table.get(missing) : [];
    return missing.map((key, index): Row => [key, entries[index]]).filter(([, entry]) => entry);
  }

  const mirrored: Table = {
    ...local,
    async update(keys, decide) {
      let changes: Row[] = [];
      await local.update(keys, (held) => {
        changes = decide(held);
        return changes;
      });
      await sendQuietly(changes);
    },
  };

  /** Gives the table to use. */
  async function exchange(): Promise<Table> {
    let ours: Set<string>;
    try {
      ours = await keysIn(local);
    } catch (error) {
      if (isForbidden(error)) return hosted;
      throw error;
    }
    let theirs: Set<string>;
    try {
      theirs = await keysIn(hosted);
    } catch (error) {
      // A frame with no entries may have just lost them, so that is no empty history.
      if (ours.size > 0 || isForbidden(error)) return mirrored;
      throw error;
    }
    const taken = await rowsOnlyIn(hosted, theirs, ours);
    await local.update(taken.map(([key]) => key), (held) => taken.filter((_, at) => !held[at]));
    await sendQuietly(await rowsOnlyIn(local, ours, theirs));
    return mirrored;
  }

  let exchanged = exchange();
  exchanged.catch(() => undefined);
  function ready(): Promise<Table> {
    exchanged = exchanged.catch(exchange);
    return exchanged;
  }

  return {
    get: async (keys) => (await ready()).get(keys),
    keys: async (start) => (await ready()).keys(start),
    rows: async (start) => (await ready()).rows(start),
    update: async (keys, decide) => (await ready()).update(keys, decide),
  };
}

/** Settles once the slots can be read. If the host can keep nothing, it gives the frame's own. */
export async function mirrorToHost(
  port: MessagePort,
  prefix: string,
  own = ownBackend(),
): Promise<Backend> {
  const isInMemory = isBlocked(own.items);
  // Early Chromium, which lacks this API, gives a frame the save of the game's own site. That is
  // not for a host to read, and that browser keeps it anyway.
  if (!isInMemory && !('requestStorageAccess' in document)) return own;
  // Elsewhere the frame's own copy lasts, so the player need not hear of the host's failures.
  const needsHost = isInMemory || navigator.vendor === 'Apple Computer, Inc.';
  const local = isInMemory ? memoryItems() : own.items;
  let onChanged: ((changes: Item[]) => void) | undefined;
  let onError: ((error: unknown) => void) | undefined;
  const ask = connectToHost(port, (changes) => onChanged?.(changes));
  const { send, unsent } = createSender<string | null>((changes) => ask('setItems', changes));

  function sendItems(changes: Item[]): void {
    send(changes).catch((error: unknown) => needsHost && onError?.(error));
  }

  try {
    sendItems(exchangeItems(prefix, local, new Map(await ask('items'))));
  } catch (error) {
    return needsHost ? { ...own, onError: (report) => report(error) } : own;
  }

  // Frames that have storage share it, and get these events from the browser.
  if (isInMemory) {
    onChanged = (changes) => {
      const news = changes.filter(([name]) => !PRIVATE.test(name) && !unsent.has(name));
      news.forEach(([name, text]) => local.set(prefix + name, text));
      news.forEach(([name]) => dispatchEvent(Object.assign(new Event('storage'), { key: prefix + name })));
    };
  }

  return {
    items: {
      ...local,
      set(key, text) {
        const name = key.slice(prefix.length);
        local.set(key, text);
        if (!PRIVATE.test(name)) sendItems([[name, text]]);
      },
    },
    table: mirrorTable(prefix, own.table, hostTable(prefix, ask)),
    onError(listener) {
      onError = listener;
    },
  };
}
