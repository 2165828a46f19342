// Why he refuses a request: he is asleep, full, busy, too weak to play, and so on.
import { isAway, percent, type Pet } from './pet.ts';
import { LEVELS, rate } from './rates.ts';

type Weakness = 'tired' | 'hungry';
export type Refusal = Weakness | 'full' | 'busy' | 'talking' | 'asleep' | 'holiday' | 'dead';

const FOOD = ['feed', 'piece'];
const CARESSES = ['stroke', 'good-move'];
const REQUESTS = [...FOOD, ...CARESSES, 'game-start', 'talk', 'lamp'];

/**
 * Whether his present sleep began from exhaustion. Energy rises linearly in sleep, so its level at
 * that moment can be worked out.
 */
export function isNapping(pet: Pet): boolean {
  const regained = rate(pet, 'energy') * (pet.age - pet.marks.turned);
  return pet.activity === 'sleeping' && !isAway(pet) && pet.holiday === 'none'
    && pet.stats.energy - regained < LEVELS.weak;
}

/** What keeps him from a game, if anything does. */
export function weakness(pet: Pet): Weakness | undefined {
  if (pet.stats.energy < LEVELS.weak || isNapping(pet)) return 'tired';
  return pet.stats.satiety < LEVELS.weak ? 'hungry' : undefined;
}

/** Why an event of this type will have no effect, if it is something that he can refuse. */
export function refusalOf(pet: Pet, type: string): Refusal | undefined {
  if (!REQUESTS.includes(type)) return undefined;
  if (pet.activity === 'dead') return 'dead';
  if (pet.holiday !== 'none') return 'holiday';
  if (type === 'lamp') return undefined;
  if (pet.activity === 'sleeping') return 'asleep';
  if (pet.activity === 'eating' && type !== 'piece') return 'busy';
  if (pet.activity === 'listening' && CARESSES.includes(type)) return 'talking';
  if (type === 'game-start') return weakness(pet);
  return FOOD.includes(type) && percent(pet, 'satiety') === 100 ? 'full' : undefined;
}
