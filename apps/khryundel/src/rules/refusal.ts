import { percent, type Pet } from './pet.ts';
import { LEVELS } from './rates.ts';

export type Refusal = 'full' | 'busy' | 'talking' | 'tired' | 'asleep' | 'holiday' | 'dead';

const FOOD = ['feed', 'piece'];
const PLAY = ['stroke', 'good-move', 'game-start'];
const REQUESTS = [...FOOD, ...PLAY, 'talk', 'lamp'];

/** Why an event of this type will have no effect, if it is something that he can refuse. */
export function whyNot(pet: Pet, type: string): Refusal | undefined {
  if (!REQUESTS.includes(type)) return undefined;
  if (pet.activity === 'dead') return 'dead';
  if (pet.holiday !== 'none') return 'holiday';
  if (type === 'lamp') return undefined;
  if (pet.activity === 'sleeping') return 'asleep';
  if (pet.activity === 'eating' && type !== 'piece') return 'busy';
  if (pet.activity === 'listening' && PLAY.includes(type)) return 'talking';
  if (type === 'game-start' && pet.stats.energy < LEVELS.leastForGames) return 'tired';
  return FOOD.includes(type) && percent(pet, 'satiety') === 100 ? 'full' : undefined;
}
