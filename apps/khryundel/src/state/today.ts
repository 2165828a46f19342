// How the real pig is now, for the hub. It runs his rules on the save, and stores nothing.
import { dateKey } from '@igroteka/game-core/calendar';
import type { ReadOnlySave } from '@igroteka/game-core/storage/read-only';
import { latestSurprise, visit } from '../rules/finds.ts';
import { NO_KEEPSAKES } from '../rules/keepsakes.ts';
import { wants } from '../rules/life.ts';
import { isAwake, type Pet, type Stat } from '../rules/pet.ts';
import { catchUp } from '../rules/tabs.ts';
import { keepsakesFormat } from './keepsakes.ts';
import { saveFormat } from './save.ts';

export interface PetToday {
  /** Empty if the player has given him none. */
  name: string;
  /** A stat is the one that he lacks most. */
  state: Stat | 'dead' | 'holiday' | 'asleep' | 'awake';
  /** What a visit would bring today. */
  news?: 'find' | 'surprise';
}

function stateOf(pet: Pet): PetToday['state'] {
  if (pet.activity === 'dead') return 'dead';
  if (pet.holiday !== 'none') return 'holiday';
  return wants(pet).at(0) ?? (isAwake(pet) ? 'awake' : 'asleep');
}

/** Undefined if he has not been born. */
export function readPetToday(save: ReadOnlySave, now: Date): PetToday | undefined {
  const saved = save.value('pet', saveFormat('normal'));
  if (!saved) return undefined;
  const { pet } = catchUp(saved, 'hub', now.getTime());
  const state = stateOf(pet);
  const today = dateKey(now);
  const { kept } = visit(save.value('keepsakes', keepsakesFormat) ?? NO_KEEPSAKES, today);
  const novelty = kept.unshownOn === today && latestSurprise(kept);
  if (!novelty || state === 'dead' || state === 'holiday') return { name: pet.name, state };
  return { name: pet.name, state, news: novelty.kind === 'find' ? 'find' : 'surprise' };
}
