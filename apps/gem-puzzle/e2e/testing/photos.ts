// Photos made on the spot, and pixels read back from the screen.
import type { Locator, Page } from '@playwright/test';

export const RED = [255, 0, 0];
export const GREEN = [0, 255, 0];
export const BLUE = [0, 0, 255];

/** A JPEG of three squares in a row: red, green and blue. */
export async function stripedPhoto(page: Page, side = 300) {
  const address = await page.evaluate(([length, colours]) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 3 * length, height: length });
    const context = canvas.getContext('2d');
    colours.forEach((colour, place) => {
      context.fillStyle = `rgb(${colour})`;
      context.fillRect(place * length, 0, length, length);
    });
    return canvas.toDataURL('image/jpeg');
  }, [side, [RED, GREEN, BLUE]] as const);
  return { name: 'photo.jpg', mimeType: 'image/jpeg', buffer: Buffer.from(address.split(',')[1], 'base64') };
}

/** A PNG, transparent but for four coloured squares that fill the middle four tiles of a 4x4. */
export async function logo(page: Page) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 480, height: 480 });
    const context = canvas.getContext('2d');
    ['red', 'green', 'blue', 'black'].forEach((colour, place) => {
      context.fillStyle = colour;
      context.fillRect(place % 2 ? 240 : 122, place > 1 ? 240 : 122, 118, 118);
    });
    return canvas.toDataURL();
  });
  return { name: 'logo.png', mimeType: 'image/png', buffer: Buffer.from(address.split(',')[1], 'base64') };
}

/** The same JPEG, marked as taken with the camera turned: its left edge is the top. */
export function turnedByExif(photo) {
  const orientation = Buffer.from('ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000'.replaceAll(' ', ''), 'hex');
  const [start, rest] = [photo.buffer.subarray(0, 2), photo.buffer.subarray(2)];
  return { ...photo, buffer: Buffer.concat([start, orientation, rest]) };
}

/** An image as `side` by `side` colours, row by row, each the mean of what it covers. */
export const sample = (page: Page, address: string, side) => page.evaluate(async (given) => {
  const [source, count] = given;
  const FINE = 8;
  const image = Object.assign(new Image(), { src: source });
  await image.decode();
  const width = count * FINE;
  const context = new OffscreenCanvas(width, width).getContext('2d');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, width);
  const colours = Array.from({ length: count * count }, () => [0, 0, 0]);
  context.getImageData(0, 0, width, width).data.forEach((value, byte) => {
    const pixel = Math.floor(byte / 4);
    const [x, y] = [pixel % width, pixel / width].map((at) => Math.floor(at / FINE));
    if (byte % 4 < 3) colours[y * count + x][byte % 4] += value / FINE ** 2;
  });
  return colours;
}, [address, side] as const);

export async function sampleScreen(part: Locator, side: number) {
  const box = await part.boundingBox();
  // A box is painted from the nearest whole pixel; a wider shot would take in its surroundings.
  const clip = { ...box, x: Math.round(box.x), y: Math.round(box.y) };
  const shot = await part.page().screenshot({ clip, animations: 'disabled' });
  return sample(part.page(), `data:image/png;base64,${shot.toString('base64')}`, side);
}

/** The distance between two colours, each channel being from 0 to 255. */
export const apart = (a: number[], b: number[]) => Math.hypot(
  ...a.map((value, channel) => value - b[channel]),
);
