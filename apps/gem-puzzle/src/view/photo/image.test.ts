import fc from 'fast-check';
import { expect, it } from 'vitest';
import { centreOf, frameAt, groundFor } from './image.ts';

it('is centred where it is asked to be, when there is room', () => {
  const frame = frameAt({ width: 400, height: 200 }, 120, 100, 0.5);
  expect(frame).toEqual({ left: 70, top: 50, side: 100 });
  expect(centreOf(frame)).toEqual([120, 100]);
});

it('never leaves the photo', () => {
  const length = fc.integer({ min: 1, max: 9000 });
  const share = fc.constantFrom(0.25, 0.5, 1);
  const place = fc.integer();
  fc.assert(fc.property(length, length, place, place, share, (width, height, ...at) => {
    const { left, top, side } = frameAt({ width, height }, ...at);
    expect(Math.min(left, top, width - left - side, height - top - side)).toBeGreaterThanOrEqual(0);
  }), { seed: 15 });
});

const INKS = {
  '.': [0, 0, 0, 0], w: [255, 255, 255, 255], k: [0, 0, 0, 255], r: [200, 20, 20, 255],
};

it.each([
  ['a white logo', '.www.', false],
  ['a red mark with white lettering', '.rrrrrrrr.w.', false],
  ['a black mark with white lettering', '.kkkkkkkk.w.w.', false],
  ['black lettering beside a white mark', '.wwwwwwww.k.k.', true],
  ['white lettering inside a black mark', '.kwwwwk.', true],
  ['a red logo', '.rrr.', true],
])('puts a ground under %s on which it shows', (_, row, isWhite) => {
  expect(groundFor([...row].flatMap((ink) => INKS[ink])) === '#fff').toBe(isWhite);
});
