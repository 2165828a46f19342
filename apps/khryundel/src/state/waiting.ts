// Keeps the pigs who wait in the album. They are in a slot, which is written at once, so a pig is
// stored here before another is written over him.
import type { Slot } from '@igroteka/game-core/storage/slot';
import { signal, type ReadonlySignal } from '@preact/signals-core';
import { firstsOf, withFirsts } from '../rules/keepsakes.ts';
import { isSamePig, type Pet } from '../rules/pet.ts';
import {
  offerBeside, union, without, withoutOffers, type WaitingPig,
} from '../rules/waiting.ts';
import type { KeepsakeStore } from './keepsakes.ts';

export interface WaitingList {
  /** Eldest first. */
  pigs: ReadonlySignal<WaitingPig[]>;
  /** Reads what is stored now, which another tab may just have written. */
  has: (pig: Pet) => boolean;
  /** A pig is being replaced. If he lives, he waits; after a restart he is also offered back. */
  add: (pig: Pet, offered: boolean) => void;
  /** He is the living pig again, and gets back his "first times" in the album. */
  remove: (pig: Pet) => void;
  declineOffer: (current: Pet) => void;
}

export function openWaitingList(
  slot: Slot<WaitingPig[]>,
  keepsakes: () => KeepsakeStore,
): WaitingList {
  const read = (): WaitingPig[] => slot.read() ?? [];
  const pigs = signal(read());
  const entryOf = (pig: Pet) => read().find(({ pet }) => isSamePig(pet, pig));

  function write(next: WaitingPig[]): void {
    if (next.length > 0 || read().length > 0) slot.write(next);
    pigs.value = next;
  }

  slot.watch((stored) => { pigs.value = stored; });

  return {
    pigs,
    has: (pig) => entryOf(pig) !== undefined,
    add(pig, offered) {
      const isInARow = offered && offerBeside(read(), pig) !== undefined;
      const others = isInARow ? read() : withoutOffers(read(), pig);
      const entry = { pet: pig, firsts: firstsOf(keepsakes().kept.peek(), pig), offered };
      write(pig.activity === 'dead' ? others : union([entry], others));
    },
    remove(pig) {
      const entry = entryOf(pig);
      if (!entry) return;
      keepsakes().change((kept) => withFirsts(kept, pig, entry.firsts));
      write(without(read(), pig));
    },
    declineOffer: (current) => write(withoutOffers(read(), current)),
  };
}
