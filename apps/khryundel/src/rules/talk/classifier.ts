// A second opinion on danger, for phrases that the stems do not foresee: logistic regression over
// letter n-grams, words and pairs of words. Features are hashed into a fixed number of weights, so
// no vocabulary is stored. `scripts/train-danger.ts` makes the weights.
import { WEIGHTS } from './generated/danger-weights.ts';

export const BUCKETS = 30_000;
/** A weight is stored as one of these letters. The middle one is zero, and each is a step more. */
export const LEVELS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+';
export const STEP = 0.1;
const GRAM_LENGTHS = [3, 4, 5];
/** So much of a word is taken as its stem in a pair. */
const STEM_LETTERS = 5;

function bucketOf(feature: string): number {
  let hash = 0;
  for (let at = 0; at < feature.length; at += 1) {
    hash = (hash * 1103 + feature.charCodeAt(at)) % 1_000_000_007;
  }
  return hash % BUCKETS;
}

function gramsOf(word: string): string[] {
  const padded = `<${word}>`;
  return GRAM_LENGTHS.flatMap((length) => Array.from(
    { length: padded.length - length + 1 },
    (_, start) => padded.slice(start, start + length),
  ));
}

/** The buckets of a phrase. `concepts` are the kinds of word that the stems have found in it. */
export function featuresOf(words: readonly string[], concepts: readonly string[]): number[] {
  const stems = words.map((word) => word.slice(0, STEM_LETTERS));
  return [...new Set([
    ...words.flatMap(gramsOf),
    ...words.map((word) => `word ${word}`),
    ...stems.map((stem, at) => `${stems[at - 1] ?? '^'} ${stem}`),
    ...concepts.flatMap((one, at) => concepts.slice(at).map((other) => `#${one} #${other}`)),
  ].map(bucketOf))];
}

/** The sum is scaled so that a long phrase does not outweigh a short one. */
export function scoreOf(features: readonly number[], weight: (bucket: number) => number): number {
  const sum = features.reduce((total, bucket) => total + weight(bucket), 0);
  return sum / Math.sqrt(features.length || 1);
}

const storedWeight = (bucket: number): number => (
  (LEVELS.indexOf(WEIGHTS[bucket]) - (LEVELS.length - 1) / 2) * STEP
);

/** The log-odds that a phrase tells of danger: above 0 it more likely does than not. */
export const dangerScore = (features: readonly number[]): number => (
  scoreOf(features, storedWeight)
);
