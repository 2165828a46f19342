// Readers of typed text weigh every line, which takes seconds over the megabytes that a recording
// is allowed. Counting words costs next to nothing, so it comes first.

/** Room for the longest game, with a space after each move. */
export const MAX_WORDS = 250_000;

export function hasTooManyWords(text: string): boolean {
  const word = /[^\s,;|/]+/g;
  let count = 0;
  while (count <= MAX_WORDS && word.test(text)) count += 1;
  return count > MAX_WORDS;
}
