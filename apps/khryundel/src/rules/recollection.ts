// Changes what he remembers of the child, and chooses what he brings up on a day.
import { addDays, daysBetween } from '@igroteka/game-core/calendar';
import { FACTS, type Fact, type Memories } from './memories.ts';

export interface Told { fact: Fact; value: string }

/** A change is always later than what it replaces, even if the clock has been set back. */
export const withMemory = (memories: Memories, { fact, value }: Told, now: number): Memories => (
  { ...memories, [fact]: { value, at: Math.max(now, (memories[fact]?.at ?? 0) + 1) } }
);

export const toldIn = (memories: Memories): Told[] => FACTS
  .map((fact) => ({ fact, value: memories[fact]?.value ?? '' })).filter(({ value }) => value);

/** So many days in a row make a child who comes every day. */
const FAITHFUL_DAYS = 3;

/** A birthday on 29 February is kept on the 28th in other years. */
export const isBirthday = (birthday: string, today: string): boolean => birthday === today.slice(5)
  || (birthday === '02-29' && today.endsWith('02-28') && addDays(today, 1).endsWith('03-01'));

/**
 * Her birthday, or else each day the next of: a thing that she told him on an earlier day, and that
 * she comes every day. `earlier` is what she told him before today.
 */
export function recollectionOn(
  today: string,
  earlier: Told[],
  visits: readonly string[],
): Told | 'birthday' | 'faithful' | undefined {
  if (earlier.some(({ fact, value }) => fact === 'birthday' && isBirthday(value, today))) return 'birthday';
  const isFaithful = Array.from({ length: FAITHFUL_DAYS - 1 }, (_, ago) => addDays(today, -ago - 1))
    .every((day) => visits.includes(day));
  const choices = [...earlier, ...isFaithful ? ['faithful' as const] : []];
  return choices.at(daysBetween('1970-01-01', today) % choices.length);
}
