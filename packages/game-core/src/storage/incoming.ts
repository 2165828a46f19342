// A backup's part for another game waits in IndexedDB until that game opens, since only its own
// code can check and merge it. A part counts as waiting once its id is in the game's list.
import { ownBackend, type Row } from './backend.ts';
import { checkPart, type BackupError } from './backup.ts';
import { PartSchema, type Part } from './backup-file.ts';
import {
  DAMAGED_SUFFIX, parseStored, serialize, type Format,
} from './format.ts';
import { incomingList } from './incoming-list.ts';
import { createStore, type Store } from './store.ts';
import { freshId } from '../id.ts';

export type IncomingOutcome =
  /** `unavailable` is a database that has failed, and `not-kept` one that is full. Both wait on. */
  | { status: 'restored' | 'unavailable' | 'not-kept' }
  | { status: 'newer'; setAside: () => Promise<void> }
  | { status: 'set-aside'; error: BackupError };

const FORMAT: Format<Part> = { version: 1, schema: PartSchema };
const LIST_KEY = /^igroteka:([\w-]+):incoming$/;

/** Neither a database that hangs nor a frozen tab may keep the game from starting. */
const TIMEOUT_MS = 4000;

const keyOf = (game: string, id: string): string => `igroteka:${game}:incoming:${id}`;
const write = (rows: Row[]): Promise<void> => ownBackend().table.update([], () => rows);
const listOf = (game: string) => incomingList(createStore(game));

/** False if the list could not be written. */
function addToList(game: string, ids: readonly string[]): boolean {
  const list = listOf(game);
  list.write([...(list.read() ?? []).filter((id) => !ids.includes(id)), ...ids]);
  return list.isSaved();
}

async function waitingFor(game: string): Promise<{ id: string; part: Part }[]> {
  const ids = listOf(game).read() ?? [];
  const entries = await ownBackend().table.get(ids.map((id) => keyOf(game, id)));
  return ids.flatMap((id, index) => {
    const stored = parseStored(FORMAT, entries[index]);
    return stored.status === 'ok' ? [{ id, part: stored.value }] : [];
  });
}

/** What waits for any game, which a backup must carry too. It rejects if storage fails. */
export async function waitingParts(): Promise<Part[]> {
  const games = Object.keys(localStorage).sort().flatMap((key) => LIST_KEY.exec(key)?.[1] ?? []);
  return (await Promise.all(games.map(waitingFor))).flat().map(({ part }) => part);
}

/**
 * Stores parts for other games, and rejects if it cannot. They count only after `commit`, which is
 * false if a list could not be written.
 */
export async function stageParts(
  parts: readonly Part[],
): Promise<{ commit: () => boolean; cancel: () => void }> {
  const games = [...new Set(parts.map(({ game }) => game))];
  const waiting = (await Promise.all(games.map(waitingFor))).flat();
  // One file loaded twice must not wait twice, or each later backup would hold it twice.
  const known = new Map(waiting.map(({ id, part }) => [JSON.stringify(part), id]));
  const staged = parts.map((part) => {
    const id = known.get(JSON.stringify(part));
    return { part, id: id ?? freshId(), isNew: id === undefined };
  });
  const entries = staged.filter(({ isNew }) => isNew)
    .map(({ part, id }): Row => [keyOf(part.game, id), serialize(FORMAT, part)]);
  await write(entries);

  const idsFor = (game: string): string[] => (
    staged.filter(({ part }) => part.game === game).map(({ id }) => id)
  );

  return {
    commit: () => games.map((game) => addToList(game, idsFor(game))).every(Boolean),
    cancel() { write(entries.map(([key]) => [key, undefined])).catch(() => undefined); },
  };
}

async function restoreWaiting(store: Store): Promise<IncomingOutcome[]> {
  const { table } = ownBackend();
  const list = incomingList(store);

  async function restore(id: string): Promise<IncomingOutcome[]> {
    const key = keyOf(store.game, id);
    const [entry] = await table.get([key]);
    async function remove(): Promise<void> {
      list.write((list.read() ?? []).filter((each) => each !== id));
      await write([[key, undefined]]);
    }
    async function setAside(): Promise<void> {
      await write([[key + DAMAGED_SUFFIX, entry]]);
      await remove();
    }

    // Another tab has restored it.
    if (entry === undefined) return remove().then(() => []);
    const stored = parseStored(FORMAT, entry);
    const checked = stored.status === 'ok'
      ? await checkPart(store, stored.value)
      : { ok: false, error: { cause: stored.status === 'newer' ? 'newer' : 'cut-off' } } as const;
    if (!checked.ok) {
      if (checked.error.cause === 'newer') return [{ status: 'newer', setAside }];
      await setAside();
      return [{ status: 'set-aside', error: checked.error }];
    }
    // The slots come only once the history is safe. Otherwise each new attempt would undo the play
    // since the last one.
    if (!await checked.value.addHistory() || !checked.value.restoreSlots()) return [{ status: 'not-kept' }];
    await remove();
    return [{ status: 'restored' }];
  }

  await new Promise((resolve, reject) => {
    setTimeout(reject, TIMEOUT_MS);
    table.keys(keyOf(store.game, '')).then(resolve, reject);
  });
  const outcomes: IncomingOutcome[] = [];
  for (const id of list.read() ?? []) outcomes.push(...await restore(id));
  return outcomes;
}

/** Restores what waits for this game. Every slot and collection must be declared by now. */
export async function restoreIncoming(store: Store): Promise<IncomingOutcome[]> {
  const work = (): Promise<IncomingOutcome[]> => restoreWaiting(store);
  try {
    // Two tabs may open at once. Plain http has no locks.
    return await ((globalThis.navigator as Partial<Navigator> | undefined)?.locks
      ?.request(`${store.prefix}incoming`, { signal: AbortSignal.timeout(TIMEOUT_MS) }, work) ?? work());
  } catch {
    return [{ status: 'unavailable' }];
  }
}
