import { describe, expect, it } from 'vitest';
import { generate, hint } from './index.ts';
import {
  coveredCells, dig, gameOf, indexes, latticeGame, randomGame, safeCells, scatteredGame, viewOf,
} from './testing/boards.ts';
import { expectLean, expectValid } from './testing/proofs.ts';
import { bruteForceOdds, easiestRule, RULES } from './testing/referee.ts';

const hardestRule = ({ steps }) => (
  Object.keys(RULES).findLast((name) => steps.some(({ rule }) => rule === name))
);

const smallGames = (count) => indexes(count).map((seed) => (
  scatteredGame({ width: 5, height: 4, mines: 3 + (seed % 5) }, 3 + (seed % 7), seed)
)).filter((game) => safeCells(game).length > 0);

describe('a hint', () => {
  it('proves a safe cell whenever there is one, the easiest way, or gives the safest guess', () => {
    const seen = new Set();
    for (const game of smallGames(300)) {
      const chances = bruteForceOdds(game);
      const least = Math.min(...coveredCells(game).map((cell) => chances[cell]));
      const answer = hint(game);
      expect(answer).toMatchObject({ kind: least === 0 ? 'safe' : 'guess', exact: true });
      expect(chances[answer.cell]).toBe(least);
      expect(answer.chance).toBeCloseTo(least, 12);
      expect(game.cells[answer.cell]).toBe(-1);
      seen.add(hardestRule(answer) ?? 'guess');
      if (least > 0) continue;
      expectValid(game, answer);
      expectLean(game, answer);
      const hasSafeCell = (known) => [...known.values()].includes(0);
      expect(hardestRule(answer)).toBe(easiestRule(game, hasSafeCell));
    }
    expect(seen).toEqual(new Set([...Object.keys(RULES), 'guess']));
  });

  it('proves any target that is certainly safe or a mine, and gives the chance of any other', () => {
    for (const game of smallGames(60)) {
      const chances = bruteForceOdds(game);
      for (const target of coveredCells(game)) {
        const answer = hint({ ...game, target });
        const kind = ['safe', 'mine'][chances[target]] ?? 'guess';
        expect(answer).toMatchObject({ kind, cell: target, exact: true });
        expect(answer.chance).toBeCloseTo(chances[target], 12);
        if (kind === 'guess') continue;
        expectValid(game, answer);
        expectLean(game, answer);
        expect(hardestRule(answer)).toBe(easiestRule(game, (known) => known.has(target)));
      }
    }
  });

  it('clears a no-guess board by valid steps alone', () => {
    const field = { width: 30, height: 16, mines: 130 };
    const game = gameOf(field, generate({ ...field, start: 0, seed: 1 }));
    dig(game, 0);
    while (safeCells(game).length > 0) {
      const answer = hint(game);
      expectValid(game, answer);
      for (const cell of answer.steps.at(-1).safe) dig(game, cell);
    }
  });

  it.each([
    ['1-1', ['#####', '11###'], 3, 2],
    ['1-2', ['######', '112221'], 3, 0],
    ['1-2-1', ['###', '121'], 2, 1],
    ['1-2-2-1', ['####', '1221'], 2, 0],
  ])('names the pattern %s', (pattern, rows, mines, column) => {
    const patterns = (view, target) => hint({ ...view, target }).steps.map((step) => step.pattern);
    const turned = [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(''));
    expect(patterns(viewOf(rows, mines), column)).toContain(pattern);
    expect(patterns(viewOf(turned, mines), column * 2)).toContain(pattern);
  });

  it('gives the numbers behind a step by two clues', () => {
    expect(hint({ ...viewOf(['###', '121'], 2), target: 2 }).steps).toEqual([{
      rule: 'two', pattern: '1-2-1', clues: [3, 4], left: [1, 2], shared: [0, 1], usesMineCount: false, mines: [2], safe: [],
    }]);
  });

  it('cites the mine count when only that decides, also for the mine that lost the game', () => {
    const rows = ['#1#1#'];
    expect(hint(viewOf(rows, 1)).steps.at(-1)).toMatchObject({
      rule: 'count', usesMineCount: true, minesLeft: 1, atLeast: 1, atMost: 1, elsewhere: 1,
    });
    const afterLoss = hint({ ...viewOf(rows, 1), target: 2 });
    expect(afterLoss).toMatchObject({ kind: 'mine', steps: [{ rule: 'count', mines: [2] }] });
  });

  it('finds the safe cells far from any clue', () => {
    const { kind, steps } = hint(viewOf(['1###', '####', '####'], 1));
    expect(kind).toBe('safe');
    expect(steps).toMatchObject([{ clues: [0], safe: [2, 3, 6, 7, 8, 9, 10, 11] }]);
  });

  it('places every mine of a 100x100 field when the count needs them all', () => {
    const field = { width: 100, height: 100, mines: 2000 };
    const layout = generate({ ...field, start: 5050, seed: 1 });
    // A corner cell walled in by mines, which no clue can see.
    [layout[0], layout[1], layout[100], layout[101]] = [0, 1, 1, 1];
    for (const cell of [2, 102, 200, 201, 202]) layout[cell] = 0;
    const game = gameOf(field, layout);
    for (const cell of safeCells(game).slice(1)) dig(game, cell);
    const { cell, steps } = hint(game);
    expect(cell).toBe(0);
    expect(steps.at(-1)).toMatchObject({ rule: 'count', clues: [], minesLeft: 0 });
    expect(steps.flatMap(({ mines }) => mines)).toHaveLength(game.mines);
  });

  it('takes no flag as evidence', () => {
    const view = viewOf(['1#', '##'], 1);
    expect(hint({ ...view, flags: [1] })).toMatchObject({ kind: 'guess', steps: [] });
    expect(() => hint({ ...view, cells: [1, -2, -1, -1] })).toThrow('cell 1 must be');
  });

  it('guesses a corner when nothing else tells cells apart', () => {
    const game = randomGame({ width: 9, height: 9, mines: 10 }, 40, 1);
    expect([0, 8, 72, 80]).toContain(hint(game).cell);
  });

  it('still proves what it can past the work limit, and marks a guess as an estimate', () => {
    const game = latticeGame({ width: 40, height: 40, mines: 400 }, 1);
    const answer = hint(game);
    expect(answer).toMatchObject({ kind: 'safe', exact: true });
    expectValid(game, answer);

    const fours = indexes(41).map((y) => (y % 2 ? `${'#4'.repeat(20)}#` : '#'.repeat(41)));
    expect(hint(viewOf(fours, 640))).toMatchObject({ kind: 'guess', exact: false, steps: [] });
  });

  it.each([
    [{ ...viewOf(['1#'], 1), target: 0 }, 'target 0 is open already'],
    [{ ...viewOf(['1#'], 1), target: 2 }, 'target must be'],
    [viewOf(['00'], 0), 'Every cell is open already'],
    [viewOf(['0###'], 3), 'No layout fits this position'],
  ])('names the fault in a bad question (%#)', (question, message) => {
    expect(() => hint(question)).toThrow(message);
  });
});
