// Keeps one tab's copy of a pet in step with storage, and so with the other tabs. A sync reads the
// save, advances him to now, applies the queued events and writes him back, all under a lock. This
// module decides when to sync: on an event, on a timer, and when the player comes or goes.
import { freshId } from '@igroteka/game-core/id';
import { nextTask } from '@igroteka/game-core/scheduling';
import type { Slot } from '@igroteka/game-core/storage/slot';
import { batch, computed, type ReadonlySignal } from '@preact/signals-core';
import { callsBetween, withUnsentCallsDue, type Call } from '../rules/calls.ts';
import { eventOf, type PetEvent, type PetEventOrType } from '../rules/events.ts';
import {
  MINUTE, newPet, type Pace, type Pet, type Room,
} from '../rules/pet.ts';
import {
  catchUp, registerTab, TICK, untilNextSync, type Tab,
} from '../rules/tabs.ts';
import type { Save } from './save.ts';

/** A returning player sees him asleep for this long before he wakes. */
const WAKE_DELAY_MS = 600;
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

export interface TabSyncOptions {
  pace: Pace;
  slot: Slot<Save>;
  lockName: string;
  /** Whether the page shows this pet, and not the one of the other pace. */
  shown: ReadonlySignal<boolean>;
  /** Whether the player can see the page. */
  present: ReadonlySignal<boolean>;
  pageOpen: ReadonlySignal<boolean>;
  room: () => Room;
}

/** The result of a sync, in this tab or another. */
export interface PetUpdate {
  pet: Pet;
  /** If nobody was watching him until this sync: his state at the end of that absence. */
  afterAbsence?: Pet;
  /** This tab's events, each with the pet to whom it was applied. */
  events: { event: PetEvent; before: Pet }[];
  /** The calls (notifications) that this tab must send. */
  calls: Call[];
}

interface TabSyncHandlers {
  applyEvent: (pet: Pet, event: PetEvent) => Pet;
  /** A sync holds its lock until this is done. */
  onUpdate: (update: PetUpdate) => Promise<unknown>;
  /** A saved pet is read: when the page opens, or from a backup. */
  onLoad: (pet: Pet) => void;
  /** Nothing was saved when this pace was first shown, so a pet is born. */
  onBirth: (pet: Pet) => void;
  /** A pet from a backup has taken the place of `replaced`. `onLoad` follows. */
  onRestore: (pet: Pet, replaced: Pet) => void;
}

interface TabSync {
  /** Whether the player can see this pet in this tab. */
  isSeen: ReadonlySignal<boolean>;
  /** Queues an event for the next sync. One from the player also ends the wake delay. */
  send: (event: PetEventOrType, source: 'player' | 'sense') => void;
  /** Call it when `shown` has changed. */
  updatePresence: () => void;
}

