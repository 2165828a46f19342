// Which need he should speak of now. It does not matter when the stat fell, or what he was doing.
import { wants } from '../rules/life.ts';
import { SECOND, type Pet, type Stat } from '../rules/pet.ts';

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
