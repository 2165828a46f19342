// What the classifiers of danger and of topics share. Each is a linear model over a phrase's runs
// of letters, words and pairs of words. A feature is hashed to a number, its bucket, so no
// vocabulary is stored. `scripts/train-talk.ts` makes the weights, and writes them as text.

/** The digits in which weights are written. None needs an escape in a string. */
export const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+!#%&()*,-./:;<=>?@[]^_{|}~';
const STEM_LETTERS = 5;

export function bucketOf(feature: string, buckets: number): number {
  let hash = 0;
  for (let at = 0; at < feature.length; at += 1) {
    hash = (hash * 1103 + feature.charCodeAt(at)) % 1_000_000_007;
  }
  return hash % buckets;
}

function gramsOf(word: string, lengths: number[]): string[] {
  const padded = `<${word}>`;
  return lengths.flatMap((length) => Array.from(
    { length: padded.length - length + 1 },
    (_, start) => padded.slice(start, start + length),
  ));
}

export const stemOf = (word: string): string => word.slice(0, STEM_LETTERS);

/** The features of one word: its runs of so many letters, and itself. */
export const wordFeatures = (word: string, lengths: number[]): string[] => (
  [...gramsOf(word, lengths), `word ${word}`]
);

export const pairFeatures = (words: readonly string[]): string[] => words.map(stemOf)
  .map((stem, at, stems) => `${stems[at - 1] ?? '^'} ${stem}`);

/** A sum of weights is multiplied by this, so that a long phrase does not outweigh a short one. */
export const scaleOf = (features: { length: number }): number => (
  1 / Math.sqrt(features.length || 1)
);

/** Turns the classes' scores into their chances. A further class, "none", always scores 0. */
export function chancesOf(scores: Float64Array): Float64Array {
  const highest = scores.reduce((most, score) => Math.max(most, score), 0);
  const odds = scores.map((score) => Math.exp(score - highest));
  const all = odds.reduce((sum, each) => sum + each, Math.exp(-highest));
  return odds.map((each) => each / all);
}
