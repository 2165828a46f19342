import fc from 'fast-check';
import { expect, it } from 'vitest';
import { layOut } from './layout.ts';
import { daylightAt, seasonOf } from './room.ts';

it('keeps the pig and a 44 px lamp pull inside any clearing', () => {
  const size = (min, max) => fc.integer({ min, max });
  const screens = [size(200, 3000), size(150, 1800), size(0, 300), size(0, 200)];
  fc.assert(fc.property(...screens, (width, height, x, y) => {
    const { unit, origin, pull } = layOut(width + 2 * x, height + 2 * y, {
      x, y, width, height,
    });
    const inside = (left, top, right, bottom) => Math.min(
      left - x,
      top - y,
      x + width - right,
      y + height - bottom,
    ) > -0.01;
    const [half, tall] = [200 * unit, 370 * unit];
    expect(inside(origin.x - half, origin.y - tall, origin.x + half, origin.y)).toBe(true);
    expect(inside(pull.x - 22, pull.y - 22, pull.x + 22, pull.y + 22)).toBe(true);
    expect(260 * unit).toBeGreaterThan(44);
  }), { seed: 5 });
});

it('keeps the ball out from under the basket, whose button is 66 units or 44 px wide', () => {
  const size = fc.integer({ min: 200, max: 2000 });
  fc.assert(fc.property(size, size, (width, height) => {
    const { unit, spots: { ball, apples } } = layOut(width, height, {
      x: 0, y: 0, width, height,
    });
    const apart = Math.hypot(ball.x - apples.x, ball.y - apples.y) * unit;
    expect(apart).toBeGreaterThan(0.85 * Math.max(44, 66 * unit));
  }), { seed: 5 });
});

it('keeps the window\'s frame on screen and clear of his head, in any upright clearing', () => {
  const size = fc.integer({ min: 160, max: 900 });
  fc.assert(fc.property(size, size, (width, height) => {
    const { view, spots: { window: { x, y, scale } } } = layOut(width + 20, height, {
      x: 10, y: 0, width, height,
    });
    expect(x - 107 * scale).toBeGreaterThan(view.x);
    expect(x + 107 * scale < -125 || y + 247 * scale < -340).toBe(true);
  }), { seed: 5 });
});

it('has three months in each season, with winter from December', () => {
  expect(Array.from({ length: 12 }, (_, month) => seasonOf(month).slice(0, 2)).join(' '))
    .toBe('wi wi sp sp sp su su su au au au wi');
});

it('gives finite places before the page has a size', () => {
  const layout = layOut(0, 0, {
    x: 0, y: 0, width: 0, height: 0,
  });
  expect(JSON.stringify(layout)).not.toContain('null');
});

it.each([
  [0, 'night'], [5, 'night'], [6.5, 'dawn'], [12, 'day'], [19, 'dusk'], [23.9, 'night'],
])('at %d o\'clock the window shows %s', (hour, phase) => {
  expect(daylightAt(hour).phase).toBe(phase);
});

it('carries the sun from left to right, highest in the middle of the day', () => {
  const [morning, noon, evening] = [7, 13, 20].map(daylightAt);
  expect([morning.x < noon.x, noon.x < evening.x]).toEqual([true, true]);
  expect(noon.y).toBeLessThan(Math.min(morning.y, evening.y));
});
