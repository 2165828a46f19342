// Learns the solver's evaluation from its own play, and writes src/solver/generated/weights.ts.
// Usage: tsx apps/gem-puzzle/scripts/train.ts [FIRST_STAGE]
// From a later stage than 0 it goes on from the weights as they are.
//
// A beam solves random boards. Each layer gives an example: the board that led to the solution
// should have scored lower than its rivals in that layer. The scores are read as log odds, and Adam
// follows the gradient. Better weights find shorter solutions, and wider beams see further, so both
// give better examples.

import { writeFileSync } from 'node:fs';
import { type Random, createRandom } from '@igroteka/game-core/random';
import {
  SIZES, type Tiles, shuffle, solvedTiles,
} from '../src/rules/board.ts';
import { Beam } from '../src/solver/beam.ts';
import {
  type Evaluation, MOVE, evaluationOf, loadShared, singleLists,
} from '../src/solver/evaluation.ts';
import { WEIGHT_COUNT, orderWeights, touchWeights } from '../src/solver/features.ts';
import { pack, unpack } from '../src/solver/tables.ts';
import { follow } from '../src/solver/path.ts';
import { wander } from '../src/solver/testing/referee.ts';
import { createFeatureReader } from './full-evaluation.ts';

interface TrainingStage {
  /** One board of each of these is solved in a round. */
  sizes: number[];
  rounds: number;
  width: number;
  /** The learning rate at the first round and at the last. */
  rates: [number, number];
  /** Every other round uses boards mixed by random moves, whose tiles are near home but tangled. */
  hasWalks?: boolean;
}

const ALL_SIZES = [4, 5, 5, 6, 6, 7, 7, 8];
// Small boards come first: on a big one an untrained beam never arrives.
const STAGES: TrainingStage[] = [
  {
    sizes: [4, 4, 4, 4, 5], rounds: 70, width: 64, rates: [1, 1],
  },
  {
    sizes: [4, 5, 6], rounds: 100, width: 64, rates: [1, 1],
  },
  {
    sizes: ALL_SIZES, rounds: 150, width: 128, rates: [1, 0.7],
  },
  {
    sizes: ALL_SIZES, rounds: 400, width: 400, rates: [0.7, 0.25],
  },
  {
    sizes: ALL_SIZES, rounds: 170, width: 600, rates: [0.35, 0.02], hasWalks: true,
  },
];
const RIVALS = 3;
const BATCH = 128;
/** Examples wait in a pool, so that a batch mixes many games. */
const POOL = 6000;
/** Every pair of tiles has an order, so these weights add up fast and must move slowly. */
const ORDER_RATE = 0.3;
const LINE_LENGTH = 92;

const firstStage = Number(process.argv[2] ?? 0);
const weights = new Float32Array(WEIGHT_COUNT);
const gradient = new Float32Array(WEIGHT_COUNT);
const momentum = new Float32Array(WEIGHT_COUNT);
const variance = new Float32Array(WEIGHT_COUNT);
const bySize = Object.fromEntries(SIZES.map((size) => (
  [size * size, { readFeatures: createFeatureReader(size), singles: singleLists(size) }]
)));
const beam = new Beam();
const rounded = (): Int16Array => new Int16Array(weights.map(Math.round));

function mixedBoard(size: number, random: Random): Tiles {
  const length = Math.round(size ** 4 * (0.3 + 2 * random.next()));
  return wander(solvedTiles(size), length, random).boards[length];
}

/** The examples of one game, each with the winner first; none if the beam got lost. */
function collectExamples(
  start: Tiles,
  evaluation: Evaluation,
  width: number,
  random: Random,
): Tiles[][] {
  const rivals: Tiles[][] = [];
  beam.start(start, evaluation, width);
  while (!beam.advance(width)) {
    if (beam.count === 0 || beam.depth > 2 * evaluation.size ** 3) return [];
    rivals.push(Array.from({ length: RIVALS }, () => beam.tilesAt(random.below(beam.count))));
  }
  const path = beam.path();
  let tiles = start;
  return rivals.map((boards, depth) => {
    tiles = follow(tiles, [path[depth]]);
    return [tiles, ...boards];
  });
}

