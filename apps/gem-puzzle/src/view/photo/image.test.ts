import fc from 'fast-check';
import { expect, it } from 'vitest';
import { centreOf, frameAt } from './image.ts';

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
