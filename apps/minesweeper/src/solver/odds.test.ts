import { createRandom } from '@igroteka/game-core/random';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { odds } from './index.ts';
import {
  around, coveredCells, gameOf, indexes, latticeGame, scatteredGame, sum, viewOf,
} from './testing/boards.ts';
import { bruteForceOdds } from './testing/referee.ts';

function expectOdds(view, expected) {
  const { chance, exact } = odds(view);
  expect(exact).toBe(true);
  const errors = expected.map((value, cell) => Math.abs(value - chance[cell]));
  expect(Math.max(...errors)).toBeLessThan(1e-12);
  const certain = (values) => [...values].map((value) => Number.isInteger(value));
  expect(certain(chance)).toEqual(certain(expected));
}

function expectSound(game, { chance }) {
  expect(chance.every((value) => value >= 0 && value <= 1)).toBe(true);
  expect(coveredCells(game).filter((cell) => chance[cell] === 1 - game.layout[cell])).toEqual([]);
}

describe('odds', () => {
  const side = fc.integer({ min: 1, max: 5 });

  it('match brute force on small boards', () => {
    fc.assert(fc.property(side, fc.nat(7), fc.nat(7), fc.nat(), (height, mines, digs, seed) => {
      const game = scatteredGame({ width: height > 3 ? 4 : 6, height, mines }, digs, seed);
      expectOdds(game, bruteForceOdds(game));
    }), { seed: 2, numRuns: 250 });
  });

  it('refuse just the views that no layout fits', () => {
    let refused = 0;
    for (const seed of indexes(400)) {
      const random = createRandom(seed);
      const cells = indexes(12).map(() => (random.below(3) ? -1 : random.below(4)));
      const view = {
        width: 4, height: 3, mines: random.below(7), cells,
      };
      const expected = bruteForceOdds(view);
      if (expected) {
        expectOdds(view, expected);
      } else {
        expect(() => odds(view)).toThrow('No layout fits this position');
        refused += 1;
      }
    }
    expect(refused).toBeGreaterThan(50);
    expect(refused).toBeLessThan(350);
  });

  it('give the inner cells 0 when all mines are on the frontier', () => {
    const { chance } = odds(viewOf(['1###', '####', '####'], 1));
    expect([...chance].map((value) => Math.round(value * 3)).join('')).toBe('010011000000');
    expect(chance[11]).toBe(0);
  });

  it('give every cell the density before the first click', () => {
    const game = gameOf({ width: 100, height: 100 }, indexes(10_000).map((n) => Number(n < 2000)));
    expectOdds(game, game.cells.map(() => 0.2));
  });

  it('stay exact on 100x100 with hundreds of separate regions', () => {
    const game = scatteredGame({ width: 100, height: 100, mines: 3000 }, 500, 1);
    const result = odds(game);
    expect(result.exact).toBe(true);
    expectSound(game, result);
    expect(sum(result.chance)).toBeCloseTo(3000, 6);
    const misses = game.cells.map((number, clue) => (
      number < 0 ? 0 : Math.abs(number - sum(around(game, clue).map((near) => result.chance[near])))
    ));
    expect(Math.max(...misses)).toBeLessThan(1e-9);
  });

  it('are marked as estimates past the work limit, and claim no false certainty', () => {
    const game = latticeGame({ width: 40, height: 40, mines: 400 }, 1);
    const result = odds(game);
    expect(result.exact).toBe(false);
    expectSound(game, result);
    expect(Math.abs(sum(result.chance) - 400)).toBeLessThan(8);
  });

  it('estimate closely what they could have counted', () => {
    const game = latticeGame({ width: 30, height: 11, mines: 90 }, 1);
    const [counted, guessed] = [odds(game), odds(game, { budgetSteps: 1 })];
    expect([counted.exact, guessed.exact]).toEqual([true, false]);
    const errors = coveredCells(game).map((n) => Math.abs(counted.chance[n] - guessed.chance[n]));
    expect(sum(errors) / errors.length).toBeLessThan(0.03);
  });

  it.each([
    [viewOf(['4#', '##'], 3), 'the 4 in cell 0 has too few mines around it'],
    [viewOf(['2#1', '#11'], 2), 'has too many mines around it'],
    [viewOf(['###', '1#2', '###'], 7), 'number of mines'],
    [viewOf(['#1', '11'], 0), '0 mines are too few'],
    [viewOf(['#9', '##'], 1), 'cell 1 must be a whole number from -1 to 8, not 9'],
    [{ ...viewOf(['##'], 1), height: 2 }, 'cells must hold 4 values, one for each cell, not 2'],
    [{ width: 2, height: 2, mines: 1 }, 'cells must hold 4 values'],
  ])('name the fault in a bad view (%#)', (view, message) => {
    expect(() => odds(view)).toThrow(message);
  });
});
