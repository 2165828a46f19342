import { createRandom } from '@igroteka/game-core/random';
import { expect, it } from 'vitest';
import { SIZES, shuffle } from '../src/rules/board.ts';
import { change, evaluationOf, loadShared } from '../src/solver/evaluation.ts';
import { WEIGHT_COUNT } from '../src/solver/features.ts';
import { WEIGHTS } from '../src/solver/generated/weights.ts';
import { toBytes } from '../src/solver/layout.ts';
import { pack, unpack } from '../src/solver/tables.ts';
import { wander } from '../src/solver/testing/referee.ts';
import { createFeatureReader } from './full-evaluation.ts';

const random = createRandom('weights');
const weights = new Int16Array(WEIGHT_COUNT).map(() => random.below(201) - 100);

it.each(SIZES)('the solver adds up the very score that is learned, on size %i', (size) => {
  loadShared(weights);
  const evaluation = evaluationOf(size, weights);
  const readFeatures = createFeatureReader(size);
  for (let game = 0; game < 10; game += 1) {
    const { boards, moves } = wander(shuffle(size, random), 40, random);
    const scores = readFeatures(boards)
      .map((board) => board.weights.reduce((sum, index) => sum + weights[index], board.prior));
    const changes = [...moves].map((letter, move) => {
      const gap = evaluation.places[boards[move].indexOf(0)];
      return change(evaluation, toBytes(evaluation, boards[move]), 0, gap, 'DRLU'.indexOf(letter));
    });
    expect(changes).toEqual(changes.map((_, move) => scores[move + 1] - scores[move]));
  }
});

it('packs any weights without loss', () => {
  const extremes = Int16Array.of(0, -32768, 32767, ...weights);
  expect(unpack(pack(extremes))).toEqual(extremes);
});

it('ships one weight for each feature', () => {
  expect(unpack(WEIGHTS.join(''))).toHaveLength(WEIGHT_COUNT);
});
