// Runs one pet: applies the player's and the senses' events to him, and reports what follows, such
// as a reaction, a call (a notification) or a death. There is a keeper for each pace: the real pig
// lives at normal speed, and the trial pig five times faster. Storage and the other tabs are the
// job of tab-sync.ts.
import type { Slot } from '@igroteka/game-core/storage/slot';
import {
  batch, computed, signal, type ReadonlySignal,
} from '@preact/signals-core';
import { callsBetween, withUnsentCallsDue, type Call } from '../rules/calls.ts';
import {
  apply, eventOf, refusal, type PetEvent, type PetEventOrType,
} from '../rules/events.ts';
import { lifeOf, type Life } from '../rules/life.ts';
import {
  DAY, isSamePig, type Pace, type Pet, type Room,
} from '../rules/pet.ts';
import { reactionBetween, type Reaction } from '../rules/reactions.ts';
import type { Save } from './save.ts';
import { createTabSync } from './tab-sync.ts';
import type { WaitingList } from './waiting.ts';

/**
 * Whether a pig whom a backup replaces is worth keeping in the album: he is a day old, named or
 * cared for. Any other was born only because the page was opened to restore that backup.
 */
const isKnown = (pet: Pet): boolean => (
  pet.age >= DAY || pet.name !== '' || pet.marks.protectionEnds > 0
);

export interface KeeperOptions {
  lockName: string;
  present: ReadonlySignal<boolean>;
  pageOpen: ReadonlySignal<boolean>;
  room: () => Room;
  /** The lock is held until this is done, which lets the write reach the other tabs first. */
  onCall: (call: Call, pet: Pet) => Promise<unknown>;
  /** The pig who is shown has died. */
  onDeath: (pet: Pet) => void;
  waiting: Pick<WaitingList, 'has' | 'add' | 'remove'>;
  /** A pig has died. It may come more than once for one life. */
  onLifeOver: (life: Life) => void;
  /** He is back alive, from a backup or from the album. */
  onLifeResumed: (life: Life) => void;
}

/** What differs between the keepers of the two paces. */
interface PaceOptions {
  slot: Slot<Save>;
  shown: ReadonlySignal<boolean>;
  onReaction: (reaction: Reaction) => void;
  /** An event of this tab that he did not refuse. */
  onAccepted: (event: PetEvent, pet: Pet) => void;
}

interface Keeper {
  pet: ReadonlySignal<Pet>;
  /** Nobody is born until his pace is shown. Until then `pet` is only a placeholder. */
  born: ReadonlySignal<boolean>;
  ownTalk: ReadonlySignal<boolean>;
  act: (event: PetEventOrType) => void;
  sense: (event: PetEventOrType) => void;
  /** Call it when the shown pace changes, or the player comes or goes. */
  updatePresence: () => void;
}

