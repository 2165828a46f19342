// Trains the danger classifier on the labelled phrases, and writes its weights.
// Usage: pnpm exec tsx apps/khryundel/scripts/train-danger.ts
import { createRandom, shuffled } from '@igroteka/game-core/random';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  BUCKETS, LEVELS, scoreOf, STEP,
} from '../src/rules/talk/classifier.ts';
import { dangerFeatures } from '../src/rules/talk/danger.ts';

const TALK = join(import.meta.dirname, '../src/rules/talk');
const EPOCHS = 60;
const LEARNING_RATE = 0.6;
const LETTERS_PER_LINE = 90;

const rowsIn = (folder: string) => readdirSync(join(TALK, folder))
  .filter((name) => name.endsWith('.tsv'))
  .flatMap((name) => readFileSync(join(TALK, folder, name), 'utf8').trim().split('\n'))
  .map((line) => line.split('\t'));

// Everyday talk is harmless too, unless its topics say otherwise.
const examples = [
  ...rowsIn('phrases/danger').map(([label, phrase]) => ({ phrase, isGrave: label !== 'harmless' })),
  ...rowsIn('phrases').filter(([, topics]) => !topics.includes('harm'))
    .map(([phrase]) => ({ phrase, isGrave: false })),
].map(({ phrase, isGrave }) => ({ features: dangerFeatures(phrase), isGrave }));

// Stochastic gradient descent on the logistic loss.
const weights = new Float64Array(BUCKETS);
const random = createRandom('danger');
for (let epoch = 0; epoch < EPOCHS; epoch += 1) {
  for (const { features, isGrave } of shuffled(examples, random)) {
    const chance = 1 / (1 + Math.exp(-scoreOf(features, (bucket) => weights[bucket])));
    const change = (LEARNING_RATE * (Number(isGrave) - chance)) / Math.sqrt(features.length);
    for (const bucket of features) weights[bucket] += change;
  }
}

const zero = (LEVELS.length - 1) / 2;
const letters = Array.from(weights, (weight) => (
  LEVELS[zero + Math.max(-zero, Math.min(zero, Math.round(weight / STEP)))]
)).join('');
const lines = letters.match(new RegExp(`.{1,${LETTERS_PER_LINE}}`, 'g')) ?? [];
writeFileSync(join(TALK, 'generated/danger-weights.ts'), [
  '// Written by scripts/train-danger.ts. Do not edit.',
  'export const WEIGHTS = [',
  ...lines.map((line) => `  '${line}',`),
  "].join('');\n",
].join('\n'));
console.log(`Trained on ${examples.length} phrases.`);
