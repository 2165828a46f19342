// The two pigs: the real one, at normal pace, and the trial one, at fast pace. The page shows one
// of them, and the real one sends his notifications either way.
import type { Slot } from '@igroteka/game-core/storage/slot';
import {
  batch, computed, signal, type ReadonlySignal,
} from '@preact/signals-core';
import type { PetEventOrType, PetEvent } from '../rules/events.ts';
import type { Pace, Pet, Room } from '../rules/pet.ts';
import { createKeeper, type KeeperOptions } from './keeper.ts';
import type { Reaction } from '../rules/reactions.ts';
import type { Save } from './save.ts';

type AcceptedListener = (event: PetEvent, pet: Pet) => void;

export interface Pets {
  /** The pig who is shown. */
  pet: ReadonlySignal<Pet>;
  /** The pig of the normal pace, if he has been born. */
  realPet: ReadonlySignal<Pet | undefined>;
  /** A new object for each reaction, so that the same one can come twice. */
  latestReaction: ReadonlySignal<{ reaction: Reaction } | undefined>;
  /** Every tab shows that he listens, but only the one that asked may open its microphone. */
  ownTalk: ReadonlySignal<boolean>;
  /** Something that the player asks for. It does not wait for him to wake. */
  act: (event: PetEventOrType) => void;
  /** Something that a sense reports. */
  sense: (event: PetEventOrType) => void;
  /** Reports each event of this tab that he did not refuse. Returns a function that stops it. */
  onAcceptedEvent: (listener: AcceptedListener) => () => void;
  /**
   * Says that something on screen waits for the player, such as a result card or a question. Until
   * every `reason` is withdrawn, he starts no top-up and speaks of no need.
   */
  awaitPlayer: (reason: string, isWaiting: boolean) => void;
  setPace: (pace: Pace) => void;
}

export function keepBothPaces(
  firstPace: Pace,
  slots: Record<Pace, Slot<Save>>,
  options: Omit<KeeperOptions, 'room'> & { room: () => Omit<Room, 'awaitsPlayer'> },
): Pets {
  const shownPace = signal(firstPace);
  const latestReaction = signal<{ reaction: Reaction }>();
  const listeners = new Set<AcceptedListener>();
  const reasons = new Set<string>();
  const room = (): Room => ({ ...options.room(), awaitsPlayer: reasons.size > 0 });
  const keeperOf = (pace: Pace) => createKeeper(pace, { ...options, room }, {
    slot: slots[pace],
    shown: computed(() => shownPace.value === pace),
    onReaction(reaction) { latestReaction.value = { reaction }; },
    forgetReaction() { latestReaction.value = undefined; },
    onAccepted: (event, pet) => listeners.forEach((listener) => listener(event, pet)),
  });
  const keepers = { normal: keeperOf('normal'), fast: keeperOf('fast') };
  const shown = computed(() => keepers[shownPace.value]);

  return {
    pet: computed(() => shown.value.pet.value),
    realPet: computed(() => (keepers.normal.born.value ? keepers.normal.pet.value : undefined)),
    latestReaction,
    ownTalk: computed(() => shown.value.ownTalk.value),
    act: (event) => shown.peek().act(event),
    sense: (event) => shown.peek().sense(event),
    onAcceptedEvent(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    awaitPlayer(reason, isWaiting) {
      const before = reasons.size > 0;
      if (isWaiting) reasons.add(reason);
      else reasons.delete(reason);
      if (before !== (reasons.size > 0)) shown.peek().sense(before ? 'wait-end' : 'wait-start');
    },
    setPace: (pace) => batch(() => {
      shownPace.value = pace;
      // At once, so that no view sees the pig as he was before his keeper's sync.
      Object.values(keepers).forEach((keeper) => keeper.updatePresence());
    }),
  };
}
