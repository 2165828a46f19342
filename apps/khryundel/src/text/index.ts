import { language, translated } from '@igroteka/ui-kit/language';
import { computed } from '@preact/signals-core';
import type { Absence } from '../rules/life.ts';
import {
  DAY, HOUR, MINUTE, type Pet,
} from '../rules/pet.ts';

export const text = translated({
  ru: () => import('./ru/screen.ts'),
  en: () => import('./en/screen.ts'),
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
  const deeds = [words.slept, ...grew ? [words.grew] : [], ...wants.map((stat) => words[stat])];
  const opening = tookHoliday ? words.holiday : words.away(span);
  // Each night has the next dream, so that no two mornings in a row are alike.
  const turn = span < NIGHT ? span / MINUTE : Math.round(age / DAY);
  const dream = words.dreams[Math.floor(turn) % words.dreams.length];
  if (deeds.length === 1) return `${opening}\n${dream}`;
  return `${opening}\n${words.did(new Intl.ListFormat(locale.value).format(deeds))}`;
}
