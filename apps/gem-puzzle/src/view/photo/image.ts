// Reads an image file, and cuts a square out of it.
import { parsed, refused, type Parsed } from '@igroteka/game-core/parsed';

interface Extent {
  width: number;
  height: number;
}

/** A square inside a photo, in the photo's pixels. */
interface CropFrame {
  left: number;
  top: number;
  side: number;
}

const within = (value: number, most: number): number => Math.min(Math.max(value, 0), most);

/** The frame nearest to being centred on a point. `share` is its side against the largest. */
export function frameAt({ width, height }: Extent, x: number, y: number, share: number): CropFrame {
  const side = Math.min(width, height) * share;
  return {
    left: within(x - side / 2, width - side), top: within(y - side / 2, height - side), side,
  };
}

export const centreOf = ({ left, top, side }: CropFrame): [number, number] => (
  [left + side / 2, top + side / 2]
);

export type PhotoError = 'too-large' | 'too-many-pixels' | 'not-a-picture';

/** A photo as it is framed: turned by its EXIF, and scaled down if it was big. */
export interface DecodedPhoto extends Extent {
  element: HTMLImageElement | HTMLCanvasElement;
  release: () => void;
}

const MOST_BYTES = 30 * 2 ** 20;
const MOST_PIXELS = 120e6;
/** Half of such a photo's side still fills the square that is kept. */
const FRAMED_PIXELS = 8e6;
const MOST_SIDE = 1200;
const QUALITY = 0.9;

/** Loading an image element reads its size; the pixels are decoded only when it is drawn. */
async function loadUndecoded(file: Blob): Promise<DecodedPhoto | undefined> {
  const element = Object.assign(new Image(), { alt: '', draggable: false });
  const release = (): void => URL.revokeObjectURL(element.src);
  await new Promise((settle) => {
    Object.assign(element, { onload: settle, onerror: settle, src: URL.createObjectURL(file) });
  });
  const { naturalWidth: width, naturalHeight: height } = element;
  if (width * height > 0) {
    return {
      element, width, height, release,
    };
  }
  release();
  return undefined;
}

/** Decodes away from the page's thread. Given one side alone, a browser keeps the proportions. */
async function decodeScaled(file: Blob, resizeWidth: number): Promise<DecodedPhoto> {
  const bitmap = await createImageBitmap(file, { resizeWidth, resizeQuality: 'high' });
  const { width, height } = bitmap;
  const element = Object.assign(document.createElement('canvas'), { width, height });
  element.getContext('2d')?.drawImage(bitmap, 0, 0);
  bitmap.close();
  return {
    element, width, height, release: () => { element.width = 0; },
  };
}

export async function readPhoto(file: Blob): Promise<Parsed<DecodedPhoto, PhotoError>> {
  if (file.size > MOST_BYTES) return refused('too-large');
  const photo = await loadUndecoded(file);
  if (!photo) return refused('not-a-picture');
  const pixels = photo.width * photo.height;
  // A drawing has no pixels to decode, whatever size it claims.
  if (pixels <= FRAMED_PIXELS || file.type === 'image/svg+xml') return parsed(photo);
  photo.release();
  if (pixels > MOST_PIXELS) return refused('too-many-pixels');
  return decodeScaled(file, Math.ceil(photo.width * Math.sqrt(FRAMED_PIXELS / pixels)))
    .then(parsed, () => refused('not-a-picture'));
}

const GROUNDS = { light: '#fff', dark: '#453672' };
const SAMPLE_SIDE = 64;

/**
 * The colour to put under transparent pixels: dark if more of the drawing's outline would vanish on
 * white than on dark. By outline, thin lettering counts for more than a solid mark beside it.
 * `pixels` are RGBA bytes.
 */
export function groundFor(pixels: ArrayLike<number>): string {
  let lightness = 0;
  for (let at = 4; at < pixels.length; at += 4) {
    const step = pixels[at + 3] - pixels[at - 1];
    const ink = step > 0 ? at : at - 4;
    const [red, green, blue] = [pixels[ink], pixels[ink + 1], pixels[ink + 2]];
    const isLight = 0.3 * red + 0.6 * green + 0.1 * blue > 190;
    const isDark = Math.max(red, green, blue) < 150;
    lightness += Math.abs(step) * (Number(isLight) - Number(isDark));
  }
  return lightness > 0 ? GROUNDS.dark : GROUNDS.light;
}

function samplePixels(source: HTMLCanvasElement): ArrayLike<number> {
  const canvas = Object.assign(document.createElement('canvas'), { width: SAMPLE_SIDE, height: SAMPLE_SIDE });
  const context = canvas.getContext('2d');
  context?.drawImage(source, 0, 0, SAMPLE_SIDE, SAMPLE_SIDE);
  return context?.getImageData(0, 0, SAMPLE_SIDE, SAMPLE_SIDE).data ?? [];
}

/** The framed square as a JPEG `data:` address, scaled down and with no metadata. */
export function cropPhoto(photo: DecodedPhoto, { left, top, side }: CropFrame): string | undefined {
  const canvas = document.createElement('canvas');
  canvas.width = Math.min(Math.ceil(side), MOST_SIDE);
  canvas.height = canvas.width;
  const context = canvas.getContext('2d');
  if (!context) return undefined;
  context.imageSmoothingQuality = 'high';
  context.scale(canvas.width / side, canvas.height / side);
  context.drawImage(photo.element, -left, -top, photo.width, photo.height);
  try {
    // JPEG would turn transparent pixels black.
    context.resetTransform();
    context.globalCompositeOperation = 'destination-over';
    context.fillStyle = groundFor(samplePixels(canvas));
    context.fillRect(0, 0, canvas.width, canvas.height);
    return canvas.toDataURL('image/jpeg', QUALITY);
  } catch {
    // Some browsers forbid reading a canvas that an SVG was drawn on.
    return undefined;
  }
}
