// What can be told about a life: growth, calls, the time apart, the entry in the album.
import {
  DAY, emptyStats, isAway, MINUTE, percent, perStat, STATS, type Pace, type Pet, type Stat,
} from './pet.ts';
import { LEVELS } from './rates.ts';
import { isInDanger } from './settle.ts';

const GROWS_AT = { normal: [2 * DAY, 7 * DAY], fast: [MINUTE, 2 * MINUTE] };
const WANTING_PERCENT = 30;

export type Stage = 0 | 1 | 2;

export function stageOf({ pace, age }: { pace: Pace; age: number }): Stage {
  const [young, grown] = GROWS_AT[pace];
  if (age < young) return 0;
  return age < grown ? 1 : 2;
}

/** The stats low enough to complain of, lowest first. */
export const wants = (pet: Pet): Stat[] => STATS
  .filter((stat) => percent(pet, stat) <= WANTING_PERCENT)
  .sort((one, other) => pet.stats[one] - pet.stats[other]);

export type Call = Stat | 'death';

/** The messages due between two states. Death makes the others pointless. */
export function callsBetween(before: Pet, after: Pet): Call[] {
  if (!isAway(after) || before.activity === 'dead') return [];
  if (after.activity === 'dead') return ['death'];
  return STATS.filter((stat) => after.called[stat] && !before.called[stat]);
}

/** A call that fell due but was not sent, as when the page was closed, is still owed. */
export const withUnsentCallsDue = (before: Pet, after: Pet, sent: Call[]): Pet => ({
  ...after,
  called: perStat((stat) => after.called[stat] && (before.called[stat] || sent.includes(stat))),
});

/** What the tab's title and icon should be asking for. */
export function standingCall(pet: Pet): Call | undefined {
  if (!isAway(pet) || pet.holiday !== 'none') return undefined;
  if (pet.activity === 'dead') return 'death';
  return wants(pet).find((stat) => pet.stats[stat] <= LEVELS.call);
}

export interface Absence {
  /** How long he lived alone. */
  span: number;
  grew: boolean;
  tookHoliday: boolean;
  /** The player has come in the nick of time. */
  begs: boolean;
  wants: Stat[];
}

/** What he has to tell, from his state just before the player is back. */
export const absenceOf = (pet: Pet): Absence => ({
  span: pet.age - pet.marks.left,
  grew: stageOf(pet) > stageOf({ pace: pet.pace, age: pet.marks.left }),
  tookHoliday: pet.holiday === 'own',
  begs: isInDanger(pet),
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
