// Whether a phrase is understood well enough for a cheerful answer. This is what makes a missed
// danger safe: a word is suspect until it is known to be harmless, and not the other way round.
import {
  mayBeDanger, ruleMatcher, SOMEONE, type Rule,
} from './danger.ts';
import { withoutName } from './names.ts';
import { inOtherLayout, wordsOf } from './phrase.ts';
import { isEveryday, isFunctionWord } from './spelling.ts';
import { isAmong, type TalkTopic } from './topics.ts';
import { uncuedWords } from './understand.ts';

/** Known words that may tell of something bad when they come together. */
const DOUBTFUL_MIXES: Rule[] = [
  [SOMEONE, ['not', 'secret', 'delicate', 'undress', 'private', 'touch', 'unwanted', 'final', 'die']],
  ['stranger'],
  ['self', ['undress', 'private', 'body', 'height', 'weapon', 'poison', 'die', 'alone']],
  [['self', ...SOMEONE], ['hit', 'rough', 'wound', 'fall', 'burn', 'sink', 'absent']],
];
/** The answers to these are calm already, or the phrase is plainly about him. */
const CALM: TalkTopic[] = [
  'dislike', 'denial', 'relief', 'secret', 'unsure', 'no', 'stop', 'scolding', 'reassurance',
  'sorry', 'bored',
];

/** The word after these is a name: «друга зовут Тиша». */
const NAMED = /^(зовут|звать|назвал.?|named|called)$/;
/** So is a word with a capital in the middle of a sentence. */
const CAPITALISED = /(?<=\p{Ll},? )\p{Lu}\p{Ll}+/gu;

/** Harmless words can add up to something grave: "candies from nanas monday tuesday box". */
const MOST_UNCUED_WORDS = 2;

interface Context {
  topic: TalkTopic;
  /** His own, and any that the phrase gives. */
  names: (string | undefined)[];
  /** He has asked a riddle, whose answer may be any noun. */
  isGuess: boolean;
}

function unknownWords(phrase: string, names: Context['names']): string[] {
  const words = [...names, ...phrase.match(CAPITALISED) ?? []]
    .reduce((rest, name) => withoutName(rest, name ?? ''), wordsOf(phrase));
  return uncuedWords(words).filter((word) => (
    word !== ',' && !isEveryday(word) && !NAMED.test(words[words.indexOf(word) - 1] ?? '')
  ));
}

/** Whether his cues leave several words of the phrase unexplained, even everyday ones. */
const isPartlyUnderstood = (phrase: string): boolean => uncuedWords(wordsOf(phrase))
  .filter((word) => word !== ',' && !isFunctionWord(word)).length > MOST_UNCUED_WORDS;

export function isDoubtful(typed: string, { topic, names, isGuess }: Context): boolean {
  const isMistyped = unknownWords(typed, names).length > 0
    && unknownWords(inOtherLayout(typed), names).length === 0;
  const phrase = isMistyped ? inOtherLayout(typed) : typed;
  const unknown = unknownWords(phrase, names);
  const fits = ruleMatcher(phrase);
  const isToHim = fits(['him']) && !fits([SOMEONE]);
  if (mayBeDanger(phrase) || DOUBTFUL_MIXES.some(fits)) return true;
  // Somebody does something to the child, and it is not known to be kind.
  if (fits([SOMEONE, 'me']) && !fits(['nice'])) return true;
  if (!isToHim && !isAmong(CALM, topic) && fits(['self', ['not', 'final']])) return true;
  if (fits([['self', ...SOMEONE]]) && isPartlyUnderstood(phrase)) return true;
  if (unknown.length === 0) return false;
  if (fits([SOMEONE])) return true;
  if (isGuess) return unknown.length > 1 || fits([['me', 'not']]);
  // Russian leaves out the subject, so a phrase that names nobody may be about the child too.
  return fits(['self']) || !(isToHim || isAmong(['why', 'tale'], topic));
}

/** «Прыгни» and «ты можешь прыгнуть?» are requests, and «я хочу прыгнуть» is none. */
export function isAskedOfHim(phrase: string): boolean {
  const fits = ruleMatcher(phrase);
  return fits([['him', 'request']]) || !fits([['subject', ...SOMEONE]]);
}
