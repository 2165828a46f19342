// The loader's side of a mirrored save: it keeps what the frame sends in the host page's storage,
// slots in localStorage and collections in IndexedDB. Every key gets the prefix here, so a frame
// can reach no other.
import { ownBackend, type Row } from '@igroteka/game-core/storage/backend';
import type {
  Item, StorageCalls, StorageReply, StorageRequest,
} from './protocol.ts';

/** Answers a frame's requests. Gives a function to call once that frame is gone. */
export function serveStorage(
  port: MessagePort,
  prefix: string,
  { items, table } = ownBackend(),
): () => void {
  const nameOf = (key: string): string => key.slice(prefix.length);
  const reply = (message: StorageReply): void => port.postMessage(message);
  let others: BroadcastChannel | undefined;

  const calls: StorageCalls = {
    items() {
      const held = items.keys(prefix).map((key): Item => [nameOf(key), items.get(key)]);
      others ??= new BroadcastChannel(prefix);
      others.onmessage = ({ data }: MessageEvent<Item[]>) => reply({ changed: data });
      return held;
    },
    setItems(changes) {
      changes.forEach(([name, text]) => items.set(prefix + name, text));
      others?.postMessage(changes);
    },
    keys: async (start) => (await table.keys(prefix + start)).map(nameOf),
    rows: async (start) => (await table.rows(prefix + start))
      .map(([key, entry]) => [nameOf(key), entry]),
    get: (names) => table.get(names.map((name) => prefix + name)),
    setRows: (changes) => table
      .update([], () => changes.map(([name, entry]): Row => [prefix + name, entry])),
  };

  port.onmessage = async ({ data: { id, call, argument } }: MessageEvent<StorageRequest>) => {
    try {
      reply({ id, result: await calls[call](argument as never) });
    } catch (error) {
      reply({ id, error: (error as Error).name });
    }
  };
  // The port stays open for the frame's last writes, and closes with the frame.
  return () => others?.close();
}
