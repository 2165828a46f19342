// The classifier of topics: what it sees of a phrase, and how likely it finds each topic. Only the
// weights that matter most are stored. A topic's are a text of numbers with three digits each. A
// number is the distance from the last weight's bucket, times the count of levels, plus a level.
import {
  bucketOf, chancesOf, DIGITS, pairFeatures, scaleOf, stemOf, wordFeatures,
} from './classifier.ts';
import { WEIGHTS } from './generated/topic-weights.ts';
import { deniedPlaces } from './negation.ts';
import { withoutDrawl } from './stems.ts';
import { LEARNED_TOPICS, type LearnedTopic } from './topics.ts';

export const TOPIC_LEVELS = { step: 0.75, zero: 8, count: 32 };
const GRAM_LENGTHS = [4];
/** Stems have buckets of their own, ahead of the rest, so few unknown ones pass for known. */
export const STEM_BUCKETS = 300_007;
const OTHER_BUCKETS = 400_009;

export const SPEAKER = /^(я|мне|меня|мо[йяеию]|мы|нас|i|im|ive|me|my|we)$/;
export const HIM = /^(ты|теб[яе]|тво[йяеию]|вы|ва[см]|you|youre|your)$/;

/** Unstressed vowels are often written as they are heard: «превет», «спосибо». */
const stemBucket = (word: string, mark = ''): number => (
  bucketOf(mark + stemOf(word).replace(/(?<=.)о(?=.)/g, 'а').replace(/(?<=.)е(?=.)/g, 'и'), STEM_BUCKETS)
);

const plain = (word: string): string => withoutDrawl(word)[0];

/**
 * A denied word has features of its own, so «не грустно» gets nothing from «грустно». Each stem is
 * also paired with the last person named, which tells «ты устал» from «я устал».
 */
export function topicFeatures(phrase: readonly string[]): number[] {
  const all = phrase.map(plain);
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
    others.push(...wordFeatures(word, GRAM_LENGTHS).map((feature) => mark + feature), `${person}: ${mark}${stemOf(word)}`);
  });
  const rest = others.map((feature) => STEM_BUCKETS + bucketOf(feature, OTHER_BUCKETS));
  return [...new Set([...stems, ...rest])];
}

type Weight = [topic: number, weight: number];
let unpacked: Map<number, Weight[]> | undefined;

function unpack(): Map<number, Weight[]> {
  const { step, zero, count } = TOPIC_LEVELS;
  const weights = new Map<number, Weight[]>();
  LEARNED_TOPICS.forEach((topic, index) => {
    let bucket = 0;
    for (const digits of WEIGHTS[topic]?.match(/.../g) ?? []) {
      const number = Array.from(digits, (digit) => DIGITS.indexOf(digit))
        .reduce((sum, digit) => sum * DIGITS.length + digit);
      bucket += Math.floor(number / count);
      const weight = ((number % count) - zero) * step;
      if (weight !== 0) weights.set(bucket, [...weights.get(bucket) ?? [], [index, weight]]);
    }
  });
  return weights;
}

function weightsIn(bucket: number): Weight[] {
  unpacked ??= unpack();
  return unpacked.get(bucket) ?? [];
}

export interface Guess { topic: LearnedTopic; chance: number }

/** Every topic, the likeliest first. */
export function guessTopics(words: readonly string[]): Guess[] {
  const features = topicFeatures(words);
  const scores = new Float64Array(LEARNED_TOPICS.length);
  for (const [topic, weight] of features.flatMap(weightsIn)) {
    scores[topic] += weight * scaleOf(features);
  }
  const chances = chancesOf(scores);
  return LEARNED_TOPICS.map((topic, index) => ({ topic, chance: chances[index] }))
    .sort((one, other) => other.chance - one.chance);
}

/** The topics for which the word's stem speaks, the most first. An unknown word has none. */
export const topicsOfWord = (word: string): LearnedTopic[] => (
  ['', '!'].flatMap((mark) => weightsIn(stemBucket(plain(word), mark)))
    .filter(([, weight]) => weight > 0)
    .sort((one, other) => other[1] - one[1])
    .map(([topic]) => LEARNED_TOPICS[topic])
    .filter((topic) => topic !== 'other')
);
