// Names in a phrase: his own, a new one for him, and the child's.
import { describesChild } from './clauses.ts';
import { tidyPhrase, wordsOf } from './phrase.ts';

export const LONGEST_NAME = 24;

export const tidyName = (raw: string): string => tidyPhrase(raw, LONGEST_NAME);

/** His name may be an ordinary word too: "I am not happy" does not address a pig named Happy. */
const isPlainWordAfter = (before: string[]): boolean => (
  describesChild(` ${before.join(' ')} `) || /^(an?|не|not)$/.test(before.at(-1) ?? '')
);

/** The words without his name, which may be in any Russian case: «Борька», «Борьку». */
export function withoutName(words: string[], name: string): string[] {
  const stems = wordsOf(name).filter((word) => word !== ',')
    .map((word) => word.replace(/(?<=.{3})[аяоейь]$/, ''));
  const isName = (word: string): boolean => stems.some((stem) => (
    word.startsWith(stem) && /^([аяоеуюыийь]|о[йм]|е[йм])?$/.test(word.slice(stem.length))
  ));
  const start = words.findIndex((_, place) => (
    stems.every((__, offset) => isName(words[place + offset] ?? ''))
    && !isPlainWordAfter(words.slice(0, place))
  ));
  return start < 0 ? words : [...words.slice(0, start), ...words.slice(start + stems.length)];
}

const capitalised = (name?: string): string | undefined => (
  name && tidyName(name.replace(/^./u, (first) => first.toUpperCase()))
);

const NAMING = /(?<!(?:как|почему|не|what|why).*)(?:тебя (?:теперь )?(?:зовут|будут звать)|(?:назову|буду звать|буду называть) тебя|твое имя|твоё имя|your (?:new )?name is|(?:call|name) you) (?!не |not )([\p{L}\d-]+(?: [\p{L}\d-]+)?)[.!]*$/iu;
const INTRODUCTION = /(?<!как )(?:меня зовут|меня звать|my name is|call me) (?!не |not )(\p{L}+)/iu;
/** Only the capital tells «я Тимофей» from «я прыгаю». */
const BARE_INTRODUCTION = /^(?:[Аа] )?(?:[Яя]|[Ii]['’]?m|[Ii] am) (\p{Lu}\p{Ll}+)[.!]*$/u;

/** The name that the phrase would give him. */
export const newNameIn = (phrase: string): string | undefined => (
  capitalised(NAMING.exec(phrase)?.[1])
);

/** The name by which the child introduces themselves. */
export const ownNameIn = (phrase: string): string | undefined => (
  capitalised((INTRODUCTION.exec(phrase) ?? BARE_INTRODUCTION.exec(phrase))?.[1])
);
