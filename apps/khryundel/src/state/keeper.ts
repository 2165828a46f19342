// Keeps the pet alive in storage. Every look at him is a short read, advance and write.
import { freshId } from '@igroteka/game-core/id';
import type { Slot } from '@igroteka/game-core/storage/slot';
import {
  batch, computed, signal, type ReadonlySignal,
} from '@preact/signals-core';
import { apply, refusal, type PetEvent } from '../rules/events.ts';
import {
  attend, catchUp, TICK, untilNextLook, type Tab,
} from '../rules/home.ts';
import {
  callsBetween, lifeOf, withUnsentCallsDue, type Call, type Life,
} from '../rules/life.ts';
import { momentBetween, type Moment } from '../rules/moments.ts';
import {
  MINUTE, newPet, type Pace, type Pet,
} from '../rules/pet.ts';
import { exclusively } from './lock.ts';
import type { Save } from './save.ts';

/** He is first seen asleep, and then wakes. */
const ARRIVAL_MS = 600;
/** Timers stand still while a computer sleeps, so a longer one could miss a call by hours. */
const LONGEST_WAIT = 30 * MINUTE;

type EventType = PetEvent['type'];

export interface Keeper {
  pet: ReadonlySignal<Pet>;
  /** A new object for each moment, so that the same one can come twice. */
  news: ReadonlySignal<{ moment: Moment } | undefined>;
  /** Every tab shows that he listens, but only the one that asked may open its microphone. */
  ownTalk: ReadonlySignal<boolean>;
  /** Something that the player asks for. It does not wait for him to wake. */
  act: (type: EventType) => void;
  /** Something that a sense reports. */
  sense: (type: EventType) => void;
  setPace: (pace: Pace) => void;
}

export interface Surroundings {
  slots: Record<Pace, Slot<Save>>;
  lockName: string;
  present: ReadonlySignal<boolean>;
  room: () => Tab['room'];
  /** The lock is held until this is done, which lets the write reach the other tabs first. */
  onCall: (call: Call, pet: Pet) => Promise<unknown>;
  /** It may come more than once for one life. */
  onLifeOver: (life: Life) => void;
}

export function createKeeper(firstPace: Pace, around: Surroundings): Keeper {
  const { slots, present } = around;
  const id = freshId();
  const news = signal<{ moment: Moment }>();
  const queue: EventType[] = [];
  const askedToTalk = signal(false);
  let lastEventAt = 0;
  let watching = false;
  let nextLook: ReturnType<typeof setTimeout> | undefined;
  let arrival: ReturnType<typeof setTimeout> | undefined;

  function load(pace: Pace): Save {
    const stored = slots[pace].read();
    watching = !stored && present.peek();
    if (stored) return stored;
    const now = Date.now();
    news.value = { moment: 'born' };
    const pet = { ...newPet(pace, now, watching), ...around.room() };
    return { pet, watchers: watching ? { [id]: now } : {}, turn: 0 };
  }

  let save = load(firstPace);
  const pet = signal(save.pet);
  /** Each pace's home as last seen. A backup is heard of only once it has overwritten the slot. */
  const savesByPace = { normal: slots.normal.read(), fast: slots.fast.read() };
  const tab = (): Tab => ({ id, watching, room: around.room() });

  /**
   * A write takes a moment to reach another tab's process, lock or no lock. If that tab has ticked
   * in the meantime, it has written over our latest event, and we put it back.
   */
  function freshest(stored = save): Save {
    const overwritten = stored.turn < save.turn && Math.abs(stored.pet.at - lastEventAt) < TICK;
    return overwritten ? { ...save, watchers: { ...save.watchers, ...stored.watchers } } : stored;
  }

  function show(next: Save, moment: Moment | undefined, onDue: () => Promise<unknown>): void {
    save = next;
    savesByPace[next.pet.pace] = next;
    clearTimeout(nextLook);
    const wait = untilNextLook(next, tab());
    if (wait < Infinity) {
      nextLook = setTimeout(exclusively, Math.min(wait, LONGEST_WAIT), around.lockName, onDue);
    }
    if (moment === 'died') around.onLifeOver(lifeOf(next.pet));
    batch(() => {
      pet.value = next.pet;
      if (next.pet.activity !== 'listening') askedToTalk.value = false;
      if (moment) news.value = { moment };
    });
  }

  async function look(): Promise<unknown> {
    const slot = slots[save.pet.pace];
    const stored = freshest(slot.read());
    const alone = catchUp(stored, id, Date.now());
    const home = attend(alone, tab());
    const events = arrival === undefined ? queue.splice(0) : [];
    let refused: Moment | undefined;
    const after = events.reduce((current, type) => {
      if (type === 'new-game') around.onLifeOver(lifeOf(current));
      refused ??= refusal(current, { type });
      lastEventAt = current.at;
      return apply(current, { type });
    }, home.pet);
    const calls = arrival === undefined ? callsBetween(stored.pet, after) : [];
    const next = {
      pet: withUnsentCallsDue(stored.pet, after, calls),
      watchers: home.watchers,
      turn: stored.turn + events.length,
    };
    slot.write(next);
    if (events.includes('talk')) askedToTalk.value = true;
    // What he tells on a return is about the absence, not about the last thing that we showed.
    const before = alone.pet.present || alone.pet.activity === 'dead' ? pet.peek() : alone.pet;
    show(next, momentBetween(before, after) ?? refused, look);
    return Promise.all(calls.map((call) => around.onCall(call, after)));
  }

  const lookSoon = (): void => exclusively(around.lockName, look);

  function confirmArrival(): void {
    clearTimeout(arrival);
    arrival = undefined;
    watching = present.peek();
    lookSoon();
  }

  function arrive(): void {
    if (!watching && present.peek()) arrival ??= setTimeout(confirmArrival, ARRIVAL_MS);
    void look();
  }

  /** It takes no lock: a page that is closing cannot wait for one. */
  function leave(): void {
    if (watching && queue.length > 0) void look();
    clearTimeout(arrival);
    arrival = undefined;
    watching = false;
    void look();
  }

  function adopt(other: Save): void {
    save = other;
    lastEventAt = 0;
    pet.value = other.pet;
    arrive();
  }

  /** Time spent in a file is not time away, and the pig who makes room goes into the album. */
  function restore(backup: Save): void {
    const { pace, bornAt } = backup.pet;
    const now = Date.now();
    const replaced = savesByPace[pace];
    if (replaced && replaced.pet.bornAt !== bornAt) {
      around.onLifeOver(lifeOf(catchUp(replaced, id, now).pet));
    }
    const resumed = { ...backup, pet: { ...backup.pet, at: now }, watchers: {} };
    savesByPace[pace] = resumed;
    slots[pace].write(resumed);
    if (pace === save.pet.pace) adopt(resumed);
  }

  Object.values(slots).forEach((slot) => slot.watch((stored, source) => {
    if (source === 'backup') restore(stored);
    else if (stored.pet.pace !== save.pet.pace) savesByPace[stored.pet.pace] = stored;
    else if (freshest(stored) !== stored) lookSoon();
    else show(stored, momentBetween(pet.peek(), stored.pet), look);
  }));
  present.subscribe((here) => (here ? arrive() : leave()));

  return {
    pet,
    news,
    ownTalk: computed(() => askedToTalk.value && pet.value.activity === 'listening' && present.value),
    act(type) {
      queue.push(type);
      confirmArrival();
    },
    sense(type) {
      queue.push(type);
      lookSoon();
    },
    setPace(pace) {
      if (pace === save.pet.pace) return;
      leave();
      batch(() => adopt(load(pace)));
    },
  };
}
