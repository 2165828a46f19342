// Keeps one pet alive in storage. Every look at him is a short read, advance and write.
import { freshId } from '@igroteka/game-core/id';
import type { Slot } from '@igroteka/game-core/storage/slot';
import {
  batch, computed, signal, type ReadonlySignal,
} from '@preact/signals-core';
import {
  apply, eventOf, refusal, type Happening, type PetEvent,
} from '../rules/events.ts';
import {
  attend, catchUp, TICK, untilNextLook, type Tab,
} from '../rules/home.ts';
import {
  callsBetween, lifeOf, withUnsentCallsDue, type Call, type Life,
} from '../rules/life.ts';
import { momentBetween, type Moment } from '../rules/moments.ts';
import {
  DAY, isSamePig, MINUTE, newPet, type Pace, type Pet,
} from '../rules/pet.ts';
import { exclusively } from './lock.ts';
import type { Save } from './save.ts';
import type { WaitingList } from './waiting.ts';

/** He is first seen asleep, and then wakes. */
const ARRIVAL_MS = 600;
/** Timers stand still while a computer sleeps, so a longer one could miss a call by hours. */
const LONGEST_WAIT = 30 * MINUTE;

/** Any other pig whom a backup replaces was born only because the page was opened to restore it. */
const isKnown = (pet: Pet): boolean => (
  pet.age >= DAY || pet.name !== '' || pet.marks.protectionEnds > 0
);

export interface News { moment: Moment }

