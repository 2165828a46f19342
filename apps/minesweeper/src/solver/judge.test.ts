import { createRandom } from '@igroteka/game-core/random';
import { describe, expect, it } from 'vitest';
import { generate, judge } from './index.ts';
import {
  coveredCells, dig, gameOf, gameOfRows, indexes, latticeGame, randomGame, safeCells,
} from './testing/boards.ts';
import { bruteForceOdds } from './testing/referee.ts';

/** Digs each list of cells in turn. A mine is taken back, and so opens nothing. */
function played(game, clicks) {
  const openings = clicks.map((dug) => (
    { dug, opened: dug.flatMap((cell) => (game.layout[cell] ? [] : dig(game, cell))) }
  ));
  return { ...game, openings };
}

const verdicts = (game, budget) => judge(game, budget).map(({ verdict }) => verdict);

describe('the review of a game', () => {
  it('agrees with brute force on every opening of random play', () => {
    const seen = new Set();
    for (const seed of indexes(80)) {
      const random = createRandom(seed);
      const game = randomGame({ width: 5, height: 4, mines: 5 }, 0, seed);
      const { openings } = played(game, [[0]]);
      const expected = [{ verdict: 'safe', chance: 0 }];
      while (safeCells(game).length > 0) {
        const [chances, covered] = [bruteForceOdds(game), coveredCells(game)];
        const cell = covered[random.below(covered.length)];
        const least = Math.min(...covered.map((other) => chances[other]));
        const verdict = ['safe', 'blunder'][chances[cell]] ?? (least === 0 ? 'needless' : 'forced');
        const [chance, bestChance] = [chances[cell], least].map((p) => expect.closeTo(p, 12));
        const bestCell = expect.toBeOneOf(covered.filter((other) => chances[other] === least));
        expected.push({
          verdict, cell, chance, bestCell, bestChance,
        });
        seen.add(verdict);
        openings.push(...played(game, [[cell]]).openings);
      }
      expect(judge({ ...game, openings })).toMatchObject(expected);
    }
    expect(seen).toEqual(new Set(['safe', 'forced', 'needless', 'blunder']));
  });

  it('judges a chord by its riskiest cell', () => {
    const game = played(gameOfRows(['*.*', '...', '...']), [[7], [1, 2]]);
    expect(judge(game)[1]).toMatchObject({ verdict: 'blunder', cell: 2, bestCell: 1 });
  });

  it('calls a mine under the first click of a given board a forced guess', () => {
    const game = played(gameOfRows(['*.', '..']), [[0]]);
    expect(judge(game)).toMatchObject([{ verdict: 'forced', chance: 0.25 }]);
  });

  it('leaves the rest undecided when the budget is spent', () => {
    const field = { width: 30, height: 16, mines: 99 };
    const game = gameOf(field, generate({ ...field, start: 0, seed: 1 }));
    const clicks = [0, ...safeCells(game).reverse().slice(0, 40)].map((cell) => [cell]);
    const record = played(game, clicks);
    const [whole, cut] = [verdicts(record), verdicts(record, { budgetSteps: 2 })];
    const judged = cut.indexOf('undecided');
    expect(whole).not.toContain('undecided');
    expect(judged).toBeGreaterThan(1);
    expect(cut).toEqual(whole.map((verdict, index) => (index < judged ? verdict : 'undecided')));
  });

  it('passes no verdict on an estimate', () => {
    const game = latticeGame({ width: 40, height: 40, mines: 560 }, 1);
    const opened = indexes(1600).filter((cell) => game.cells[cell] >= 0);
    const openings = [{ dug: [opened[0]], opened }, { dug: [820], opened: [] }];
    expect(verdicts({ ...game, openings })).toEqual(['safe', 'undecided']);
  });

  it.each([
    [{ layout: [0, 1] }, 'layout must hold 4 values'],
    [{ openings: [{ dug: [], opened: [] }] }, 'opening 0 digs no cell'],
    [{ openings: [{ dug: [1], opened: [4] }] }, 'a cell of opening 0 must be'],
  ])('names the fault in %j', (fault, message) => {
    expect(() => judge({ ...gameOfRows(['*.', '..']), openings: [], ...fault })).toThrow(message);
  });
});
