// What both puzzles ask of a pasted text before they look for a board in it.

/** Room for the longest game, with a space after each move. */
export const MAX_WORDS = 250_000;

/**
 * The parsers examine every line, which takes seconds over the megabytes that a recording is
 * allowed, so the words are counted first.
 */
export function hasTooManyWords(text: string): boolean {
  const word = /[^\s,;|/]+/g;
  let count = 0;
  while (count <= MAX_WORDS && word.test(text)) count += 1;
  return count > MAX_WORDS;
}

const ADDRESS = /https?:\/\/\S|\bwww\.\w|\w\.[a-z]{2,8}\//i;
/** "Look at this:" and the address. */
const MOST_WORDS_OF_A_LINK = 4;

/** Whether a text is a web address with a few words at most, or merely mentions one. */
export function addressIn(text: string): 'alone' | 'mentioned' | undefined {
  if (!ADDRESS.test(text)) return undefined;
  return text.trim().split(/\s+/).length > MOST_WORDS_OF_A_LINK ? 'mentioned' : 'alone';
}
