// Trains the classifiers of danger and of topics on the labelled phrases, and writes their weights.
// Usage: pnpm exec tsx apps/khryundel/scripts/train-talk.ts [--topics]
// With `--topics`, the weights of danger are left as they are.
import { createRandom } from '@igroteka/game-core/random';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIGITS } from '../src/rules/talk/classifier.ts';
import {
  DANGER_BUCKETS, DANGER_LEVELS, dangerFeatures, FEWEST_WORDS,
} from '../src/rules/talk/danger.ts';
import { wordsOf } from '../src/rules/talk/phrase.ts';
import {
  CLASSES, STEM_BUCKETS, stepIn, TOPIC_LEVELS, topicFeatures,
} from '../src/rules/talk/topic-model.ts';
import { rowsIn, TALK } from './phrases.ts';
import { train } from './regression.ts';
import { topicExamples } from './topic-examples.ts';

/** The file of weights may have 100 kB. A weight takes two bytes, and a bucket one or more. */
const BYTES = { all: 98_500, weight: 2, bucket: 1.16 };
const RATE = 7;
/** Stems learn faster, so that they carry most of the meaning and more of the rest can go. */
const STEM_SPEED = 4;
/**
 * Each stage keeps so many times the final size of weights, and trains them to make up for the
 * rest. The last takes short steps, and sees whole phrases, so that it settles.
 */
const STAGES = [
  { times: Infinity, speed: 1, dropout: 0.2 },
  ...[4, 2, 1.4, 1.15, 1].map((times) => ({ times, speed: 0.8, dropout: 0.15 })),
  { times: 1, speed: 0.25, dropout: 0.05 },
  { times: 1, speed: 0.08, dropout: 0.05 },
];

/** The phrases of other topics are examples of harmless ones. */
const MAY_BE_GRAVE = ['harm', 'sad', 'adult', 'secret'];

function levelOf(weight: number, { step, zero, count }: typeof DANGER_LEVELS): number {
  return Math.max(0, Math.min(count - 1, zero + Math.round(weight / step)));
}

function write(name: string, lines: string[]): void {
  const text = ['// Written by scripts/train-talk.ts. Do not edit.', ...lines, ''].join('\n');
  writeFileSync(join(TALK, 'generated', name), text);
  console.log(`${name}: ${text.length} bytes`);
}

function trainDanger(): void {
  const everyday = rowsIn('phrases/topics', /^(train|measured|voices|(spoken|idioms)-en)/).filter(([phrase, topics]) => (
    wordsOf(phrase).length >= FEWEST_WORDS && !topics.split('|').some((topic) => MAY_BE_GRAVE.includes(topic))
  ));
  const examples = [
    // The measured grave phrases are left out, so that they can test the weights.
    ...rowsIn('phrases/danger', /^(?!measured-grave)/).map(([label, phrase]) => ({ phrase, isGrave: label !== 'harmless' })),
    // English has more everyday phrases, so its grave ones count twice, or it would miss more.
    ...rowsIn('phrases/danger', /^(train-)?grave-en/).map(([, phrase]) => ({ phrase, isGrave: true })),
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

/** The weights of each bucket, by class, in the form that `topic-model.ts` describes. */
function packed(buckets: number[], weightsOf: (row: number) => Float32Array): string {
  const base = DIGITS.length;
  let last = 0;
  return buckets.map((bucket, row) => {
    const levels = { ...TOPIC_LEVELS, step: stepIn(bucket) };
    const entries = [...weightsOf(row)].flatMap((weight, each) => (
      Math.abs(weight) > levels.step / 2 ? [each * levels.count + levelOf(weight, levels)] : []
    ));
    if (entries.length === 0) return '';
    const distance = bucket - last;
    last = bucket;
    const numbers = entries.map((entry, at) => entry * 2 + Number(at < entries.length - 1));
    return DIGITS[base - 1].repeat(distance / (base - 1)) + DIGITS[distance % (base - 1)]
      + numbers.map((number) => DIGITS[Math.floor(number / base)] + DIGITS[number % base]).join('');
  }).join('');
}

/** Trains all the weights, and then drops the least useful, a part at a time. */
function trainTopics(): void {
  const random = createRandom('topics');
  const classes = CLASSES.length;
  const phrases = topicExamples(random).map(({ phrase, topics }) => ({
    features: topicFeatures(wordsOf(phrase)),
    labels: topics.map((topic) => CLASSES.indexOf(topic)),
  }));
  // Only the buckets in use get a row of weights.
  const buckets = [...new Set(phrases.flatMap(({ features }) => features))].sort((a, b) => a - b);
  const rows = new Map(buckets.map((bucket, row) => [bucket, row]));
  const examples = phrases.map(({ features, labels }) => (
    { features: features.map((bucket) => rows.get(bucket) ?? 0), labels }
  ));
  const weights = new Float32Array(buckets.length * classes);
  const uses = new Float32Array(buckets.length);
  const usesInTopic = new Float32Array(weights.length);
  for (const { features, labels } of examples) {
    for (const row of features) {
      uses[row] += 1;
      for (const each of labels) usesInTopic[row * classes + each] += 1;
    }
  }
  // A rare feature has few chances to be learnt, so it takes longer steps.
  const rates = uses.map((count, row) => (
    (buckets[row] < STEM_BUCKETS ? STEM_SPEED * RATE : RATE) / count ** 0.3
  ));

  // He knows a word only if its stem has a weight, so each stem keeps one, for its commonest topic.
  const stems = examples.filter(({ labels }) => !['other', 'grave'].includes(CLASSES[labels[0]]))
    .flatMap(({ features }) => features.filter((row) => buckets[row] < STEM_BUCKETS));
  const vocabulary = new Set([...new Set(stems)].map((row) => {
    const own = usesInTopic.subarray(row * classes, (row + 1) * classes);
    return row * classes + own.indexOf(Math.max(...own));
  }));

  /** A large weight that is often used is worth most. */
  function worthOf(place: number): number {
    const row = Math.floor(place / classes);
    if (vocabulary.has(place)) return Number.MAX_VALUE;
    if (weights[place] < 0) return -weights[place] * uses[row] ** 0.2 * 0.6;
    return weights[place] * usesInTopic[place] ** 0.35;
  }

  let free: Uint8Array | undefined;
  for (const { times, speed, dropout } of STAGES) {
    if (times < Infinity) {
      const places: { place: number; worth: number }[] = [];
      for (let place = 0; place < weights.length; place += 1) {
        if (Math.abs(weights[place]) > 0.5) places.push({ place, worth: worthOf(place) });
      }
      const keptRows = new Set<number>();
      let kept = 0;
      free = new Uint8Array(weights.length);
      for (const { place } of places.sort((one, other) => other.worth - one.worth)) {
        if (kept * BYTES.weight + keptRows.size * BYTES.bucket > times * BYTES.all) break;
        kept += 1;
        keptRows.add(Math.floor(place / classes));
        free[place] = 1;
      }
      for (let place = 0; place < weights.length; place += 1) weights[place] *= free[place];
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
    for (const place of vocabulary) weights[place] = Math.max(weights[place], stepIn(0));
  }

  const text = packed(buckets, (row) => weights.subarray(row * classes, (row + 1) * classes));
  write('topic-weights.ts', [`export const WEIGHTS = '${text}';`]);
}

if (!process.argv.includes('--topics')) trainDanger();
trainTopics();
