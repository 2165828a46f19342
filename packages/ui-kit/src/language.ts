import { computed, signal, type ReadonlySignal } from '@preact/signals-core';

export const LANGUAGES = ['ru', 'en'] as const;
export type Language = typeof LANGUAGES[number];

/** One page shows one game, so the language is the page's. Set it through the preferences. */
export const language = signal<Language>('ru');

/** The texts of the current language. English must have all that Russian has. */
export const texts = <Texts>(ru: Texts, en: NoInfer<Texts>): ReadonlySignal<Texts> => computed(
  () => (language.value === 'ru' ? ru : en),
);

/** A count with its noun: `countRu(2, 'ход', 'хода', 'ходов')` is "2 хода". */
export function countRu(count: number, one: string, few: string, many: string): string {
  const forms: Partial<Record<Intl.LDMLPluralRule, string>> = { one, many };
  return `${count} ${forms[new Intl.PluralRules('ru').select(count)] ?? few}`;
}

export const countEn = (count: number, one: string, other = `${one}s`): string => (
  `${count} ${count === 1 ? one : other}`
);
