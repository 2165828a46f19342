// What can be told about a life: growth, needs, the time apart, the entry in the album.
import {
  DAY, emptyStats, HOUR, MINUTE, percent, STATS, type Pace, type Pet, type Stat,
} from './pet.ts';
import { isNearDeath } from './transitions.ts';

export const GROWS_AT = { normal: [2 * DAY, 7 * DAY], fast: [MINUTE, 2 * MINUTE] };
const WANTING_PERCENT = 30;

export type GrowthStage = 0 | 1 | 2;

export function stageOf({ pace, age }: { pace: Pace; age: number }): GrowthStage {
  const [young, grown] = GROWS_AT[pace];
  if (age < young) return 0;
  return age < grown ? 1 : 2;
}

/** The stats low enough to complain of, lowest first. */
export const wants = (pet: Pet): Stat[] => STATS
  .filter((stat) => percent(pet, stat) <= WANTING_PERCENT)
  .sort((one, other) => pet.stats[one] - pet.stats[other]);

export interface Absence {
  /** How long he lived alone. */
  span: number;
  grew: boolean;
  tookHoliday: boolean;
  /** Two stats are nearly empty, so he is about to die. */
  begs: boolean;
  wants: Stat[];
}

/** What he has to tell, from his state just before the player is back. */
export const absenceOf = (pet: Pet): Absence => ({
  span: pet.age - pet.marks.left,
  grew: stageOf(pet) > stageOf({ pace: pet.pace, age: pet.marks.left }),
  tookHoliday: pet.holiday === 'own',
  begs: isNearDeath(pet),
  wants: wants(pet),
});

export interface Life {
  pace: Pace;
  name: string;
  bornAt: number;
  age: number;
  /** The stats that ran out; none if a new game ended the life. */
  cause: Stat[];
}

export const lifeOf = (pet: Pet): Life => ({
  pace: pet.pace, name: pet.name, bornAt: pet.bornAt, age: pet.age, cause: pet.activity === 'dead' ? emptyStats(pet) : [],
});

/** Orders pigs or lives. Those of one age go by their text, so that no merge depends on order. */
export const eldestFirst = (one: Pet | Life, other: Pet | Life): number => (
  other.age - one.age || (JSON.stringify(one) < JSON.stringify(other) ? -1 : 1)
);

/** One pig may have died on two devices. */
export const longerLife = (ours: Life, theirs: Life): Life => [ours, theirs].sort(eldestFirst)[0];

/** A length of time in the one unit that a person would use for it. */
export function splitSpan(ms: number): { count: number; unit: 'day' | 'hour' | 'minute' } {
  if (ms >= 2 * DAY) return { count: Math.floor(ms / DAY), unit: 'day' };
  return ms >= HOUR
    ? { count: Math.floor(ms / HOUR), unit: 'hour' }
    : { count: Math.floor(ms / MINUTE), unit: 'minute' };
}
