// His word tables, and the lines that are put together from several entries.
import { language, translated } from '@igroteka/ui-kit/language';
import { computed } from '@preact/signals-core';
import type { Absence } from '../rules/life.ts';
import {
  DAY, HOUR, MINUTE, type Pet,
} from '../rules/pet.ts';

export const text = translated('screen', {
  ru: () => import('./ru/screen.ts'),
  en: () => import('./en/screen.ts'),
});

/** The words of lazy features, which alone may read them. His talk has a table of its own. */
export const moreText = translated('more', {
  ru: () => import('./ru/more.ts'),
  en: () => import('./en/more.ts'),
});

export const locale = computed(() => (language.value === 'ru' ? 'ru-RU' : 'en-US'));

export const nameOf = ({ name }: Pick<Pet, 'name'>): string => name || text.value.name;

const NIGHT = 6 * HOUR;

/** What he says about the time that he spent alone. */
export function welcome({
  span, grew, tookHoliday, begs, wants,
}: Absence, age: number): string {
  const words = text.value.welcome;
  if (begs) return words.begs;
  if (span < MINUTE) return words.brief;
  const doings = [words.slept, ...grew ? [words.grew] : [], ...wants.map((stat) => words[stat])];
  const opening = tookHoliday ? words.holiday : words.away(span);
  // Each night has the next dream, so that no two mornings in a row are alike.
  const dreamNumber = span < NIGHT ? span / MINUTE : Math.round(age / DAY);
  const dream = words.dreams[Math.floor(dreamNumber) % words.dreams.length];
  if (doings.length === 1) return `${opening}\n${dream}`;
  return `${opening}\n${words.did(new Intl.ListFormat(locale.value).format(doings))}`;
}

/** Under `controls=minimal` there is no menu, and he does not point to it. */
export function dozeLine(isMinimal: boolean): string {
  const { dozed, tryFast } = text.value.says;
  return isMinimal ? dozed : `${dozed} ${tryFast}`;
}
