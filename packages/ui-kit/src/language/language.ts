// Only the language on show is loaded. Words lie in `text/ru/` and `text/en/`, a file a feature,
// and are fetched with the feature that imports their table.
import { computed, signal, type ReadonlySignal } from '@preact/signals-core';

export const LANGUAGES = ['ru', 'en'] as const;
export type Language = typeof LANGUAGES[number];

type Loader<Words> = () => Promise<{ default: Words }>;

interface Table {
  loaders: Record<Language, Loader<unknown>>;
  words: Partial<Record<Language, unknown>>;
}

const tables: Table[] = [];
const shown = signal<Language>('ru');
let wanted: Language = 'ru';

/** One page shows one game, so the language is the page's. Set it through the preferences. */
export const language: ReadonlySignal<Language> = shown;

/** A feature's words in the current language. `lazily` has them ready before the feature runs. */
export function translated<Words>(
  loaders: { ru: Loader<Words>; en: Loader<NoInfer<Words>> },
): ReadonlySignal<Words> {
  const table: Table = { loaders, words: {} };
  tables.push(table);
  return computed(() => table.words[shown.value] as Words);
}

/** Fetches what the imported tables lack. It looks again, as more may be imported meanwhile. */
export async function loadWords(of: Language = shown.peek()): Promise<void> {
  const lacking = tables.filter(({ words }) => !words[of]);
  if (lacking.length === 0) return;
  await Promise.all(lacking.map(async ({ loaders, words }) => {
    words[of] = (await loaders[of]()).default;
  }));
  await loadWords(of);
}

/** Changes the language once all its words are here, so that no screen is half translated. */
export async function switchLanguage(next: Language): Promise<void> {
  wanted = next;
  await loadWords(next);
  if (wanted === next) shown.value = next;
}

/** A count with its noun: `countRu(2, 'ход', 'хода', 'ходов')` is "2 хода". */
export function countRu(count: number, one: string, few: string, many: string): string {
  const forms: Partial<Record<Intl.LDMLPluralRule, string>> = { one, many };
  return `${count} ${forms[new Intl.PluralRules('ru').select(count)] ?? few}`;
}

export const countEn = (count: number, one: string, other = `${one}s`): string => (
  `${count} ${count === 1 ? one : other}`
);
