import { createRandom } from '@igroteka/game-core/random';
import { expect, it } from 'vitest';
import { generate, hint, odds } from './index.ts';
import {
  coveredCells, dig, gameOf, indexes, randomGame, safeCells,
} from './testing/boards.ts';
import { expectLean, expectValid } from './testing/proofs.ts';
import { clears } from './testing/referee.ts';

it.each([
  [16, 16, 40, 200], [30, 16, 99, 100], [30, 16, 170, 100], [30, 16, 240, 30], [100, 100, 2000, 2],
])('every %ix%i board with %i mines is cleared by an independent solver', (width, height, mines, count) => {
  const field = { width, height, mines };
  for (const seed of indexes(count)) {
    const start = createRandom(seed).below(width * height);
    expect(clears(gameOf(field, generate({ ...field, start, seed })), start)).toBe(true);
  }
});

it('proofs stay valid and lean through whole games, for hints and for targets', () => {
  for (const seed of indexes(60)) {
    const random = createRandom(seed);
    const game = randomGame({ width: 12, height: 10, mines: 28 }, random.below(120), seed);
    for (let safe = safeCells(game); safe.length > 0; safe = safeCells(game)) {
      const { chance } = odds(game);
      const certain = coveredCells(game).filter((cell) => Number.isInteger(chance[cell]));
      const target = certain[random.below(certain.length)];
      const answers = [hint(game), hint({ ...game, target })];
      expect(answers[0].kind === 'safe').toBe(certain.some((cell) => chance[cell] === 0));
      for (const answer of answers.filter(({ kind }) => kind !== 'guess')) {
        expectValid(game, answer);
        expectLean(game, answer);
      }
      dig(game, answers[0].kind === 'safe' ? answers[0].cell : safe[random.below(safe.length)]);
    }
  }
});
