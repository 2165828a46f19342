import { lookAlikes, TILE_PIXELS } from '../../analysis/look-alikes.ts';

/** A picture that cannot be read has none: the game goes on without their numbers. */
export async function findLookAlikes(address: string, size: number): Promise<number[]> {
  const side = size * TILE_PIXELS;
  const image = Object.assign(new Image(), { src: address });
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) return [];
  try {
    await image.decode();
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, 0, 0, side, side);
    return lookAlikes(context.getImageData(0, 0, side, side).data, size);
  } catch {
    return [];
  }
}
