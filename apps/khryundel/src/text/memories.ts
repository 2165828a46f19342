// What he remembers of the child, in the language on show.
import type { Memories } from '../rules/memories.ts';
import type { Told } from '../rules/recollection.ts';
import { locale, moreText } from './index.ts';

/** As the menu lists it. */
export function valueWords({ fact, value }: Told): string {
  if (fact === 'name') return value;
  if (fact !== 'birthday') {
    const kinds: Record<string, string> = moreText.value.memories.kinds[fact];
    return Object.hasOwn(kinds, value) ? kinds[value] : value;
  }
  // 2000 was a leap year.
  return new Date(`2000-${value}T12:00`).toLocaleDateString(locale.value, { day: 'numeric', month: 'long' });
}

export const factWords = (told: Told): string => (
  moreText.value.memories.said[told.fact](valueWords(told))
);

export function recollectionWords(recollection: Told | 'birthday' | 'faithful', { name }: Memories): string {
  const words = moreText.value.memories;
  const child = name?.value ? `, ${name.value}` : '';
  return typeof recollection === 'string'
    ? words[recollection](child)
    : words.recollections[recollection.fact](child, valueWords(recollection));
}
