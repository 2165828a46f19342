import { effect, untracked } from '@preact/signals-core';
import { DAY } from '../../rules/pet.ts';
import type { PetGame } from '../../state/game.ts';
import { text } from '../../text/index.ts';
import { isSilent, say } from './bubble.ts';

/** On his first day, in a quiet moment, he says how long he can stay alone. */
export function warnOfLongAbsence({ pet, choices }: PetGame): void {
  // Cut short, he tries again on the next visit and not sooner.
  let tried: number | undefined;
  effect(() => {
    const {
      pace, age, activity, bornAt, embedded,
    } = pet.value;
    const isOwed = pace === 'normal' && age < DAY && ![tried, choices.value.warnedBy].includes(bornAt);
    if (!isOwed || activity !== 'idle' || !untracked(isSilent)) return;
    tried = bornAt;
    untracked(() => say(
      () => text.value.alone[embedded ? 'embedded' : 'own'],
      { onRead: () => choices.set({ warnedBy: bornAt }) },
    ));
  });
}