export function createKeeper(pace: Pace, options: KeeperOptions, own: PaceOptions): Keeper {
  const { slot, shown } = own;
  const queue: PetEvent[] = [];
  const askedToTalk = signal(false);
  const isOpen = computed(() => shown.value && options.pageOpen.value);
  const isSeen = computed(() => isOpen.value && options.present.value);
  const tabs = createTabSync({
    ...options, pace, slot, isOpen, isSeen,
  });
  const born = signal(tabs.hadSave);
  const pet = signal(tabs.latest());
  /** The real pig must go on calling while the trial one is shown. */
  const isRunning = (): boolean => shown.peek() || (pace === 'normal' && born.peek());

  function publish(reaction: Reaction | undefined): void {
    const next = tabs.latest();
    const died = next.activity === 'dead' && pet.peek().activity !== 'dead';
    batch(() => {
      born.value = true;
      tabs.schedule(isRunning());
      if (died) options.onLifeOver(lifeOf(next));
      if (died && shown.peek()) options.onDeath(next);
      pet.value = next;
      if (next.activity !== 'listening') askedToTalk.value = false;
      if (reaction && shown.peek()) own.onReaction(reaction);
    });
  }

  function moveToAlbum(pig: Pet, offered: boolean): void {
    options.waiting.add(pig, offered);
    if (pig.activity === 'dead') options.onLifeOver(lifeOf(pig));
  }

  function takeFromAlbum(pig: Pet): void {
    options.waiting.remove(pig);
    options.onLifeResumed(lifeOf(pig));
  }

  /** Applies an event, and first moves the pig whom it replaces to the album. */
  function applyEvent(current: Pet, event: PetEvent): Pet {
    if (event.type === 'bring-back') {
      // A second click, or another tab, may have brought him back already.
      if (!options.waiting.has(event.pig) || isSamePig(current, event.pig)) return current;
      moveToAlbum(current, false);
    }
    let next = apply(current, event);
    if (event.type === 'new-game') {
      moveToAlbum(current, true);
      // A pig is known by his time of birth, which a coarse clock can give twice.
      while (options.waiting.has(next)) next = { ...next, bornAt: next.bornAt + 1 };
    }
    return next;
  }

  async function syncAndAdvance(): Promise<unknown> {
    const { stored, alone, save } = tabs.read();
    const events = tabs.isArriving() ? [] : queue.splice(0);
    const accepted: PetEvent[] = [];
    let refused: Reaction | undefined;
    const after = events.reduce((current, event) => {
      const reason = refusal(current, event);
      if (!reason) accepted.push(event);
      refused ??= reason;
      return applyEvent(current, event);
    }, save.pet);
    const calls = !tabs.isArriving() && isRunning() ? callsBetween(stored, after) : [];
    tabs.write({ ...save, pet: withUnsentCallsDue(stored, after, calls) }, events.length);
    if (accepted.some(({ type }) => type === 'bring-back') && after.activity !== 'dead') takeFromAlbum(after);
    if (accepted.some(({ type }) => type === 'talk')) askedToTalk.value = true;
    // When the player returns, react to his state at the end of the absence (`alone`), not to the
    // state that this tab last showed.
    const before = alone.present ? pet.peek() : alone;
    publish(reactionBetween(before, after) ?? refused);
    accepted.forEach((event) => own.onAccepted(event, after));
    return Promise.all(calls.map((call) => options.onCall(call, after)));
  }
  tabs.onSync(syncAndAdvance);

  /** It takes no lock: a page that is closing cannot wait for one. */
  function leave(): void {
    const wasSeen = tabs.isWatching() || tabs.isArriving();
    if (tabs.isWatching() && queue.length > 0) void syncAndAdvance();
    tabs.endArrival();
    if (wasSeen || isRunning()) void syncAndAdvance();
  }

  function updatePresence(): void {
    if (shown.peek() && !born.peek() && !slot.read()) {
      tabs.create();
      publish('born');
    }
    if (isSeen.peek()) {
      tabs.beginArrival();
      void syncAndAdvance();
    } else leave();
  }

  function restore(backup: Pet): void {
    const replaced = tabs.replace(backup);
    if (!isSamePig(replaced, backup) && isKnown(replaced)) moveToAlbum(replaced, false);
    if (backup.activity !== 'dead') takeFromAlbum(backup);
    batch(() => {
      born.value = true;
      pet.value = tabs.latest();
      updatePresence();
    });
  }

  slot.watch((stored, source) => {
    if (source === 'backup') restore(stored.pet);
    else if (tabs.receive(stored)) publish(reactionBetween(pet.peek(), stored.pet));
    else tabs.syncSoon();
  });
  computed(() => [options.present.value, options.pageOpen.value]).subscribe(updatePresence);

  return {
    pet,
    born,
    ownTalk: computed(() => askedToTalk.value && pet.value.activity === 'listening' && isSeen.value),
    act(event) {
      queue.push(eventOf(event));
      tabs.endArrival();
      tabs.syncSoon();
    },
    sense(event) {
      queue.push(eventOf(event));
      tabs.syncSoon();
    },
    updatePresence,
  };
}
