// How fast each stat changes, and the levels and time spans at which the rules act.
import {
  HOUR, isCheering, isProtected, isReprieved, MINUTE, POINT, SECOND, STATS, type Pet, type Stat,
} from './pet.ts';

const WAKING_DRAIN_PER_MINUTE = { satiety: 10, mood: 8, energy: 6 };
const SLEEPING_DRAIN_PER_HOUR = { satiety: 1.5, mood: 1, energy: 0 };
const RECOVERY_FACTOR = 4;
const GAME_FATIGUE_FACTOR = 2;
const SPEED = { normal: 1, fast: 5 };

export const LEVELS = {
  /**
   * A reprieve is the minute that a returning player gets to save a dying pig. During it a stat
   * stops here, since one with seconds left would run out even at the slow rate.
   */
  lastDrop: POINT / 100,
  /** He dies when two stats run out. For a while after care, all but the lowest stop here. */
  floor: 5 * POINT,
  call: 10 * POINT,
  /** With less satiety or energy he plays no game; with less energy he also takes a nap. */
  weak: 10 * POINT,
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
  piece: 10 * SECOND,
  caress: 4 * SECOND,
  /** A game that nobody touches, as when its tab has crashed, must not wear him out. */
  abandonedGame: MINUTE,
  reprieve: MINUTE,
  protection: 48 * HOUR,
};

function recovering(pet: Pet): Stat | undefined {
  if (pet.activity === 'eating') return 'satiety';
  if (pet.activity === 'sleeping') return 'energy';
  return isCheering(pet) ? 'mood' : undefined;
}

const lowest = ({ stats }: Pet): Stat => (
  STATS.reduce((least, stat) => (stats[stat] < stats[least] ? stat : least))
);

/** How much a stat of a living pet changes in a millisecond. */
export function rate(pet: Pet, stat: Stat): number {
  const drain = WAKING_DRAIN_PER_MINUTE[stat] * SPEED[pet.pace] * (POINT / MINUTE);
  if (stat === recovering(pet)) return RECOVERY_FACTOR * drain;
  if (stat === 'mood' && (pet.activity === 'eating' || pet.game !== 'none')) return 0;
  if (isProtected(pet) && pet.stats[stat] <= LEVELS.floor && stat !== lowest(pet)) return 0;
  const spared = isReprieved(pet) && pet.stats[stat] <= LEVELS.call;
  if (spared && pet.stats[stat] <= LEVELS.lastDrop) return 0;
  if (spared || (pet.activity === 'sleeping' && pet.pace === 'normal')) {
    return -SLEEPING_DRAIN_PER_HOUR[stat] * (POINT / HOUR);
  }
  return stat === 'energy' && pet.game !== 'none' ? -GAME_FATIGUE_FACTOR * drain : -drain;
}
