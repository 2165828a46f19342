// Holds one pet for the page, and reports what follows from each change to him: a reaction, a call
// (a notification), a death, or a move to or from the album. There is a keeper for each pace: the
// real pig lives at normal speed, and the trial pig five times faster. Time, storage and the other
// tabs are the job of tab-sync.ts.
import {
  batch, computed, signal, type ReadonlySignal,
} from '@preact/signals-core';
import type { Call } from '../rules/calls.ts';
import {
  apply, refusal, type PetEvent, type PetEventOrType,
} from '../rules/events.ts';
import { lifeOf, type Life } from '../rules/life.ts';
import {
  DAY, isSamePig, newPet, type Pace, type Pet,
} from '../rules/pet.ts';
import { reactionBetween, type Reaction } from '../rules/reactions.ts';
import { createTabSync, type PetUpdate, type TabSyncOptions } from './tab-sync.ts';
import type { WaitingList } from './waiting.ts';

/**
 * Whether a pig whom a backup replaces is worth keeping in the album: he is a day old, named or
 * cared for. Any other was born only because the page was opened to restore that backup.
 */
const isWorthKeeping = (pet: Pet): boolean => (
  pet.age >= DAY || pet.name !== '' || pet.marks.protectionEnds > 0
);

export interface KeeperOptions extends Pick<TabSyncOptions, 'lockName' | 'present' | 'pageOpen' | 'room'> {
  /** The lock is held until this is done, which lets the write reach the other tabs first. */
  onCall: (call: Call, pet: Pet) => Promise<unknown>;
  /** The pig who is shown has died. */
  onDeath: (pet: Pet) => void;
  waiting: Pick<WaitingList, 'has' | 'add' | 'remove'>;
  /** A pig has died. It may come more than once for one life. */
  onLifeOver: (life: Life) => void;
  /** A backup's pig is in place, and the one whom he replaced is in the album. */
  onRestored: () => void;
}

/** What differs between the keepers of the two paces. */
interface PaceOptions extends Pick<TabSyncOptions, 'slot' | 'shown'> {
  onReaction: (reaction: Reaction) => void;
  /** Drops the last reaction, such as a birth, once a backup has replaced the pig who had it. */
  forgetReaction: () => void;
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
  /** Call it when the shown pace changes. */
  updatePresence: () => void;
}

export function createKeeper(pace: Pace, options: KeeperOptions, own: PaceOptions): Keeper {
  const { slot, shown } = own;
  const born = signal(false);
  const pet = signal(newPet(pace, Date.now(), false));
  const askedToTalk = signal(false);

  function publish(next: Pet, reaction: Reaction | undefined): void {
    const died = next.activity === 'dead' && pet.peek().activity !== 'dead';
    batch(() => {
      born.value = true;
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

  /** Applies an event, and first moves the pig whom it replaces to the album. */
  function applyEvent(current: Pet, event: PetEvent): Pet {
    if (event.type === 'bring-back') {
      // A second click, or another tab, may have brought him back already.
      const isBack = isSamePig(current, event.pig) && current.activity !== 'dead';
      if (isBack || !options.waiting.has(event.pig)) return current;
      moveToAlbum(current, false);
    }
    let next = apply(current, event);
    if (event.type === 'new-game') {
      moveToAlbum(current, true);
      // A pig is identified by his time of birth, which a coarse clock can give twice.
      while (options.waiting.has(next)) next = { ...next, bornAt: next.bornAt + 1 };
    }
    return next;
  }

  function onUpdate({
    pet: next, afterAbsence, events, calls,
  }: PetUpdate): Promise<unknown> {
    const refusals = events.map(({ event, before }) => refusal(before, event));
    const accepted = events.filter((_, index) => !refusals[index]).map(({ event }) => event);
    if (accepted.some(({ type }) => type === 'bring-back') && next.activity !== 'dead') options.waiting.remove(next);
    if (accepted.some(({ type }) => type === 'talk')) askedToTalk.value = true;
    // When the player returns, compare with the end of the absence, not with what was last shown.
    publish(next, reactionBetween(afterAbsence ?? pet.peek(), next) ?? refusals.find(Boolean));
    accepted.forEach((event) => own.onAccepted(event, next));
    return Promise.all(calls.map((call) => options.onCall(call, next)));
  }

  const tabs = createTabSync({
    ...options, pace, slot, shown,
  }, {
    applyEvent,
    onUpdate,
    onLoad(saved) {
      born.value = true;
      pet.value = saved;
    },
    onBirth: (newborn) => publish(newborn, 'born'),
    onRestore(backup, replaced) {
      if (shown.peek()) own.forgetReaction();
      if (!isSamePig(replaced, backup) && isWorthKeeping(replaced)) moveToAlbum(replaced, false);
      if (backup.activity !== 'dead') options.waiting.remove(backup);
      options.onRestored();
    },
  });

  return {
    pet,
    born,
    ownTalk: computed(() => askedToTalk.value && pet.value.activity === 'listening' && tabs.isSeen.value),
    act: (event) => tabs.send(event, 'player'),
    sense: (event) => tabs.send(event, 'sense'),
    updatePresence: tabs.updatePresence,
  };
}
