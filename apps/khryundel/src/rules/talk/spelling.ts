// Which words are everyday ones, and which are a word of danger that was misspelt.
import dangerEn from './danger-en.ts';
import dangerRu from './danger-ru.ts';
import english from './everyday-en.ts';
import russian from './everyday-ru.ts';
import { byEar, lazyPattern, withoutDrawl } from './stems.ts';

export const EVERYDAY = lazyPattern(() => (
  byEar(Object.values(russian).join(', '), Object.values(english).join(', '))
));
const GRAMMAR = lazyPattern(() => byEar(russian.grammar, english.grammar));
const TIME = lazyPattern(() => byEar(russian.time, english.time));
const OFTEN_MISSPELT = `${dangerRu.oftenMisspelt}, ${dangerEn.oftenMisspelt}`.match(/\p{L}+/gu) ?? [];
/** Real words that are one slip from a word of danger. */
const LOOK_ALIKES = /^(b(r?each|reeding|lending|uttery|atter)|cooking|private|strange|breath|помоги)$/;

export const isEveryday = (word: string): boolean => (
  withoutDrawl(word).some((each) => EVERYDAY().test(each))
);

/** A pronoun, an article, a preposition or the like. */
export const isFunctionWord = (word: string): boolean => (
  withoutDrawl(word).some((each) => GRAMMAR().test(each))
);

/** A word of time, or a number. */
export const isTimeWord = (word: string): boolean => TIME().test(word);

/** After the first, one letter is wrong, missing or extra, or two have changed places. */
function isOneSlipFrom(word: string, meant: string): boolean {
  const at = Array.from(meant).findIndex((letter, place) => letter !== word[place]);
  if (at === 0) return false;
  if (at < 0) return word.length === meant.length + 1;
  const [typed, right] = [word.slice(at), meant.slice(at)];
  return typed.slice(1) === right.slice(1) || typed.slice(1) === right || typed === right.slice(1)
    || typed === `${right[1]}${right[0]}${right.slice(2)}`;
}

function corrected(word: string): string {
  const meant = OFTEN_MISSPELT.find((each) => isOneSlipFrom(word, each));
  return meant && !LOOK_ALIKES.test(word) && !isEveryday(word) ? meant : word;
}

/** The line with the commonest slips put right: «нехачу жыть», «хочеца», "havnt", "unconcious". */
export const respelt = (line: string): string => line
  .replace(/([жш])ы/g, '$1и')
  .replace(/(^| )не(?=х[оа][чт]|м[оа][гж]|дыш|корм|да[юе]т|пуска|зна[юе]|вста|буд)/g, '$1не ')
  .replace(/(?<=^| )([хм])а(?=[чг]у( |$))/g, '$1о')
  .replace(/(\S+[аеиюя])(?:ца|тса)(?= |$)/g, (word, stem: string) => (isEveryday(word) ? word : `${stem}тся`))
  .replace(/\bhavnt\b/g, 'havent')
  .replace(/\b(dosnt|dosent)\b/g, 'doesnt')
  .replace(/\p{L}+/gu, corrected);
