import { parsed, refused, type Parsed } from '@igroteka/game-core/parsed';
import type { Frame } from './frame.ts';

export type PhotoError = 'too-large' | 'not-a-picture';

const MOST_BYTES = 30 * 2 ** 20;
const MOST_SIDE = 1200;
const QUALITY = 0.9;

/** An image element, unlike a bitmap, reads SVG too, and turns a photo by its EXIF everywhere. */
export async function readPhoto(file: Blob): Promise<Parsed<HTMLImageElement, PhotoError>> {
  if (file.size > MOST_BYTES) return refused('too-large');
  const image = new Image();
  const loaded = new Promise<boolean>((resolve) => {
    image.onload = () => resolve(image.naturalWidth > 0 && image.naturalHeight > 0);
    image.onerror = () => resolve(false);
  });
  image.src = URL.createObjectURL(file);
  if (await loaded) return parsed(image);
  URL.revokeObjectURL(image.src);
  return refused('not-a-picture');
}

/** The framed square as a JPEG `data:` address, scaled down and with no metadata. */
export function cropPhoto(image: HTMLImageElement, { left, top, side }: Frame): string | undefined {
  const canvas = document.createElement('canvas');
  canvas.width = Math.min(Math.ceil(side), MOST_SIDE);
  canvas.height = canvas.width;
  const context = canvas.getContext('2d');
  if (!context) return undefined;
  // JPEG would turn transparent pixels black.
  context.fillStyle = '#fff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.scale(canvas.width / side, canvas.height / side);
  context.drawImage(image, -left, -top, image.naturalWidth, image.naturalHeight);
  try {
    return canvas.toDataURL('image/jpeg', QUALITY);
  } catch {
    // Some browsers forbid reading a canvas that an SVG was drawn on.
    return undefined;
  }
}
