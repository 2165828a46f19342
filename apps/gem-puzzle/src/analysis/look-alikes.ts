// Which parts of a picture a player cannot tell apart. Each part is blurred down to a few patches,
// which drops noise and specks. Two parts look alike unless several patches clearly differ.

/** The picture is given at this many pixels a tile, each way. */
export const TILE_PIXELS = 32;

const PATCHES = 8;
const PATCH_PIXELS = TILE_PIXELS / PATCHES;
const CHANNELS = 3;
/** Of 255, in any one channel. Neighbouring bands of a sky differ by less. */
const CLEAR_DIFFERENCE = 24;
const FEWEST_CLEAR_PATCHES = 2;

/** The mean colour of each patch of a cell. The board shows white through transparent pixels. */
function patchesOf(pixels: ArrayLike<number>, size: number, cell: number): Float32Array {
  const patches = new Float32Array(PATCHES * PATCHES * CHANNELS);
  const [top, left] = [Math.floor(cell / size) * TILE_PIXELS, (cell % size) * TILE_PIXELS];
  for (let y = 0; y < TILE_PIXELS; y += 1) {
    for (let x = 0; x < TILE_PIXELS; x += 1) {
      const pixel = ((top + y) * size * TILE_PIXELS + left + x) * 4;
      const patch = Math.floor(y / PATCH_PIXELS) * PATCHES + Math.floor(x / PATCH_PIXELS);
      const opacity = pixels[pixel + 3] / 255;
      for (let channel = 0; channel < CHANNELS; channel += 1) {
        const seen = pixels[pixel + channel] * opacity + 255 * (1 - opacity);
        patches[patch * CHANNELS + channel] += seen / PATCH_PIXELS ** 2;
      }
    }
  }
  return patches;
}

function areAlike(one: Float32Array, other: Float32Array): boolean {
  let clear = 0;
  for (let at = 0; at < one.length && clear < FEWEST_CLEAR_PATCHES; at += CHANNELS) {
    const difference = Math.max(
      Math.abs(one[at] - other[at]),
      Math.abs(one[at + 1] - other[at + 1]),
      Math.abs(one[at + 2] - other[at + 2]),
    );
    if (difference >= CLEAR_DIFFERENCE) clear += 1;
  }
  return clear < FEWEST_CLEAR_PATCHES;
}

/** The tiles that look like another. `pixels` are RGBA, row by row, as a canvas gives them. */
export function lookAlikes(pixels: ArrayLike<number>, size: number): number[] {
  // The last part of the picture is on no tile.
  const parts = Array.from({ length: size * size - 1 }, (_, cell) => patchesOf(pixels, size, cell));
  return parts.flatMap((part, cell) => (
    parts.some((other) => other !== part && areAlike(part, other)) ? [cell + 1] : []
  ));
}
