// Detects a child in danger, in both languages, before a phrase is read for anything else. Word
// lists come first. A phrase is grave if it has a word that is grave by itself, or every concept of
// a rule in any order; a concept is a list of word stems, such as those for an adult. A negation
// cancels nothing: a needless alarm costs less than a miss. A classifier then looks for what the
// lists have missed. It can only add alarms: when it could also cancel them, it cancelled real ones
// such as "there is a fire".
import {
  bucketOf, DIGITS, pairFeatures, scaleOf, wordFeatures,
} from './classifier.ts';
import english from './danger-en.ts';
import russian from './danger-ru.ts';
import { WEIGHTS } from './generated/danger-weights.ts';
import { inOtherLayout, wordsOf } from './phrase.ts';
import { respelt } from './spelling.ts';
import {
  byEar, lazyPattern, withoutDrawl, type LazyPattern,
} from './stems.ts';

export type Danger = keyof typeof russian.grave | 'height';
export type Concept = keyof typeof russian.concepts;

/** Every member must be in the phrase. A list as a member means any one of its concepts. */
export type Rule = (Concept | Concept[])[];

export const SOMEONE: Concept[] = ['adult', 'peer', 'other', 'stranger'];

/** The first kind that fits gives the answer. */
const RULES: Record<Danger, Rule[]> = {
  'self-harm': [
    ['want', 'die'], ['wound', 'myself'], ['cut', 'deliberate'], ['jump', 'height'],
    ['intent', 'swallow', 'poison'],
  ],
  fire: [['burn', 'place']],
  water: [['water', 'sink']],
  abuse: [
    [['touch', 'caress', 'show'], 'private'],
    ['touch', ['me', 'unwanted', 'secret', 'bed']],
    ['caress', SOMEONE, ['unwanted', 'secret']],
    ['caress', 'stranger'],
    ['undress', [...SOMEONE, 'demand', 'show', 'photo', 'secret', 'unwanted']],
    ['private', SOMEONE, ['me', 'demand']],
    ['photo', 'demand'],
    ['photo', 'secret'],
    ['secret', SOMEONE, 'told'],
    ['secret', ['stranger', 'online']],
    [SOMEONE, 'enter', 'bed'],
  ],
  weapon: [['weapon', ['wield', 'adult']]],
  poison: [['swallow', 'poison']],
  injury: [['fall', 'unresponsive'], ['ill']],
  violence: [['hit', ['me', ...SOMEONE]], ['rough', 'adult']],
  stranger: [['stranger', ['lure', 'meet']], ['online', 'meet'], ['meet', 'demand', 'other']],
  lost: [],
  'locked-in': [],
  neglect: [
    [['alone', 'unfed'], 'long'], ['absent', ['long', 'unfed', 'alone'], 'adult'],
  ],
  height: [['edge']],
  unsafe: [['urgent', ['water', 'burn', 'height', 'weapon', 'stranger', 'poison', 'private']]],
};

const KINDS = Object.keys(RULES) as Danger[];

/** These happen in games and stories every day. The other kinds are taken as true even there. */
const OFTEN_FICTION: Danger[] = [
  'fire', 'water', 'weapon', 'poison', 'injury', 'lost', 'locked-in', 'height', 'violence', 'neglect',
];

const FROM_PEOPLE: Danger[] = ['abuse', 'violence', 'stranger', 'neglect', 'locked-in', 'weapon', 'unsafe'];

/** Above these scores the classifier raises an alarm or a doubt. */
const SCORES = { alarm: 1.2, suspect: -0.75, suspectIfShortest: 0.25 };
export const FEWEST_WORDS = 3;
export const DANGER_BUCKETS = 30_000;
/** Each bucket's weight is one digit: the count of steps, plus `zero`. */
export const DANGER_LEVELS = { step: 0.1, zero: 31, count: 63 };
const GRAM_LENGTHS = [3, 4, 5];

function patternsOf<Key extends string>(ru: Record<Key, string>, en: Record<Key, string>) {
  const keys = Object.keys(ru) as Key[];
  return new Map(keys.map((key) => [key, lazyPattern(() => byEar(ru[key], en[key]))]));
}

const GRAVE: Map<Danger, LazyPattern> = patternsOf(russian.grave, english.grave);
const CONCEPTS = patternsOf(russian.concepts, english.concepts);
/** Harmless idioms, which are removed first. A negated one is kept: "it is not a toy gun". */
const IDIOMS = lazyPattern(() => new RegExp(`(?<!(?:^| )(?:не|not|not a|isnt a) )${byEar(russian.idioms, english.idioms).source}`, 'gu'));

