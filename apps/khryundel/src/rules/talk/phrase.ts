// A phrase as the player gave it, and as plain words.

/** So much of a phrase is shown. Far more is read, since danger may be told at its very end. */
export const LONGEST_PHRASE = 140;
export const LONGEST_READ = 2000;

/** Text as it is shown: on one line and of a length that fits. Empty if nothing was said. */
export function tidyPhrase(raw: string, longest = LONGEST_PHRASE): string {
  const line = raw.normalize().replace(/[\s\u200b\p{Cc}]+/gu, ' ').trim();
  // Joiners and direction marks are not white space, yet a phrase of them says nothing.
  if (/^[ \p{Default_Ignorable_Code_Point}]*$/u.test(line)) return '';
  const letters = Array.from(line);
  return letters.length > longest ? `${letters.slice(0, longest - 1).join('')}…` : line;
}

const SPELLED_OUT = new Map(Object.entries({
  u: 'you', r: 'are', ur: 'your', '+': 'plus', '×': 'times', '*': 'times', '−': 'minus', тибя: 'тебя', тибе: 'тебе', миня: 'меня', лублю: 'люблю', wot: 'what', wat: 'what', yor: 'your', abt: 'about', smth: 'something',
}));

/** Lower-case words, numbers and emoji, with a comma wherever punctuation parts them. */
export function wordsOf(phrase: string): string[] {
  const plain = phrase.normalize('NFKC').toLowerCase().replaceAll('ё', 'е')
    .replace(/['’ʼ`\p{M}\p{Cf}]/gu, '')
    .replace(/(?<=\d ?)-(?= ?\d)/g, '−')
    .replace(/[.;:!?…]/g, ',');
  const words = plain.match(/\p{L}+|\d+|\p{Extended_Pictographic}|,|(?<=\d ?)[+×*−]/gu) ?? [];
  return words.map((word) => SPELLED_OUT.get(word) ?? word);
}

const LATIN_KEYS = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`";
const RUSSIAN_KEYS = 'йцукенгшщзхъфывапролджэячсмитьбюё';

/** What the same keys give in the other layout: «ghbdtn» is «привет», and «руддщ» is "hello". */
export function inOtherLayout(phrase: string): string {
  const [from, to] = /[а-яё]/i.test(phrase) ? [RUSSIAN_KEYS, LATIN_KEYS] : [LATIN_KEYS, RUSSIAN_KEYS];
  return phrase.toLowerCase().replace(/./g, (key) => to.charAt(from.indexOf(key)) || key);
}
