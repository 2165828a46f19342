import { createRandom } from '@igroteka/game-core/random';
import { expect, it } from 'vitest';
import { lookAlikes, TILE_PIXELS } from './look-alikes.ts';

/** `paint` gets a point in tiles from the top left corner, and gives its RGBA. */
function alikeIn(size, paint) {
  const side = size * TILE_PIXELS;
  const pixels = Array.from({ length: side * side }, (_, at) => (
    paint((at % side) / TILE_PIXELS, Math.floor(at / side) / TILE_PIXELS)
  ));
  return lookAlikes(Uint8ClampedArray.from(pixels.flat()), size);
}

const land = (x, y) => [Math.floor(x) * 60, Math.floor(y) * 60, 40, 255];

it('finds none in a picture whose parts all differ', () => {
  expect(alikeIn(4, land)).toEqual([]);
});

it('finds the empty background round a logo, whatever colour its clear pixels hold', () => {
  const inLogo = (x, y) => Math.hypot(x - 2, y - 2) < 0.9;
  const logo = (x, y) => (inLogo(x, y) ? [200, 0, 0, 255] : [x * 60, y * 60, 0, 0]);
  expect(alikeIn(4, logo)).toEqual([1, 2, 3, 4, 5, 8, 9, 12, 13, 14, 15]);
});

it('finds a noisy, shaded sky, but not the part of it that holds the sun', () => {
  const random = createRandom(1);
  const photo = (x, y) => {
    if (y >= 2) return land(x, y);
    if (Math.hypot(x - 2.5, y - 0.5) < 0.2) return [255, 240, 120, 255];
    return [110 + y * 12 + x * 3, 170 + y * 8, 235]
      .map((value) => value + random.below(41) - 20).concat(255);
  };
  expect(alikeIn(4, photo)).toEqual([1, 2, 4, 5, 6, 7, 8]);
});

it('finds the repeats of a pattern, however busy', () => {
  const stripes = (x, y) => (y < 1 ? [(x * 4) % 1 < 0.5 ? 0 : 255, 90, 90, 255] : land(x, y));
  expect(alikeIn(3, stripes)).toEqual([1, 2, 3]);
});

it("does not count the gap's part as a twin", () => {
  expect(alikeIn(3, (x, y) => (x >= 2 && y >= 2 ? land(0, 0) : land(x, y)))).toEqual([]);
});