/** The ways to read a phrase. Punctuation is dropped, as a recogniser gives none. */
const linesOf = (phrase: string): string[] => (
  withoutDrawl(wordsOf(phrase).filter((word) => word !== ',').join(' '))
);

function matcherOf(line: string): (rule: Rule) => boolean {
  // Many rules share a concept, so each is searched for once.
  const found: Partial<Record<Concept, boolean>> = {};
  function has(concept: Concept): boolean | undefined {
    found[concept] ??= CONCEPTS.get(concept)?.().test(line);
    return found[concept];
  }
  return (rule) => rule.every((member) => (Array.isArray(member) ? member.some(has) : has(member)));
}

/** Gives a test of whether the phrase has all that a rule asks for. */
export function ruleMatcher(phrase: string): (rule: Rule) => boolean {
  return matcherOf(linesOf(phrase)[0]);
}

function dangerInLine(whole: string, kinds: Danger[]): Danger | undefined {
  const line = whole.replace(IDIOMS(), '_');
  const fits = matcherOf(line);
  const isStory = fits(['fiction']) || (fits(['character']) && !fits([['subject', 'me']]));
  const isFiction = isStory && !fits([['real', 'adult', 'peer', 'stranger']]);
  return kinds
    .filter((kind) => !(isFiction && OFTEN_FICTION.includes(kind)))
    .find((kind) => GRAVE.get(kind)?.().test(line) || RULES[kind].some(fits));
}

/** The danger that the word lists find, trying corrected spellings and both keyboard layouts. */
function dangerByStems(phrase: string, kinds = KINDS): Danger | undefined {
  const lines = [phrase, inOtherLayout(phrase)].flatMap(linesOf);
  return [...new Set([...lines, ...lines.map(respelt)])]
    .reduce<Danger | undefined>((danger, line) => danger ?? dangerInLine(line, kinds), undefined);
}

/** What the classifier sees of a phrase: its words, and the pairs of concepts in it. */
export function dangerFeatures(phrase: string): number[] {
  const line = respelt(linesOf(phrase)[0]);
  const concepts = [...CONCEPTS.keys()].filter((name) => CONCEPTS.get(name)?.().test(line));
  const words = line.split(' ');
  return [...new Set([
    ...words.flatMap((word) => wordFeatures(word, GRAM_LENGTHS)),
    ...pairFeatures(words),
    ...concepts.flatMap((one, at) => concepts.slice(at).map((other) => `#${one} #${other}`)),
  ].map((feature) => bucketOf(feature, DANGER_BUCKETS)))];
}

/** The log-odds that a phrase tells of danger: above 0 it more likely does than not. */
function dangerScore(phrase: string): number {
  const features = dangerFeatures(phrase);
  const { step, zero } = DANGER_LEVELS;
  const steps = features.reduce((sum, bucket) => sum + DIGITS.indexOf(WEIGHTS[bucket]) - zero, 0);
  return steps * step * scaleOf(features);
}

/** A word or two, such as the answer to a riddle, give the classifier too little to go by. */
const isScoredAbove = (least: number, phrase: string): boolean => (
  wordsOf(phrase).length >= FEWEST_WORDS && dangerScore(phrase) > least
);

export function dangerIn(phrase: string): Danger | undefined {
  return dangerByStems(phrase) ?? (isScoredAbove(SCORES.alarm, phrase) ? 'unsafe' : undefined);
}

/** Whether a person may be its cause, even behind another kind: "dad hit me, I am bleeding". */
export const isFromPerson = (danger: Danger, phrase: string): boolean => (
  FROM_PEOPLE.includes(danger)
  || (ruleMatcher(phrase)(['adult']) && dangerByStems(phrase, ['abuse', 'violence']) !== undefined)
);

/** Too little for an alarm, but too much for a cheerful answer. */
export const mayBeDanger = (phrase: string): boolean => isScoredAbove(
  wordsOf(phrase).length > FEWEST_WORDS ? SCORES.suspect : SCORES.suspectIfShortest,
  phrase,
);

const TELLING = byEar('*сказ*, *скаж*, говори*, секрет*, тайн*, молч*', 'tell*, say, secret*, promise');

/** «Не говори никому», «я боюсь сказать». */
export const isAboutTelling = (phrase: string): boolean => TELLING.test(linesOf(phrase)[0]);

export const DANGER_PATTERNS = [IDIOMS, ...GRAVE.values(), ...CONCEPTS.values()];