/** Starts at once, so the first handlers are called before it returns. */
export function createTabSync({
  pace, slot, lockName, shown, present, pageOpen, room,
}: TabSyncOptions, handlers: TabSyncHandlers): TabSync {
  const id = freshId();
  const isOpen = computed(() => shown.value && pageOpen.value);
  const isSeen = computed(() => isOpen.value && present.value);
  const queue: PetEvent[] = [];
  /** Follows `isSeen`, but only after the wake delay. */
  let watching = false;
  let lastEventAt = 0;
  let syncTimer: ReturnType<typeof setTimeout> | undefined;
  let wakeTimer: ReturnType<typeof setTimeout> | undefined;

  function newborn(): Save {
    const now = Date.now();
    const pet = { ...newPet(pace, now, watching), ...room() };
    return {
      pet, watchers: watching ? { [id]: now } : {}, hidden: [], turn: 0,
    };
  }

  const first = slot.read();
  let born = first !== undefined;
  let ours = first ?? newborn();
  const tab = (): Tab => ({
    id, watching, open: isOpen.peek(), room: room(),
  });
  /** The real pig must go on calling while the trial one is shown. */
  const isRunning = (): boolean => shown.peek() || (pace === 'normal' && born);

  /**
   * A write takes a moment to reach another tab's process, lock or no lock. If that tab has ticked
   * in the meantime, it has written over our latest event, and our copy is the fresher one.
   */
  function freshest(stored = ours): Save {
    const overwritten = stored.turn < ours.turn && Math.abs(stored.pet.at - lastEventAt) < TICK;
    return overwritten ? { ...ours, watchers: { ...ours.watchers, ...stored.watchers } } : stored;
  }

  function write(save: Save): void {
    ours = save;
    born = true;
    slot.write(save);
  }

  /** Sets the timer for the next sync, or stops it for a pet whom this tab need not run. */
  function schedule(nextSync: () => Promise<unknown>): void {
    clearTimeout(syncTimer);
    const wait = isRunning() ? untilNextSync(ours, tab()) : Infinity;
    if (wait === Infinity) return;
    syncTimer = setTimeout(() => exclusively(lockName, nextSync), Math.min(wait, LONGEST_WAIT));
  }

  /** Nothing may be awaited between the read and the write. */
  async function sync(): Promise<unknown> {
    const stored = freshest(slot.read());
    const advanced = catchUp(stored, id, Date.now());
    const registered = registerTab(advanced, tab());
    const isWaking = wakeTimer !== undefined;
    const events: PetUpdate['events'] = [];
    let { pet } = registered;
    for (const event of isWaking ? [] : queue.splice(0)) {
      events.push({ event, before: pet });
      pet = handlers.applyEvent(pet, event);
    }
    const calls = !isWaking && isRunning() ? callsBetween(stored.pet, pet) : [];
    if (events.length > 0) lastEventAt = pet.at;
    write({
      ...registered,
      pet: withUnsentCallsDue(stored.pet, pet, calls),
      turn: stored.turn + events.length,
    });
    schedule(sync);
    return handlers.onUpdate({
      pet: ours.pet, afterAbsence: advanced.pet.present ? undefined : advanced.pet, events, calls,
    });
  }

  const syncSoon = (): void => exclusively(lockName, sync);

  function endWakeDelay(): void {
    clearTimeout(wakeTimer);
    wakeTimer = undefined;
    watching = isSeen.peek();
  }

  function arrive(): void {
    const { pet } = catchUp(freshest(slot.read()), id, Date.now());
    // There is no waking to wait for if he is dead, or the player comes from another of his tabs.
    if (pet.present || pet.activity === 'dead') endWakeDelay();
    else if (!watching) {
      wakeTimer ??= setTimeout(() => {
        endWakeDelay();
        syncSoon();
      }, WAKE_DELAY_MS);
    }
    void sync();
  }

  /** It takes no lock: a page that is closing cannot wait for one. */
  function leave(): void {
    const wasSeen = watching || wakeTimer !== undefined;
    if (watching && queue.length > 0) void sync();
    endWakeDelay();
    if (wasSeen || isRunning()) void sync();
  }

  function updatePresence(): void {
    if (shown.peek() && !born && !slot.read()) {
      watching = isSeen.peek();
      write(newborn());
      schedule(sync);
      handlers.onBirth(ours.pet);
    }
    if (isSeen.peek()) arrive();
    else leave();
  }

  /** Adopts another tab's save. If that overwrote an event of ours, writes ours again instead. */
  function receive(stored: Save): void {
    if (freshest(stored) !== stored) {
      syncSoon();
      return;
    }
    ours = stored;
    born = true;
    schedule(sync);
    void handlers.onUpdate({ pet: stored.pet, events: [], calls: [] });
  }

  /** `before` is what storage held: another tab may have written it, unheard as yet. */
  function restore(backup: Pet, before?: Save): void {
    const now = Date.now();
    const latest = freshest(before);
    const replaced = catchUp(latest, id, now).pet;
    write({
      // He resumes as he was backed up: the time since then does not count as an absence.
      pet: { ...backup, at: now, latestClock: replaced.latestClock },
      watchers: {},
      hidden: latest.hidden,
      turn: latest.turn + 1,
    });
    handlers.onRestore(backup, replaced);
    batch(() => {
      handlers.onLoad(ours.pet);
      updatePresence();
    });
  }

  if (first) handlers.onLoad(first.pet);
  slot.watch((stored, source, before) => (source === 'backup' ? restore(stored.pet, before) : receive(stored)));
  computed(() => [present.value, pageOpen.value]).subscribe(updatePresence);

  return {
    isSeen,
    send(event, source) {
      queue.push(eventOf(event));
      if (source === 'player') endWakeDelay();
      syncSoon();
    },
    updatePresence,
  };
}
