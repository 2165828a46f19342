// His calls: the messages that he sends while the player is away, when a stat is low or he dies.
import { advance, untilCrossing } from './advance.ts';
import { apply } from './events.ts';
import { wants } from './life.ts';
import {
  isAway, perStat, STATS, type Pet, type Stat,
} from './pet.ts';
import { LEVELS } from './rates.ts';

export type Call = Stat | 'death';

/** The messages due between two states. Death makes the others pointless. */
export function callsBetween(before: Pet, after: Pet): Call[] {
  if (!isAway(after) || before.activity === 'dead') return [];
  if (after.activity === 'dead') return ['death'];
  return STATS.filter((stat) => after.called[stat] && !before.called[stat]);
}

/** Clears `called` for a call that fell due but was not sent, so that it is sent later. */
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

/** Every call that he will make if the player leaves now and stays away, with its clock time. */
export function forecastCalls(pet: Pet): { call: Call; at: number }[] {
  const calls: { call: Call; at: number }[] = [];
  let before = pet;
  let after = apply({ ...pet, latestClock: pet.at }, { type: 'leave' });
  for (;;) {
    for (const call of callsBetween(before, after)) calls.push({ call, at: after.at });
    const wait = untilCrossing(after);
    if (wait === Infinity) return calls;
    [before, after] = [after, advance(after, after.at + wait)];
  }
}