function addGradient(example: Tiles[]): void {
  const features = bySize[example[0].length].readFeatures(example);
  const scores = features.map(({ prior, weights: used }) => {
    let sum = prior;
    for (let at = 0; at < used.length; at += 1) sum += weights[used[at]];
    return sum / MOVE;
  });
  const least = Math.min(...scores);
  const odds = scores.map((score) => Math.exp(least - score));
  const total = odds.reduce((sum, one) => sum + one);
  features.forEach(({ weights: used }, place) => {
    const error = Number(place === 0) - odds[place] / total;
    for (let at = 0; at < used.length; at += 1) gradient[used[at]] += error;
  });
}

function descend(rate: number, steps: number): void {
  const [firstOrder, firstTouch] = [orderWeights[0], touchWeights[0]];
  const unbias = 1 / (1 - 0.995 ** steps);
  for (let at = 0; at < WEIGHT_COUNT; at += 1) {
    momentum[at] += 0.1 * (gradient[at] - momentum[at]);
    variance[at] += 0.005 * (gradient[at] * gradient[at] - variance[at]);
    const pace = at >= firstOrder && at < firstTouch ? rate * ORDER_RATE : rate;
    weights[at] -= (pace * momentum[at]) / (Math.sqrt(variance[at] * unbias) + 0.4);
  }
  gradient.fill(0);
}

/** Returns the mean length of a solution, by size. */
function train({
  sizes, rounds, width, rates, hasWalks,
}: TrainingStage, random: Random): Record<number, number> {
  const pool: Tiles[][] = [];
  const lengths = new Map(sizes.map((size) => [size, [] as number[]]));
  [momentum, variance].forEach((memory) => memory.fill(0));
  for (let round = 0, steps = 0; round < rounds; round += 1) {
    const whole = rounded();
    loadShared(whole);
    for (const size of sizes) {
      const evaluation = evaluationOf(size, whole, bySize[size * size].singles);
      const start = hasWalks && round % 2 ? mixedBoard(size, random) : shuffle(size, random);
      const examples = collectExamples(start, evaluation, width, random);
      if (examples.length > 0) lengths.get(size)?.push(examples.length + 1);
      pool.push(...examples);
    }
    while (pool.length > POOL) {
      for (let example = 0; example < BATCH; example += 1) {
        const index = random.below(pool.length);
        addGradient(pool[index]);
        pool[index] = pool[pool.length - 1];
        pool.pop();
      }
      steps += 1;
      descend(rates[0] + ((rates[1] - rates[0]) * round) / rounds, steps);
    }
  }
  return Object.fromEntries([...lengths].map(([size, some]) => (
    [size, Math.round(some.reduce((sum, one) => sum + one, 0) / some.length)]
  )));
}

function save(): void {
  const lines = pack(rounded()).match(new RegExp(`.{1,${LINE_LENGTH}}`, 'g')) ?? [];
  writeFileSync(new URL('../src/solver/generated/weights.ts', import.meta.url), [
    '// Written by scripts/train.ts. tables.ts reads the text, and features.ts gives the order.',
    '',
    'export const WEIGHTS = [',
    ...lines.map((line) => `  '${line}',`),
    '];',
    '',
  ].join('\n'));
}

if (firstStage > 0) weights.set(unpack((await import('../src/solver/generated/weights.ts')).WEIGHTS.join('')));
for (let stage = firstStage; stage < STAGES.length; stage += 1) {
  console.log(`Stage ${stage}, mean lengths:`, train(STAGES[stage], createRandom(`training ${stage}`)));
  weights.set(rounded());
  save();
}
