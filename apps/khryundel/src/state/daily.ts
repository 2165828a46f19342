// The day's first visit: what he has to show, and how far he has got with showing it.
import { dateKey } from '@igroteka/game-core/calendar';
import {
  computed, signal, type ReadonlySignal,
} from '@preact/signals-core';
import {
  feastOn, visit, type Feast, type Novelty,
} from '../rules/finds.ts';
import { isAwake } from '../rules/pet.ts';
import type { PetGame } from './game.ts';

export interface Daily {
  today: ReadonlySignal<string>;
  feast: ReadonlySignal<Feast | undefined>;
  /** It is `buried` until he has dug it up, and gone once it has taken its place. */
  shown: ReadonlySignal<{ novelty: Novelty; stage: 'buried' | 'dug' } | undefined>;
  dig: () => void;
  putAway: () => void;
}

export function watchDays(
  { pet, keepsakes }: Pick<PetGame, 'pet' | 'keepsakes'>,
  present: ReadonlySignal<boolean>,
): Daily {
  const shown = signal<Daily['shown']['value']>();
  const today = computed(() => dateKey(new Date(pet.value.at)));
  const bornOn = computed(() => dateKey(new Date(pet.value.bornAt)));

  // Only the real pig finds things, and only awake, so any other visit uses up no day.
  const canShow = computed(() => pet.value.pace === 'normal' && isAwake(pet.value));
  computed(() => present.value && canShow.value && today.value).subscribe((day) => {
    if (!day) return;
    keepsakes.change((before) => {
      const { kept, novelty } = visit(before, day);
      if (novelty) shown.value = { novelty, stage: 'buried' };
      return kept;
    });
  });

  return {
    today,
    shown,
    feast: computed(() => feastOn(today.value, bornOn.value)),
    dig() {
      const now = shown.peek();
      if (now) shown.value = { ...now, stage: 'dug' };
    },
    putAway() {
      shown.value = undefined;
    },
  };
}
