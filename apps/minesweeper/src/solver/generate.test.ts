import { finish } from '@igroteka/game-core/search';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { searchBoard } from './generate.ts';
import { generate } from './index.ts';
import {
  around, gameOf, indexes, sum, unevenness,
} from './testing/boards.ts';
import { clears } from './testing/referee.ts';

const EXPERT = { width: 30, height: 16, mines: 99 };

const boardsOf = (field, count) => indexes(count).map((seed) => {
  const start = (seed * 7919) % (field.width * field.height);
  return { start, layout: generate({ ...field, start, seed }) };
});

function expectFair(field, { start, layout }) {
  expect(layout).toHaveLength(field.width * field.height);
  expect(sum(layout)).toBe(field.mines);
  expect([start, ...around(field, start)].filter((cell) => layout[cell])).toEqual([]);
  expect(clears(gameOf(field, layout), start)).toBe(true);
}

describe('no-guess boards', () => {
  it.each([
    [10, 10, 10, 30], [16, 16, 40, 10], [30, 16, 99, 5], [30, 16, 170, 5], [30, 30, 240, 2],
    [5, 5, 16, 25], [9, 9, 35, 30], [5, 100, 120, 2], [5, 5, 0, 1],
  ])('on %ix%i with %i mines are cleared by an independent solver', (width, height, mines, count) => {
    const field = { width, height, mines };
    for (const board of boardsOf(field, count)) expectFair(field, board);
  });

  it('never end in a coin toss, at any size, density or first cell', () => {
    const side = fc.integer({ min: 5, max: 11 });
    fc.assert(fc.property(side, side, fc.nat(), fc.nat(), (width, height, share, seed) => {
      const field = { width, height, mines: share % Math.floor(width * height * 0.6) };
      const start = seed % (width * height);
      expectFair(field, { start, layout: generate({ ...field, start, seed }) });
    }), { seed: 1, numRuns: 200 });
  });

  it('are the same for a seed, whatever was dealt before, and differ between seeds', () => {
    const deal = { ...EXPERT, start: 0, seed: '2030-01-01' };
    const first = generate(deal);
    expect(generate({ ...deal, seed: '2030-01-02' })).not.toEqual(first);
    expect(generate(deal)).toEqual(first);
  });

  it('mostly need more than one-clue logic on expert', () => {
    const easy = boardsOf(EXPERT, 60)
      .filter(({ start, layout }) => clears(gameOf(EXPERT, layout), start, ['one']));
    expect(easy.length / 60).toBeLessThanOrEqual(0.15);
  });

  it.each([
    [30, 16, 99, 1000], [30, 16, 170, 600], [30, 30, 240, 600], [100, 100, 2000, 150],
  ])('on %ix%i with %i mines have no stripes or bare edges', (width, height, mines, count) => {
    const field = { width, height, mines };
    expect(unevenness(field, boardsOf(field, count))).toBeLessThan(0.1);
  });

  it('are refused when the first area leaves no room for the mines', () => {
    const deal = {
      width: 5, height: 5, mines: 17, seed: 1,
    };
    expect(generate({ ...deal, start: 12 })).toBeUndefined();
    expect(sum(generate({ ...deal, start: 0 }))).toBe(17);
  });

  it('are given up on after bounded work at 50x50 with 2000 mines, with pauses on the way', () => {
    const search = searchBoard({
      width: 50, height: 50, mines: 2000, start: 0, seed: 1,
    });
    const progress = [];
    let step = search.next(0);
    for (; !step.done; step = search.next(0)) progress.push(step.value);
    expect(step.value).toBeUndefined();
    expect(progress.length).toBeGreaterThan(100);
    expect(progress.length).toBeLessThan(400);
    expect(progress.at(-1)).toBeCloseTo(1, 1);
  });

  it('are not returned unfinished when the budget ends first', () => {
    const deal = {
      width: 100, height: 100, mines: 6000, start: 0, seed: 1,
    };
    expect(finish(searchBoard(deal), { budgetSteps: 1 })).toBeUndefined();
  });

  it.each([
    [{ width: 0 }, 'width must be a whole number from 1 to 255, not 0'],
    [{ height: 2.5 }, 'height must be'],
    [{ mines: '99' }, 'mines must be a whole number from 0 to 480, not "99"'],
    [{ mines: 481 }, 'mines must be'],
    [{ start: 480 }, 'start must be'],
    [{ start: NaN }, 'start must be'],
    [{ seed: undefined }, 'seed must be'],
  ])('name the fault in %j', (fault, message) => {
    expect(() => generate({
      ...EXPERT, start: 0, seed: 1, ...fault,
    })).toThrow(message);
  });
});
