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

/** Between visits on two days in a row, less time than this has passed. */
const ABSENCE = 2 * DAY;

/** His greeting, and what he did alone. `child` is her name, if he knows it. */
export function welcome({
  span, grew, tookHoliday, begs, wants,
}: Absence, age: number, child = ''): string {
  const words = text.value.welcome;
  if (begs) return words.begs;
  if (span < MINUTE) return words.brief;
  const doings = [words.slept, ...grew ? [words.grew] : [], ...wants.map((stat) => words[stat])];
  // Each night has the next dream, so that no two mornings in a row are alike.
  const dreamNumber = span < NIGHT ? span / MINUTE : Math.round(age / DAY);
  const dream = words.dreams[Math.floor(dreamNumber) % words.dreams.length];
  const hello = `${words.hello[Math.floor(dreamNumber) % words.hello.length]}${child && `, ${child}`}!`;
  const absence = span < ABSENCE ? '' : ` ${words.away(span)}`;
  const opening = hello + (tookHoliday ? ` ${words.holiday}` : absence);
  if (doings.length === 1) return `${opening}\n${dream}`;
  return `${opening}\n${words.did(new Intl.ListFormat(locale.value).format(doings))}`;
}

/** Under `controls=minimal` there is no menu, and he does not point to it. */
export function dozeLine(isMinimal: boolean): string {
  const { dozed, tryFast } = text.value.says;
  return isMinimal ? dozed : `${dozed} ${tryFast}`;
}
