import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SEEDED } from '../rules/testing/boards.ts';
import { worstStretches } from './waste.ts';

/** `+` is a move away from the goal, and `-` one towards it. */
function pointsOf(steps) {
  let distance = 30;
  return [0, ...steps].map((step, move) => {
    distance += { '+': 1, '-': -1 }[step] ?? 0;
    return { move, distance };
  });
}

it('finds nothing in a perfect game', () => {
  expect(worstStretches(pointsOf('-'.repeat(30)))).toEqual([]);
  expect(worstStretches([])).toEqual([]);
});

it('charges two moves for each wrong one, worst stretch first', () => {
  expect(worstStretches(pointsOf('--+----------++-+----------'))).toEqual([
    { from: 13, to: 17, wasted: 6 },
    { from: 2, to: 3, wasted: 2 },
  ]);
});

it('works between checkpoints far apart, and ignores a solver that did worse', () => {
  const points = [[0, 300], [100, 280], [200, 150], [300, 60]];
  expect(worstStretches(points.map(([move, distance]) => ({ move, distance })))).toEqual([
    { from: 0, to: 100, wasted: 80 },
    { from: 200, to: 300, wasted: 10 },
  ]);
});

it('picks what a look at every stretch picks', () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(1, 1, 1, 2, 12), fc.integer({ min: -3, max: 1 })), { size: 'medium' });
  fc.assert(fc.property(steps, (changes) => {
    const points = [{ move: 0, distance: 500 }];
    for (const [moves, change] of changes) {
      points.push({ move: points.at(-1).move + moves, distance: points.at(-1).distance + change });
    }
    const span = Math.max(8, points.at(-1).move * 0.15);
    const all = points.flatMap((start, at) => points.slice(at + 1)
      .filter((end, after) => after === 0 || end.move - start.move <= span)
      .map(({ move, distance }) => (
        { from: start.move, to: move, wasted: move - start.move - start.distance + distance }
      )))
      .sort((one, other) => other.wasted - one.wasted || one.to - one.from - other.to + other.from);
    const picked = [];
    for (const next of all) {
      const isFree = picked.every(({ from, to }) => next.from >= to || next.to <= from);
      if (isFree && next.wasted > 0 && picked.length < 3) picked.push(next);
    }
    expect(worstStretches(points)).toEqual(picked);
  }), SEEDED);
});

// Trying every stretch would need minutes, and so fail by the runner's time limit.
it('gets through a game of 200,000 moves', () => {
  expect(worstStretches(pointsOf('+-'.repeat(100_000)))[0]).toEqual({ from: 0, to: 29_999, wasted: 30_000 });
});
