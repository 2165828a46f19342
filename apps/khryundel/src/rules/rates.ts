import {
  HOUR, isCheering, MINUTE, POINT, SECOND, type Pet, type Stat,
} from './pet.ts';

const WAKING_DRAIN_PER_MINUTE = { satiety: 10, mood: 8, energy: 6 };
const SLEEPING_DRAIN_PER_HOUR = { satiety: 3, mood: 2.5, energy: 0 };
const RECOVERY_FACTOR = 4;
const SPEED = { normal: 1, fast: 5 };

export const LEVELS = {
  call: 10 * POINT,
  callAgainAbove: 20 * POINT,
  sleepInTheDark: 80 * POINT,
  topUp: 90 * POINT,
};

export const SPANS = {
  /** The least that he sleeps, or stays up, before he changes his mind by himself. */
  settled: 20 * SECOND,
  silence: 30 * SECOND,
  /** A permission prompt that nobody answers must not keep him up until he dies. */
  prompt: 3 * MINUTE,
  doze: 2 * MINUTE,
  ownHoliday: 12 * HOUR,
  cheer: { normal: 30 * SECOND, fast: 6 * SECOND },
};

function recovering(pet: Pet): Stat | undefined {
  if (pet.activity === 'eating') return 'satiety';
  if (pet.activity === 'sleeping') return 'energy';
  return isCheering(pet) ? 'mood' : undefined;
}

/** How much a stat of a living pet changes in a millisecond. */
export function rate(pet: Pet, stat: Stat): number {
  const drain = WAKING_DRAIN_PER_MINUTE[stat] * SPEED[pet.pace] * (POINT / MINUTE);
  if (stat === recovering(pet)) return RECOVERY_FACTOR * drain;
  const slowed = pet.activity === 'sleeping' && pet.pace === 'normal';
  return slowed ? -SLEEPING_DRAIN_PER_HOUR[stat] * (POINT / HOUR) : -drain;
}
