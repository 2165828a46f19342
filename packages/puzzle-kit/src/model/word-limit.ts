// A cheap size check for pasted text. The parsers examine every line, which takes seconds over the
// megabytes that a recording is allowed, so the words are counted first.

/** Room for the longest game, with a space after each move. */
export const MAX_WORDS = 250_000;

export function hasTooManyWords(text: string): boolean {
  const word = /[^\s,;|/]+/g;
  let count = 0;
  while (count <= MAX_WORDS && word.test(text)) count += 1;
  return count > MAX_WORDS;
}