export interface Surroundings {
  lockName: string;
  present: ReadonlySignal<boolean>;
  pageOpen: ReadonlySignal<boolean>;
  room: () => Tab['room'];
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

interface Post {
  slot: Slot<Save>;
  shown: ReadonlySignal<boolean>;
  onNews: (moment: Moment) => void;
  onDeed: (event: PetEvent, pet: Pet) => void;
}

interface Keeper {
  pet: ReadonlySignal<Pet>;
  /** Nobody is born until his pace is shown. Until then `pet` is only a stand-in. */
  born: ReadonlySignal<boolean>;
  ownTalk: ReadonlySignal<boolean>;
  act: (happening: Happening) => void;
  sense: (happening: Happening) => void;
  /** Catches up with whether he is shown and the player is here. */
  follow: () => void;
}

export function createKeeper(pace: Pace, around: Surroundings, post: Post): Keeper {
  const { slot, shown } = post;
  const id = freshId();
  const queue: PetEvent[] = [];
  const askedToTalk = signal(false);
  const open = computed(() => shown.value && around.pageOpen.value);
  const here = computed(() => open.value && around.present.value);
  let lastEventAt = 0;
  let watching = false;
  let nextLook: ReturnType<typeof setTimeout> | undefined;
  let arrival: ReturnType<typeof setTimeout> | undefined;

  function newborn(): Save {
    const now = Date.now();
    const pet = { ...newPet(pace, now, watching), ...around.room() };
    return {
      pet, watchers: watching ? { [id]: now } : {}, hidden: [], turn: 0,
    };
  }

  const first = slot.read();
  let save = first ?? newborn();
  const born = signal(first !== undefined);
  const pet = signal(save.pet);
  const tab = (): Tab => ({
    id, watching, open: open.peek(), room: around.room(),
  });
  const isTended = (): boolean => shown.peek() || (pace === 'normal' && born.peek());

  /**
   * A write takes a moment to reach another tab's process, lock or no lock. If that tab has ticked
   * in the meantime, it has written over our latest event, and we put it back.
   */
  function freshest(stored = save): Save {
    const overwritten = stored.turn < save.turn && Math.abs(stored.pet.at - lastEventAt) < TICK;
    return overwritten ? { ...save, watchers: { ...save.watchers, ...stored.watchers } } : stored;
  }

  function show(next: Save, moment: Moment | undefined, onDue: () => Promise<unknown>): void {
    const died = next.pet.activity === 'dead' && pet.peek().activity !== 'dead';
    save = next;
    batch(() => {
      born.value = true;
      clearTimeout(nextLook);
      const wait = isTended() ? untilNextLook(next, tab()) : Infinity;
      if (wait < Infinity) {
        nextLook = setTimeout(exclusively, Math.min(wait, LONGEST_WAIT), around.lockName, onDue);
      }
      if (died) around.onLifeOver(lifeOf(next.pet));
      if (died && shown.peek()) around.onDeath(next.pet);
      pet.value = next.pet;
      if (next.pet.activity !== 'listening') askedToTalk.value = false;
      if (moment && shown.peek()) post.onNews(moment);
    });
  }

  function putAway(pig: Pet, offered: boolean): void {
    around.waiting.add(pig, offered);
    if (pig.activity === 'dead') around.onLifeOver(lifeOf(pig));
  }

  function welcomeHome(pig: Pet): void {
    around.waiting.remove(pig);
    around.onLifeResumed(lifeOf(pig));
  }

  /** Applies an event, and first puts away the pig whom it replaces. */
  function take(current: Pet, event: PetEvent): Pet {
    if (event.type === 'bring-back') {
      // A second click, or another tab, may have brought him back already.
      if (!around.waiting.has(event.pig) || isSamePig(current, event.pig)) return current;
      putAway(current, false);
    }
    let next = apply(current, event);
    if (event.type === 'new-game') {
      putAway(current, true);
      // A pig is known by his time of birth, which a coarse clock can give twice.
      while (around.waiting.has(next)) next = { ...next, bornAt: next.bornAt + 1 };
    }
    return next;
  }

  async function look(): Promise<unknown> {
    const stored = freshest(slot.read());
    const alone = catchUp(stored, id, Date.now());
    const home = attend(alone, tab());
    const events = arrival === undefined ? queue.splice(0) : [];
    const deeds: PetEvent[] = [];
    let refused: Moment | undefined;
    const after = events.reduce((current, event) => {
      const reason = refusal(current, event);
      if (!reason) deeds.push(event);
      refused ??= reason;
      lastEventAt = current.at;
      return take(current, event);
    }, home.pet);
    const calls = arrival === undefined && isTended() ? callsBetween(stored.pet, after) : [];
    const next = {
      ...home, pet: withUnsentCallsDue(stored.pet, after, calls), turn: stored.turn + events.length,
    };
    slot.write(next);
    if (deeds.some(({ type }) => type === 'bring-back') && after.activity !== 'dead') welcomeHome(after);
    if (deeds.some(({ type }) => type === 'talk')) askedToTalk.value = true;
    // What he tells on a return is about the absence, not about the last thing that we showed.
    const before = alone.pet.present ? pet.peek() : alone.pet;
    show(next, momentBetween(before, after) ?? refused, look);
    deeds.forEach((event) => post.onDeed(event, after));
    return Promise.all(calls.map((call) => around.onCall(call, after)));
  }

  const lookSoon = (): void => exclusively(around.lockName, look);

  function endArrival(): void {
    clearTimeout(arrival);
    arrival = undefined;
    watching = here.peek();
  }

  function confirmArrival(): void {
    endArrival();
    lookSoon();
  }

  function arrive(): void {
    // There is no waking to wait for if he is dead, or the player comes from another of his tabs.
    const found = catchUp(freshest(slot.read()), id, Date.now()).pet;
    if (found.present || found.activity === 'dead') endArrival();
    else if (!watching) arrival ??= setTimeout(confirmArrival, ARRIVAL_MS);
    void look();
  }

  /** It takes no lock: a page that is closing cannot wait for one. */
  function leave(): void {
    const wasHere = watching || arrival !== undefined;
    if (watching && queue.length > 0) void look();
    endArrival();
    if (wasHere || isTended()) void look();
  }

  function follow(): void {
    if (shown.peek() && !born.peek() && !slot.read()) {
      watching = here.peek();
      slot.write(newborn());
      show(freshest(slot.read()), 'born', look);
    }
    if (here.peek()) arrive();
    else leave();
  }

  /** Time spent in a file is not time away. */
  function restore(backup: Save): void {
    const now = Date.now();
    const replaced = catchUp(save, id, now).pet;
    if (!isSamePig(replaced, backup.pet) && isKnown(replaced)) putAway(replaced, false);
    if (backup.pet.activity !== 'dead') welcomeHome(backup.pet);
    save = {
      pet: { ...backup.pet, at: now, latestClock: replaced.latestClock },
      watchers: {},
      hidden: save.hidden,
      turn: save.turn + 1,
    };
    slot.write(save);
    batch(() => {
      born.value = true;
      pet.value = save.pet;
      follow();
    });
  }

  slot.watch((stored, source) => {
    if (source === 'backup') restore(stored);
    else if (freshest(stored) !== stored) lookSoon();
    else show(stored, momentBetween(pet.peek(), stored.pet), look);
  });
  computed(() => [around.present.value, around.pageOpen.value]).subscribe(follow);

  return {
    pet,
    born,
    ownTalk: computed(() => askedToTalk.value && pet.value.activity === 'listening' && here.value),
    act(happening) {
      queue.push(eventOf(happening));
      confirmArrival();
    },
    sense(happening) {
      queue.push(eventOf(happening));
      lookSoon();
    },
    follow,
  };
}
