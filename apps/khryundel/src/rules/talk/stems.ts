// The notation of the word lists. An entry is a regular expression over whole lower-case words,
// with «е» for «ё» and no apostrophes. A `*` stands for any letters, and a `~` for up to three
// words in between. Entries are parted by commas or by `|`.

/** Unstressed vowels are written as they are heard: «превет», «спосибо». */
const russianByEar = (stems: string): string => stems.replace(/[а-я]{5,}/g, (word) => (
  word.replace(/[ао]/g, '[ао]').replace(/[еи]/g, '[еи]')
));

/** "Herts", "scerd", "woried", "bleedin". */
const englishByEar = (stems: string): string => stems.replace(/[a-z]{5,}|hurt/g, (word) => (
  word.replace(/ared$/, '[ae]i?red').replace(/[eiu]r/g, '[eiu]r').replace(/ed$/, 'e?d')
    .replace(/ing$/, 'ing?')
    .replace(/([^aeiou])\1/g, '$1$1?')
));

/**
 * Russian is compared without double letters, which folds both a drawl and a common slip.
 * «Ее» stays, or «нее» would be «не».
 */
const withoutDoubles = (text: string): string => text.replace(/(е)ее+|([а-дж-я])\2+(?!\?)/g, '$1$2');

/** English needs its double letters, so a drawl is read in two ways: "heeelp" and "bleeeed". */
export const withoutDrawl = (line: string): string[] => [...new Set(
  ['$1', '$1$1'].map((letters) => withoutDoubles(line).replace(/([a-z])\1{2,}/g, letters)),
)];

const ANY_GAP = '(?:\\s\\S+){0,3}?\\s';

/** For words on one line. */
export function patternOf(stems: string, gap = ANY_GAP): RegExp {
  const source = stems.trim()
    .replace(/,\s+/g, '|')
    .replace(/(?<!\.)\*/g, '\\S*')
    .replaceAll(' ', '\\s')
    .replaceAll('~', gap);
  return new RegExp(`(?<=^|\\s)(?:${source})(?=\\s|$)`, 'u');
}

/** A pattern that allows for spelling by ear. Test it on a line from `withoutDrawl`. */
export function byEar(russian: string, english: string): RegExp {
  const signsOptional = russianByEar(withoutDoubles(russian))
    .replace(/ь(?=[а-я(])/g, '[ьъ]?')
    .replace(/ъ(?!\])/g, '[ьъ]');
  return patternOf(`${signsOptional.trim()}|${englishByEar(english).trim()}`);
}

/** A pattern that is made at its first use. Making all of them at once would hold up the page. */
export type LazyPattern = () => RegExp;

export function lazyPattern(make: () => RegExp): LazyPattern {
  let pattern: RegExp | undefined;
  return () => {
    pattern ??= make();
    return pattern;
  };
}
