// Learns the solver's evaluation from its own play, and writes src/solver/weights.ts.
// Usage: tsx apps/gem-puzzle/scripts/train.ts [ROUNDS]

import { writeFileSync } from 'node:fs';
import { createRandom } from '@igroteka/game-core/random';
import { type Tiles, shuffle } from '../src/rules/board.ts';
import { Beam } from '../src/solver/beam.ts';
import { Evaluation, MOVE } from '../src/solver/evaluation.ts';
import { WEIGHT_COUNT, blockWeights, pairWeights } from '../src/solver/features.ts';
import { pack } from '../src/solver/packing.ts';
import { follow } from '../src/solver/path.ts';
import { sightsOf } from './sight.ts';

const ROUNDS = Number(process.argv[2] ?? 1000);
const SIZES = [4, 5, 6, 7, 8];
const WIDTH = 64;
const RIVALS = 3;
const BATCH = 64;
const POOL = 10_000;
const LINE = 92;

const random = createRandom('training');
const weights = new Float32Array(WEIGHT_COUNT);
const gradient = weights.slice();
const momentum = weights.slice();
const variance = weights.slice();
const rounded = () => Int16Array.from(weights, Math.round);
const evaluations = SIZES.map((size) => new Evaluation(size));
const beam = new Beam();
const pool: { evaluation: Evaluation; boards: Tiles[] }[] = [];

function play(evaluation: Evaluation): void {
  const { size } = evaluation;
  let tiles = shuffle(size, random);
  const rivals: Tiles[][] = [];
  beam.start(tiles, evaluation, WIDTH);
  while (!beam.advance(WIDTH)) {
    if (beam.count === 0 || beam.depth > 2 * size ** 3) return;
    rivals.push(Array.from({ length: RIVALS }, () => beam.tilesAt(random.below(beam.count))));
  }
  const path = beam.path();
  rivals.forEach((boards, depth) => {
    tiles = follow(tiles, [path[depth]]);
    pool.push({ evaluation, boards: [tiles, ...boards] });
  });
}

for (let round = 1; round <= ROUNDS; round += 1) {
  while (pool.length < Math.min(POOL, 500 + round * 5)) {
    const now = rounded();
    for (const evaluation of evaluations.slice(0, 1 + round / 100)) play(evaluation.load(now));
  }
  gradient.fill(0);
  for (let lesson = 0; lesson < BATCH; lesson += 1) {
    const index = random.below(pool.length);
    const { evaluation, boards } = pool[index];
    pool[index] = pool[pool.length - 1];
    pool.pop();
    const sights = sightsOf(boards, evaluation);
    const scores = sights.map((sight) => {
      let sum = sight.prior;
      for (let at = 0; at < sight.weights.length; at += 1) sum += weights[sight.weights[at]];
      return sum / MOVE;
    });
    const odds = scores.map((score) => Math.exp(Math.min(...scores) - score));
    const total = odds.reduce((a, b) => a + b);
    sights.forEach((sight, place) => {
      const error = Number(place === 0) - odds[place] / total;
      for (let at = 0; at < sight.weights.length; at += 1) gradient[sight.weights[at]] += error;
    });
  }
  const rate = Math.min(1, round / 20, 1.5 * (1.01 - round / ROUNDS));
  const unbias = 1 / (1 - 0.995 ** round);
  for (let at = 0; at < WEIGHT_COUNT; at += 1) {
    momentum[at] += 0.1 * (gradient[at] - momentum[at]);
    variance[at] += 0.005 * (gradient[at] ** 2 - variance[at]);
    weights[at] -= (rate * (at >= pairWeights[0] && at < blockWeights[0] ? 0.3 : 1) * momentum[at]) / (Math.sqrt(variance[at] * unbias) + 0.3);
  }
}
const lines = pack(rounded()).match(new RegExp(`.{1,${LINE}}`, 'g')) ?? [];
writeFileSync(new URL('../src/solver/weights.ts', import.meta.url), `// Written by scripts/train.ts. packing.ts reads the text, and features.ts gives the order.

export const WEIGHTS = [
${lines.map((line) => `  '${line}',`).join('\n')}
];
`);
