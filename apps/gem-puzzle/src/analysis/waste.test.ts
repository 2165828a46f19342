import { expect, it } from 'vitest';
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
