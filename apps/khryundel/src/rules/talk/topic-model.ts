// The classifier of topics: what it sees of a phrase, and how likely it finds each topic. Only the
// weights that matter most are stored, by ascending bucket. A bucket is written as its distance
// from the last one, which is a sum of digits that ends at any but the highest, and then its
// weights. Each has two digits: (class × count of levels + level) × 2, plus 1 if another follows.
import {
  bucketOf, chancesOf, DIGITS, pairFeatures, scaleOf, stemOf, wordFeatures,
} from './classifier.ts';
import { WEIGHTS } from './generated/topic-weights.ts';
import { deniedPlaces } from './negation.ts';
import { isFunctionWord } from './spelling.ts';
import { withoutDrawl } from './stems.ts';
import { LEARNED_TOPICS, type LearnedTopic } from './topics.ts';

/** The last class is for grave phrases. It is never his topic, but its chance makes him careful. */
export const CLASSES = [...LEARNED_TOPICS, 'grave'] as const;
export const TOPIC_LEVELS = { zero: 9, count: 30 };
const GRAM_LENGTHS = [4];
/** Stems have buckets of their own, ahead of the rest, so few unknown ones pass for known. */
export const STEM_BUCKETS = 300_007;
const OTHER_BUCKETS = 400_009;
/** The size of a level. A stem's is larger, so that one weight is enough to know a word by. */
export const stepIn = (bucket: number): number => (bucket < STEM_BUCKETS ? 1.8 : 1);

export const SPEAKER = /^(я|мне|меня|мо[йяеию]|мы|нас|i|im|ive|me|my|we)$/;
export const HIM = /^(ты|теб[яе]|тво[йяеию]|вы|ва[см]|you|youre|your)$/;

/** Unstressed vowels are often written as they are heard: «превет», «спосибо». */
const stemBucket = (word: string, mark = ''): number => (
  bucketOf(mark + stemOf(word).replace(/(?<=.)о(?=.)/g, 'а').replace(/(?<=.)е(?=.)/g, 'и'), STEM_BUCKETS)
);

const plain = (word: string): string => withoutDrawl(word)[0];

/** Speech without its hesitations and repeats: "the um the ball", "i cant i cant sleep". */
function fluent(words: string[]): string[] {
  const line = words.filter((word) => !/^(u+m+|u+h+|erm?)$/.test(word)).join(' ')
    .replace(/(?<=^| )((?:i|im|a|the|my|to|on|do|can|its|whats)(?: [a-z]+){0,2}) (?=\1( |$))/g, '');
  return /[^, ]/.test(line) ? line.split(' ') : words;
}

/**
 * A denied word has features of its own, so «не грустно» gets nothing from «грустно». Each stem is
 * also paired with the last person named, which tells «ты устал» from «я устал».
 */
export function topicFeatures(phrase: readonly string[]): number[] {
  const all = fluent(phrase.map(plain));
  const denied = deniedPlaces(all);
  const words = all.filter((word) => word !== ',');
  const stems: number[] = [];
  const others = pairFeatures([...words, '$']);
  if (words.length <= 2) others.push(`whole ${words.join(' ')}`);
  let person = 'nobody';
  all.forEach((word, place) => {
    if (word === ',') return;
    const mark = denied.has(place) ? '!' : '';
    if (SPEAKER.test(word)) person = 'speaker';
    if (HIM.test(word)) person = 'him';
    stems.push(stemBucket(word, mark));
    // Its stem and its pairs say all that there is to say of a function word.
    if (isFunctionWord(word)) return;
    others.push(...wordFeatures(word, GRAM_LENGTHS).map((feature) => mark + feature), `${person}: ${mark}${stemOf(word)}`);
  });
  const rest = others.map((feature) => STEM_BUCKETS + bucketOf(feature, OTHER_BUCKETS));
  return [...new Set([...stems, ...rest])];
}

type Weight = [topic: number, weight: number];
let unpacked: Map<number, Weight[]> | undefined;

function unpack(): Map<number, Weight[]> {
  const { zero, count } = TOPIC_LEVELS;
  const weights = new Map<number, Weight[]>();
  let [at, bucket] = [0, 0];
  function nextDigit(): number {
    at += 1;
    return DIGITS.indexOf(WEIGHTS[at - 1]);
  }
  while (at < WEIGHTS.length) {
    const distance = nextDigit();
    bucket += distance;
    const own: Weight[] = [];
    // The greatest distance only skips buckets.
    for (let hasMore = Number(distance < DIGITS.length - 1); hasMore;) {
      const number = nextDigit() * DIGITS.length + nextDigit();
      const entry = Math.floor(number / 2);
      own.push([Math.floor(entry / count), ((entry % count) - zero) * stepIn(bucket)]);
      hasMore = number % 2;
    }
    if (own.length > 0) weights.set(bucket, own);
  }
  return weights;
}

function weightsIn(bucket: number): Weight[] {
  unpacked ??= unpack();
  return unpacked.get(bucket) ?? [];
}

export interface Guess { topic: LearnedTopic; chance: number }

function scoresOf(words: readonly string[]): Float64Array {
  const features = topicFeatures(words);
  const scores = new Float64Array(CLASSES.length);
  const scale = scaleOf(features);
  for (const bucket of features) {
    for (const [topic, weight] of weightsIn(bucket)) scores[topic] += weight * scale;
  }
  return scores;
}

export const graveChance = (words: readonly string[]): number => (
  chancesOf(scoresOf(words))[LEARNED_TOPICS.length]
);

/** Every topic, the likeliest first. */
export function guessTopics(words: readonly string[]): Guess[] {
  const chances = chancesOf(scoresOf(words).slice(0, LEARNED_TOPICS.length));
  return LEARNED_TOPICS.map((topic, index) => ({ topic, chance: chances[index] }))
    .sort((one, other) => other.chance - one.chance);
}

/** The topics for which the word's stem speaks, the most first. An unknown word has none. */
export const topicsOfWord = (word: string): LearnedTopic[] => (
  ['', '!'].flatMap((mark) => weightsIn(stemBucket(plain(word), mark)))
    .filter(([topic, weight]) => weight > 0 && topic < LEARNED_TOPICS.length)
    .sort((one, other) => other[1] - one[1])
    .map(([topic]) => LEARNED_TOPICS[topic])
    .filter((topic) => topic !== 'other')
);
