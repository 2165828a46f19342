import { advance, untilCrossing } from './advance.ts';
import { apply } from './events.ts';
import { callsBetween, type Call } from './life.ts';
import type { Pet } from './pet.ts';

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
