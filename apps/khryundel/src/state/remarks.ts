// What he says by himself in a quiet moment: a need, and on his first day how long he can be alone.
import { wants } from '../rules/life.ts';
import {
  DAY, SECOND, type Pet, type Stat,
} from '../rules/pet.ts';
import type { PetGame } from './game.ts';

const REPEAT_AFTER = 30 * SECOND;

/** Gives a function to call at each change of the pet. A need that it returns counts as said. */
export function trackNeeds(): (pet: Pet, isSilent: boolean) => Stat | undefined {
  const saidAt = new Map<Stat, number>();
  return (pet, isSilent) => {
    if (pet.activity !== 'idle') saidAt.clear();
    if (pet.activity !== 'idle' || pet.awaitsPlayer || !isSilent) return undefined;
    const need = wants(pet)
      .find((stat) => Math.abs(pet.age - (saidAt.get(stat) ?? Infinity)) >= REPEAT_AFTER);
    if (need) saidAt.set(need, pet.age);
    return need;
  };
}

/** Longer than the day's find waits, so that it comes first. */
const QUIET = 3 * SECOND;
/** If the player interrupts him, he tries once more, and then not until the next visit. */
const TRIES_PER_VISIT = 2;

/** On his first day, in a quiet moment, he says how long he can stay alone. */
export function warnOfLongAbsence(
  { pet, choices, speech }: Pick<PetGame, 'pet' | 'choices' | 'speech'>,
  line: (isEmbedded: boolean) => string,
): void {
  let tries = 0;
  let quietSince = Infinity;
  pet.subscribe(({
    pace, age, at, activity, bornAt, embedded, awaitsPlayer,
  }) => {
    const isFree = activity === 'idle' && !awaitsPlayer && !speech.talking.peek();
    quietSince = isFree ? Math.min(quietSince, at) : Infinity;
    const isOwed = pace === 'normal' && age < DAY && choices.value.warnedBy !== bornAt;
    if (!isOwed || at - quietSince < QUIET || tries === TRIES_PER_VISIT) return;
    tries += 1;
    speech.say(() => line(embedded), { onRead: () => choices.set({ warnedBy: bornAt }) });
  });
}
