// His name: as it is kept, and as it stands in a phrase.
import { tidyPhrase, wordsOf } from './phrase.ts';

export const LONGEST_NAME = 24;

export const tidyName = (raw: string): string => tidyPhrase(raw, LONGEST_NAME);

/** His name may be an ordinary word too: "I am not happy" does not address a pig named Happy. */
const BEFORE_PLAIN_WORD = /(^| )((я|мне|im|i am|i feel)( (очень|так|very|so|really))*|an?|не|not)$/;

/** The words without his name, which may be in any Russian case: «Борька», «Борьку». */
export function withoutName(words: string[], name: string): string[] {
  const stems = wordsOf(name).filter((word) => word !== ',')
    .map((word) => word.replace(/(?<=.{3})[аяоейь]$/, ''));
  const isName = (word: string): boolean => stems.some((stem) => (
    word.startsWith(stem) && /^([аяоеуюыийь]|о[йм]|е[йм])?$/.test(word.slice(stem.length))
  ));
  const start = words.findIndex((_, place) => (
    stems.every((__, offset) => isName(words[place + offset] ?? ''))
    && !BEFORE_PLAIN_WORD.test(words.slice(0, place).join(' '))
  ));
  return start < 0 ? words : [...words.slice(0, start), ...words.slice(start + stems.length)];
}
