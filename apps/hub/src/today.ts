// What each game's save says about today. It is read again whenever it may have changed, and is
// never written.
import { dateKey } from '@igroteka/game-core/calendar';
import { incomingFormat } from '@igroteka/game-core/storage/incoming-list';
import { readOnlySave } from '@igroteka/game-core/storage/read-only';
import { prefixOf } from '@igroteka/game-core/storage/store';
import { readPetToday, type PetToday } from '@igroteka/khryundel/today';
import { readPuzzleToday, type PuzzleToday } from '@igroteka/puzzle-kit/model/today';
import { signal, type ReadonlySignal } from '@preact/signals-core';

/** `restored`: a backup waits for the game, so its save is about to change. */
export type GameToday =
  | { kind: 'puzzle' } & PuzzleToday
  | { kind: 'pet' } & PetToday
  | { kind: 'restored' };

export interface Today {
  now: ReadonlySignal<Date>;
  /** By id. A game that has no save, or one that cannot be read, is left out. */
  states: ReadonlySignal<Partial<Record<string, GameToday>>>;
  refresh: () => Promise<unknown>;
  /** Settles after the first reading. */
  ready: Promise<unknown>;
}

/** For midnight, and for the pig, who changes by himself. */
const REFRESH_MS = 30_000;
/** A finished game's result reaches IndexedDB a little after its last move is saved. */
const AFTER_WRITE_MS = 700;

async function readGame(id: string, now: Date): Promise<GameToday | undefined> {
  const save = readOnlySave(id);
  if (save.value('incoming', incomingFormat)?.length) return { kind: 'restored' };
  const pet = readPetToday(save, now);
  if (pet) return { kind: 'pet', ...pet };
  const puzzle = await readPuzzleToday(save, dateKey(now)).catch(() => undefined);
  return puzzle && { kind: 'puzzle', ...puzzle };
}

export function watchToday(ids: readonly string[]): Today {
  const now = signal(new Date());
  const states = signal<Today['states']['value']>({});
  const timers = new Map<string, ReturnType<typeof setTimeout>>();

  async function read(id: string): Promise<void> {
    const state = await readGame(id, new Date());
    states.value = { ...states.peek(), [id]: state };
  }

  function refresh(): Promise<unknown> {
    now.value = new Date();
    return Promise.all(ids.map(read));
  }

  const refreshIfShown = (): void => { if (!document.hidden) void refresh(); };
  window.addEventListener('pageshow', refreshIfShown);
  document.addEventListener('visibilitychange', refreshIfShown);
  setInterval(refreshIfShown, REFRESH_MS);
  window.addEventListener('storage', ({ key }) => {
    const id = ids.find((each) => key?.startsWith(prefixOf(each)));
    // A running puzzle notes its clock every second.
    if (!id || document.hidden || key?.endsWith(':clock')) return;
    clearTimeout(timers.get(id));
    timers.set(id, setTimeout(() => { void read(id); }, AFTER_WRITE_MS));
  });

  return {
    now, states, refresh, ready: refresh(),
  };
}
