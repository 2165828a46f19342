// Trains the classifiers of danger and of topics on the labelled phrases, and writes their weights.
// Usage: pnpm exec tsx apps/khryundel/scripts/train-talk.ts
import { createRandom } from '@igroteka/game-core/random';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIGITS } from '../src/rules/talk/classifier.ts';
import {
  DANGER_BUCKETS, DANGER_LEVELS, dangerFeatures, FEWEST_WORDS,
} from '../src/rules/talk/danger.ts';
import { wordsOf } from '../src/rules/talk/phrase.ts';
import { STEM_BUCKETS, TOPIC_LEVELS, topicFeatures } from '../src/rules/talk/topic-model.ts';
import { LEARNED_TOPICS } from '../src/rules/talk/topics.ts';
import { rowsIn, TALK } from './phrases.ts';
import { train } from './regression.ts';
import { topicExamples } from './topic-examples.ts';

/** As many as fit in 100 kB. */
const TOPIC_WEIGHTS = 31_800;
const RATE = 12;
/**
 * Each stage keeps so many times the final count of weights, and trains them to make up for the
 * rest. The last takes short steps, and sees whole phrases, so that it settles.
 */
const STAGES = [
  ...[Infinity, 4, 2, 1.3, 1].map((times) => ({ times, speed: 1, dropout: 0.25 })),
  { times: 1, speed: 0.4, dropout: 0.05 },
];

/** The phrases of other topics are examples of harmless ones. */
const MAY_BE_GRAVE = ['harm', 'sad', 'adult', 'secret'];

function levelOf(weight: number, { step, zero, count }: typeof TOPIC_LEVELS): number {
  return Math.max(0, Math.min(count - 1, zero + Math.round(weight / step)));
}

function write(name: string, lines: string[]): void {
  const text = ['// Written by scripts/train-talk.ts. Do not edit.', ...lines, ''].join('\n');
  writeFileSync(join(TALK, 'generated', name), text);
  console.log(`${name}: ${text.length} bytes`);
}

function trainDanger(): void {
  const everyday = rowsIn('phrases/topics').filter(([phrase, topics]) => (
    wordsOf(phrase).length >= FEWEST_WORDS && !topics.split('|').some((topic) => MAY_BE_GRAVE.includes(topic))
  ));
  const examples = [
    ...rowsIn('phrases/danger').map(([label, phrase]) => ({ phrase, isGrave: label !== 'harmless' })),
    ...rowsIn('phrases').filter(([, topics]) => !topics.includes('harm'))
      .map(([phrase]) => ({ phrase, isGrave: false })),
    ...everyday.map(([phrase]) => ({ phrase, isGrave: false })),
  ].map(({ phrase, isGrave }) => (
    { features: dangerFeatures(phrase), labels: isGrave ? [0] : [] }
  ));
  const weights = new Float64Array(DANGER_BUCKETS);
  train(weights, examples, {
    classes: 1, epochs: 60, rate: () => 0.6, random: createRandom('danger'),
  });
  const digits = Array.from(weights, (weight) => DIGITS[levelOf(weight, DANGER_LEVELS)]).join('');
  const lines = digits.match(/.{1,90}/g) ?? [];
  write('danger-weights.ts', ['export const WEIGHTS = [', ...lines.map((line) => `  '${line}',`), "].join('');"]);
}

/** One topic's weights, by ascending bucket, in the form that `topic-model.ts` describes. */
function packed(weights: { bucket: number; weight: number }[]): string {
  const base = DIGITS.length;
  const longest = Math.floor(base ** 3 / TOPIC_LEVELS.count) - 1;
  function entry(distance: number, weight: number): string {
    const number = distance * TOPIC_LEVELS.count + levelOf(weight, TOPIC_LEVELS);
    return [2, 1, 0].map((power) => DIGITS[Math.floor(number / base ** power) % base]).join('');
  }
  return weights.map(({ bucket, weight }, at) => {
    const distance = bucket - (weights[at - 1]?.bucket ?? 0);
    // Weights of zero bridge a distance that is too long for one number.
    return entry(longest, 0).repeat(Math.floor(distance / longest))
      + entry(distance % longest, weight);
  }).join('');
}

/** Trains all the weights, and then drops the least useful, a part at a time. */
function trainTopics(): void {
  const random = createRandom('topics');
  const classes = LEARNED_TOPICS.length;
  const phrases = topicExamples(random).map(({ phrase, topics }) => ({
    features: topicFeatures(wordsOf(phrase)),
    labels: topics.map((topic) => LEARNED_TOPICS.indexOf(topic)),
  }));
  // Only the buckets in use get a row of weights.
  const buckets = [...new Set(phrases.flatMap(({ features }) => features))].sort((a, b) => a - b);
  const rows = new Map(buckets.map((bucket, row) => [bucket, row]));
  const examples = phrases.map(({ features, labels }) => (
    { features: features.map((bucket) => rows.get(bucket) ?? 0), labels }
  ));
  const weights = new Float64Array(buckets.length * classes);
  const uses = new Float32Array(buckets.length);
  const usesInTopic = new Float32Array(weights.length);
  for (const { features, labels } of examples) {
    for (const row of features) {
      uses[row] += 1;
      for (const each of labels) usesInTopic[row * classes + each] += 1;
    }
  }
  // A rare feature has few chances to be learnt, so it takes longer steps.
  const rates = uses.map((count) => RATE / count ** 0.25);

  // He knows a word only if its stem has a weight, so each stem keeps one, for its commonest topic.
  const stems = examples.filter(({ labels }) => LEARNED_TOPICS[labels[0]] !== 'other')
    .flatMap(({ features }) => features.filter((row) => buckets[row] < STEM_BUCKETS));
  const vocabulary = new Set([...new Set(stems)].map((row) => {
    const own = usesInTopic.subarray(row * classes, (row + 1) * classes);
    return row * classes + own.indexOf(Math.max(...own));
  }));

  /** A large weight that is often used is worth most. */
  function worthOf(place: number): number {
    const row = Math.floor(place / classes);
    if (vocabulary.has(place)) return Infinity;
    if (weights[place] < 0) return -weights[place] * uses[row] ** 0.15 * 0.7;
    return weights[place] * usesInTopic[place] ** 0.25;
  }

  let free: Uint8Array | undefined;
  for (const { times, speed, dropout } of STAGES) {
    if (times < Infinity) {
      const places: number[] = [];
      for (let place = 0; place < weights.length; place += 1) {
        if (weights[place]) places.push(place);
      }
      const most = Math.round(times * TOPIC_WEIGHTS);
      const least = Float64Array.from(places, worthOf).sort().at(-most) ?? 0;
      free = new Uint8Array(weights.length);
      for (const place of places) {
        if (worthOf(place) >= least) free[place] = 1;
        else weights[place] = 0;
      }
    }
    train(weights, examples, {
      classes,
      random,
      free,
      dropout,
      epochs: 2,
      rate: (row) => rates[row] * speed,
      leastError: 0.01,
    });
    for (const place of vocabulary) weights[place] = Math.max(weights[place], TOPIC_LEVELS.step);
  }

  const lines = LEARNED_TOPICS.map((topic, each) => {
    const own = buckets.map((bucket, row) => ({ bucket, weight: weights[row * classes + each] }))
      .filter(({ weight }) => Math.abs(weight) >= TOPIC_LEVELS.step / 2);
    return `  ${topic.includes('-') ? `'${topic}'` : topic}: '${packed(own)}',`;
  });
  write('topic-weights.ts', ['export const WEIGHTS: Partial<Record<string, string>> = {', ...lines, '};']);
}

trainDanger();
trainTopics();
