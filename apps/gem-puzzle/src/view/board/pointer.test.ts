import { expect, it } from 'vitest';
import { readStroke } from './pointer.ts';

it.each([
  ['a tap', [0, 0], 0, 80, 'R', 'push'],
  ['a long, still press', [0.05, 0], 0.05, 900, 'R', 'push'],
  ['a click by a moving hand', [-0.2, 0.1], 0.25, 60, 'R', 'push'],
  ['a drag most of the way', [0.7, 0.1], 0.7, 900, 'R', 'push'],
  ['a slanting drag towards the gap', [0.5, 0.8], 0.9, 200, 'R', 'push'],
  ['a drag given up early', [0.2, 0], 0.2, 900, 'R', undefined],
  ['a drag there and back', [0, 0], 0.9, 200, 'R', undefined],
  ['a swipe across a tile that could go another way', [0.1, -1], 1, 120, 'R', 'U'],
  ['a swipe from a tile that cannot move', [-0.6, 0.2], 0.6, 400, undefined, 'L'],
])('reads %s', (_, travel, reach, ms, way, meaning) => {
  expect(readStroke({
    travel, reach, ms, way,
  })).toBe(meaning);
});
