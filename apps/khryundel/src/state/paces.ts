// The real pig and the trial one. The page shows one of them, and the real one calls either way.
import type { Slot } from '@igroteka/game-core/storage/slot';
import {
  batch, computed, signal, type ReadonlySignal,
} from '@preact/signals-core';
import type { Happening, PetEvent } from '../rules/events.ts';
import type { Pace, Pet } from '../rules/pet.ts';
import { createKeeper, type News, type Surroundings } from './keeper.ts';
import type { Save } from './save.ts';

type DeedListener = (event: PetEvent, pet: Pet) => void;

export interface Pets {
  /** The pig who is shown. */
  pet: ReadonlySignal<Pet>;
  /** The pig of the normal pace, if he has been born. */
  realPet: ReadonlySignal<Pet | undefined>;
  /** A new object for each moment, so that the same one can come twice. */
  news: ReadonlySignal<News | undefined>;
  /** Every tab shows that he listens, but only the one that asked may open its microphone. */
  ownTalk: ReadonlySignal<boolean>;
  /** Something that the player asks for. It does not wait for him to wake. */
  act: (happening: Happening) => void;
  /** Something that a sense reports. */
  sense: (happening: Happening) => void;
  /** Tells of each event of this tab that he did not refuse. Returns its unbinding. */
  watchDeeds: (listener: DeedListener) => () => void;
  setPace: (pace: Pace) => void;
}

export function keepBothPaces(
  firstPace: Pace,
  slots: Record<Pace, Slot<Save>>,
  around: Surroundings,
): Pets {
  const shownPace = signal(firstPace);
  const news = signal<News>();
  const listeners = new Set<DeedListener>();
  const keeperOf = (pace: Pace) => createKeeper(pace, around, {
    slot: slots[pace],
    shown: computed(() => shownPace.value === pace),
    onNews(moment) { news.value = { moment }; },
    onDeed: (event, pet) => listeners.forEach((listener) => listener(event, pet)),
  });
  const keepers = { normal: keeperOf('normal'), fast: keeperOf('fast') };
  const shown = computed(() => keepers[shownPace.value]);

  return {
    pet: computed(() => shown.value.pet.value),
    realPet: computed(() => (keepers.normal.born.value ? keepers.normal.pet.value : undefined)),
    news,
    ownTalk: computed(() => shown.value.ownTalk.value),
    act: (happening) => shown.peek().act(happening),
    sense: (happening) => shown.peek().sense(happening),
    watchDeeds(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    setPace: (pace) => batch(() => {
      shownPace.value = pace;
      // At once, so that no view sees the pig as he was before his keeper's look.
      Object.values(keepers).forEach((keeper) => keeper.follow());
    }),
  };
}
