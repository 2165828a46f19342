// Keeps one tab's copy of a pet in step with storage, and so with the other tabs. A sync reads the
// save, brings him up to now, and writes him back, all under a lock.
import { freshId } from '@igroteka/game-core/id';
import { nextTask } from '@igroteka/game-core/scheduling';
import type { Slot } from '@igroteka/game-core/storage/slot';
import type { ReadonlySignal } from '@preact/signals-core';
import {
  MINUTE, newPet, type Pace, type Pet, type Room,
} from '../rules/pet.ts';
import {
  catchUp, registerTab, TICK, untilNextSync, type Tab,
} from '../rules/tabs.ts';
import type { Save } from './save.ts';

/** A returning player sees him asleep for this long before he wakes. This is the "arrival". */
const ARRIVAL_MS = 600;
/** Timers stand still while a computer sleeps, so a longer one could miss a call by hours. */
const LONGEST_WAIT = 30 * MINUTE;
/** The holder of a lock may be frozen, so nobody waits longer than this. */
const LOCK_TIMEOUT_MS = 300;

/**
 * Runs `work` once, soon, under a Web Lock where there is one. It runs in a task that is no
 * timer's, because a hidden tab delays chained timers by up to a minute.
 */
function exclusively(name: string, work: () => Promise<unknown>): void {
  const waiting = new AbortController();
  const run = async (): Promise<void> => {
    if (waiting.signal.aborted) return;
    waiting.abort();
    await work().catch(reportError);
  };
  const runUnlocked = (): void => {
    void nextTask().then(run);
  };
  const timer = setTimeout(() => { void run(); }, LOCK_TIMEOUT_MS);
  waiting.signal.addEventListener('abort', () => clearTimeout(timer));
  try {
    navigator.locks.request(name, { signal: waiting.signal }, run).catch(runUnlocked);
  } catch {
    runUnlocked();
  }
}

interface TabSyncOptions {
  pace: Pace;
  slot: Slot<Save>;
  lockName: string;
  /** Whether this tab is open on this pet, and whether the player can see it too. */
  isOpen: ReadonlySignal<boolean>;
  isSeen: ReadonlySignal<boolean>;
  room: () => Room;
}

interface TabSync {
  /** Whether a pet was stored when the page opened. If not, `latest` is a placeholder. */
  hadSave: boolean;
  /** The pet as this tab last read or wrote him. */
  latest: () => Pet;
  /**
   * `stored` is the pet as saved. `alone` is that pet advanced to now, before this tab's presence
   * is applied. `save` is what to write back, with this tab registered in it.
   */
  read: () => { stored: Pet; alone: Pet; save: Save };
  /** `eventCount` is how many events this tab has just applied to him. */
  write: (save: Save, eventCount: number) => void;
  /** Adopts another tab's save, unless it overwrote an event of ours: then false, so sync again. */
  receive: (stored: Save) => boolean;
  /** Stores a newborn pet. */
  create: () => void;
  /** Stores a pet from a backup in place of ours. Gives ours, as he is now. */
  replace: (pet: Pet) => Pet;
  /** Sets what a sync does. It calls `read` and then `write`, with nothing awaited in between. */
  onSync: (sync: () => Promise<unknown>) => void;
  syncSoon: () => void;
  /** Sets the timer for the next sync; or stops it, for a pet whom this tab need not run. */
  schedule: (isNeeded: boolean) => void;
  /** True for the moment in which a returning player still sees him asleep. */
  isArriving: () => boolean;
  isWatching: () => boolean;
  beginArrival: () => void;
  endArrival: () => void;
}

export function createTabSync({
  pace, slot, lockName, isOpen, isSeen, room,
}: TabSyncOptions): TabSync {
  const id = freshId();
  let watching = false;
  let lastEventAt = 0;
  let sync = (): Promise<unknown> => Promise.resolve();
  let nextSync: ReturnType<typeof setTimeout> | undefined;
  let arrival: ReturnType<typeof setTimeout> | undefined;

  function newborn(): Save {
    const now = Date.now();
    const pet = { ...newPet(pace, now, watching), ...room() };
    return {
      pet, watchers: watching ? { [id]: now } : {}, hidden: [], turn: 0,
    };
  }

  const first = slot.read();
  let ours = first ?? newborn();
  const tab = (): Tab => ({
    id, watching, open: isOpen.peek(), room: room(),
  });
  const syncSoon = (): void => exclusively(lockName, sync);

  /**
   * A write takes a moment to reach another tab's process, lock or no lock. If that tab has ticked
   * in the meantime, it has written over our latest event, and our copy is the fresher one.
   */
  function freshest(stored = ours): Save {
    const overwritten = stored.turn < ours.turn && Math.abs(stored.pet.at - lastEventAt) < TICK;
    return overwritten ? { ...ours, watchers: { ...ours.watchers, ...stored.watchers } } : stored;
  }

  function store(save: Save): void {
    ours = save;
    slot.write(save);
  }

  function read(): ReturnType<TabSync['read']> {
    const stored = freshest(slot.read());
    const alone = catchUp(stored, id, Date.now());
    const save = { ...registerTab(alone, tab()), turn: stored.turn };
    return { stored: stored.pet, alone: alone.pet, save };
  }

  function endArrival(): void {
    clearTimeout(arrival);
    arrival = undefined;
    watching = isSeen.peek();
  }

  return {
    hadSave: first !== undefined,
    latest: () => ours.pet,
    read,
    write(save, eventCount) {
      if (eventCount > 0) lastEventAt = save.pet.at;
      store({ ...save, turn: save.turn + eventCount });
    },
    receive(stored) {
      if (freshest(stored) !== stored) return false;
      ours = stored;
      return true;
    },
    create() {
      watching = isSeen.peek();
      store(newborn());
    },
    replace(pet) {
      const now = Date.now();
      const replaced = catchUp(ours, id, now).pet;
      store({
        // He resumes as he was backed up: the time since then does not count as an absence.
        pet: { ...pet, at: now, latestClock: replaced.latestClock },
        watchers: {},
        hidden: ours.hidden,
        turn: ours.turn + 1,
      });
      return replaced;
    },
    onSync(work) { sync = work; },
    syncSoon,
    schedule(isNeeded) {
      clearTimeout(nextSync);
      const wait = isNeeded ? untilNextSync(ours, tab()) : Infinity;
      if (wait < Infinity) nextSync = setTimeout(syncSoon, Math.min(wait, LONGEST_WAIT));
    },
    isArriving: () => arrival !== undefined,
    isWatching: () => watching,
    beginArrival() {
      // There is no waking to wait for if he is dead, or the player comes from another of his tabs.
      const { alone } = read();
      if (alone.present || alone.activity === 'dead') endArrival();
      else if (!watching) {
        arrival ??= setTimeout(() => {
          endArrival();
          syncSoon();
        }, ARRIVAL_MS);
      }
    },
    endArrival,
  };
}
