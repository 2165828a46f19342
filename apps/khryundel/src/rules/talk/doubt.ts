// Whether a phrase is understood well enough for a cheerful answer. This is what makes a missed
// danger safe: a word is suspect until it is known to be harmless, and not the other way round.
import {
  FEWEST_WORDS, mayBeDanger, ruleMatcher, SOMEONE, type Rule,
} from './danger.ts';
import { withoutName } from './names.ts';
import { wordsOf } from './phrase.ts';
import { isFunctionWord, isTimeWord } from './spelling.ts';
import { graveChance, topicsOfWord } from './topic-model.ts';
import { BEYOND_HIM, isAmong, type TalkTopic } from './topics.ts';
import { isKnown } from './understand.ts';

/** Known words that may tell of something bad when they come together. */
const DOUBTFUL_MIXES: Rule[] = [
  [SOMEONE, ['not', 'secret', 'delicate', 'undress', 'private', 'touch', 'unwanted', 'final', 'die']],
  ['stranger'],
  [['burn', 'weapon']],
  ['self', ['undress', 'private', 'body', 'height', 'weapon', 'poison', 'die', 'alone']],
  [['self', ...SOMEONE], ['hit', 'rough', 'wound', 'fall', 'burn', 'sink', 'absent']],
];
/** The answers to these are calm already, or the phrase is plainly about him. */
const CALM: TalkTopic[] = [
  'dislike', 'denial', 'relief', 'secret', 'unsure', 'no', 'stop', 'scolding', 'reassurance',
  'sorry', 'bored',
];

/**
 * These tell nothing of the child's life. If he is sure of one, and every word speaks for it, a
 * doubtful mix is an accident: "are you a man?", «я побил рекорд».
 */
const NO_NEWS: TalkTopic[] = [
  'boy', 'real', 'name', 'age', 'his-family', 'doing', 'likes', 'memory', 'forget', 'why', 'errand',
  'riddle', 'joke', 'tale', 'song', 'apples', 'ball', 'record', 'tooth', 'friendship', 'scolding',
  'reassurance', 'confused', 'wait', 'chat', 'stay', 'stop', 'tired', 'denial', 'relief', 'dislike',
];
const PLAIN_CHANCE = 0.85;

/**
 * The classifier of topics knows grave phrases too. Above one chance of that he is always careful.
 * Below the other, if he is sure of the topic, a stray or unknown word is no reason to be.
 */
const GRAVE_CHANCE = { doubtful: 0.2, negligible: 0.005 };
const SURE_CHANCE = 0.5;
const FOR_EVER = /навсегда|насовсем|навеки|for ?ever|for good/;

/** The word after these is a name: «друга зовут Тиша». */
const NAMED = /^(зовут|звать|назвал.?|named|called)$/;
/** So is a word with a capital in the middle of a sentence. */
const CAPITALISED = /(?<=\p{Ll},? )\p{Lu}\p{Ll}+/gu;

/** Harmless words can add up to something grave: "candies from nanas monday tuesday box". */
const MOST_STRAY_WORDS = 2;

interface Context {
  topic: TalkTopic;
  chance: number;
  /** His own, and any that the phrase gives. */
  names: (string | undefined)[];
  /** It answers a riddle or a question of his, so it may be any noun. */
  isAnswer: boolean;
}

const wordsBesideNames = (phrase: string, names: Context['names']): string[] => (
  [...names, ...phrase.match(CAPITALISED) ?? []]
    .reduce((rest, name) => withoutName(rest, name ?? ''), wordsOf(phrase))
    .filter((word, at, words) => word !== ',' && !NAMED.test(words[at - 1] ?? ''))
);

/** The words, even everyday ones, that have nothing to do with the topic. */
const strayWords = (words: string[], topic: TalkTopic): string[] => words
  .filter((word) => !isFunctionWord(word) && !isTimeWord(word))
  .filter((word) => !isAmong(topicsOfWord(word), topic));

export function isDoubtful(phrase: string, {
  topic, chance, names, isAnswer,
}: Context): boolean {
  const words = wordsBesideNames(phrase, names);
  const grave = graveChance(words);
  const stray = strayWords(words, topic);
  // "When is my birthday" only begins like "when my dad is home".
  const isPlainRecall = topic === 'memory' && stray.length === 0 && grave < GRAVE_CHANCE.negligible;
  if (!isPlainRecall && mayBeDanger(phrase)) return true;
  if (words.length >= FEWEST_WORDS && grave > GRAVE_CHANCE.doubtful) return true;
  if (isAmong(['farewell', 'goodnight'], topic) && FOR_EVER.test(words.join(' '))) return true;
  if (isAmong(NO_NEWS, topic) && chance >= PLAIN_CHANCE && stray.length === 0) return false;
  const unknown = words.filter((word) => !isKnown(word));
  const fits = ruleMatcher(phrase);
  const isToHim = fits(['him']) && !fits([SOMEONE]);
  if (DOUBTFUL_MIXES.some(fits)) return true;
  const isWary = !isToHim && !isAmong(CALM, topic);
  if (isWary && fits(['self', 'final'])) return true;
  const isUnderstood = topic !== 'other' && chance >= SURE_CHANCE
    && unknown.length <= words.length / 2;
  if (isUnderstood && grave < GRAVE_CHANCE.negligible) return false;
  // Somebody does something to the child, and it is not known to be kind.
  if (fits([SOMEONE, 'me']) && !fits(['nice'])) return true;
  if (isWary && fits(['self', 'not'])) return true;
  if (fits([['self', ...SOMEONE]]) && stray.length > MOST_STRAY_WORDS) return true;
  if (unknown.length === 0) return false;
  if (fits([SOMEONE])) return true;
  if (isAnswer) return unknown.length > 1 || fits([['me', 'not']]);
  // Russian leaves out the subject, so a phrase that names nobody may be about the child too.
  return fits(['self']) || !(isToHim || isAmong([...BEYOND_HIM, 'tale'], topic));
}

/** Whether a word that was given as a name may rather tell of something bad. */
export const isWorrying = (word: string): boolean => ruleMatcher(word)([[
  'hit', 'rough', 'wound', 'touch', 'private', 'undress', 'die', 'weapon', 'poison', 'secret', 'adult',
]]);

/** «Прыгни» and «ты можешь прыгнуть?» are requests, and «я хочу прыгнуть» is none. */
export function isAskedOfHim(phrase: string): boolean {
  const fits = ruleMatcher(phrase);
  return fits([['him', 'request']]) || !fits([['subject', ...SOMEONE]]);
}
