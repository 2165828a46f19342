import { DAY, HOUR, MINUTE } from '../rules/pet.ts';

/** A length of time in the one unit that a person would use for it. */
export function splitSpan(ms: number): { count: number; unit: 'day' | 'hour' | 'minute' } {
  if (ms >= 2 * DAY) return { count: Math.floor(ms / DAY), unit: 'day' };
  return ms >= HOUR
    ? { count: Math.floor(ms / HOUR), unit: 'hour' }
    : { count: Math.floor(ms / MINUTE), unit: 'minute' };
}
