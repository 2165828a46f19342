import { expect, it } from 'vitest';
import { createTrails } from './pointer.ts';

const SIZE = { width: 8, height: 8 };
/** A sample every 100 ms, written as its code and x. */
const trailsOf = (text) => createTrails(SIZE, text.split(', ').map((sample, index) => ({
  at: index * 100, code: sample.split(' ')[0], x: Number(sample.split(' ')[1]), y: 1,
})));
const xsOf = ({ strokes }) => strokes.map((stroke) => stroke.map(({ x }) => x));

it('gives the path from where the pointer was, up to a moment', () => {
  const trail = trailsOf('mv 0, mv 1, mv 2, mv 3, mv 4');
  expect(xsOf(trail(150, 300))).toEqual([[1, 2, 3]]);
  expect(trail(150, 399.5).tip.x).toBe(3);
  expect(trail(5000, 6000)).toMatchObject({ strokes: [], tip: { x: 4 } });
});

it('breaks the path off the board', () => {
  const trail = trailsOf('mv 0, mv 1, lc 8, mv 6, mv 7, mv -1');
  expect(xsOf(trail(0, 500))).toEqual([[0, 1], [6, 7]]);
  expect(trail(0, 500)).toMatchObject({ presses: [], tip: undefined });
});

it('tells presses apart by their buttons', () => {
  const trail = trailsOf('lc 0, lr 0, rc 1, lc 2, lr 2, rr 2, mc 3, mr 3, sc 4, lr 4, rc 5');
  expect(trail(0, 1000).presses.map(({ button, x }) => `${button} ${x}`))
    .toEqual(['left 0', 'right 1', 'double 2', 'double 3', 'double 4', 'right 5']);
  expect(trail(200, 300).presses).toHaveLength(2);
});

it('thins a long path, and keeps its end', () => {
  const samples = Array.from({ length: 100_001 }, (_, at) => ({
    at, code: 'mv', x: at / 20_000, y: 0,
  }));
  const { strokes: [stroke], tip } = createTrails(SIZE, samples)(0, Infinity);
  expect(stroke.length).toBeGreaterThan(2000);
  expect(stroke.length).toBeLessThanOrEqual(4000);
  expect(tip.x).toBe(5);
});
