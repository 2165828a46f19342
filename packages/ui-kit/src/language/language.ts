// Only the language on show is loaded. Each package keeps its words in `text/ru/` and `text/en/`,
// in a few tables. Tables of one group, such as the first screen's, are fetched together.
import { computed, signal, type ReadonlySignal } from '@preact/signals-core';

export const LANGUAGES = ['ru', 'en'] as const;
export type Language = typeof LANGUAGES[number];

/** The first screen's words, those of the lazy features, and those of a talking character. */
export type WordGroup = 'screen' | 'more' | 'talk';

type Loader<Words> = () => Promise<{ default: Words }>;

interface Table {
  group: WordGroup;
  loaders: Record<Language, Loader<unknown>>;
  words: Partial<Record<Language, unknown>>;
}

const tables: Table[] = [];
const groupsInUse = new Set<WordGroup>(['screen']);
const shown = signal<Language>('ru');
let wanted: Language = 'ru';

/** One page shows one game, so the language is the page's. Set it through the preferences. */
export const language: ReadonlySignal<Language> = shown;

/** A table of words in the current language. Read it only once its group is loaded. */
export function translated<Words>(
  group: WordGroup,
  loaders: { ru: Loader<Words>; en: Loader<NoInfer<Words>> },
): ReadonlySignal<Words> {
  const table: Table = { group, loaders, words: {} };
  tables.push(table);
  return computed(() => table.words[shown.value] as Words);
}

/** Fetches the missing tables, and checks again, as the language or groups may have changed. */
async function loadTables(languageNow: () => Language): Promise<void> {
  const code = languageNow();
  const missing = tables.filter(({ group, words }) => groupsInUse.has(group) && !words[code]);
  if (missing.length === 0) return;
  await Promise.all(missing.map(async ({ loaders, words }) => {
    words[code] = (await loaders[code]()).default;
  }));
  await loadTables(languageNow);
}

/** Loads groups of words in the language on show. A later change of language includes them. */
export function loadWords(groups: readonly WordGroup[]): Promise<void> {
  groups.forEach((group) => groupsInUse.add(group));
  return loadTables(() => shown.peek());
}

/** Changes the language once all its words are here, so that no screen is half translated. */
export async function switchLanguage(next: Language): Promise<void> {
  wanted = next;
  await loadTables(() => next);
  if (wanted === next) shown.value = next;
}

/** Slow to make, so it is made once. */
let pluralsRu: Intl.PluralRules | undefined;

/** A count with its noun: `countRu(2, 'ход', 'хода', 'ходов')` is "2 хода". */
export function countRu(count: number, one: string, few: string, many: string): string {
  const forms: Partial<Record<Intl.LDMLPluralRule, string>> = { one, many };
  pluralsRu ??= new Intl.PluralRules('ru');
  return `${count} ${forms[pluralsRu.select(count)] ?? few}`;
}

export const countEn = (count: number, one: string, other = `${one}s`): string => (
  `${count} ${count === 1 ? one : other}`
);
