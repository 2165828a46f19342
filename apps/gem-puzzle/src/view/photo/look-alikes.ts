// Finds the tiles of a photo that look the same, such as two of plain sky. They get numbers.
import { abortableEffect } from '@igroteka/game-core/latest-task';
import { computed, signal, type ReadonlySignal } from '@preact/signals-core';
import { lookAlikes, TILE_PIXELS } from '../../analysis/look-alikes.ts';
import type { Gallery } from './gallery.ts';

/** A picture that cannot be read has none: the game goes on without their numbers. */
async function findLookAlikes(address: string, size: number): Promise<number[]> {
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

/** The tiles that cannot be told from another, in the picture on show cut at this size. */
export function watchLookAlikes(
  gallery: Gallery,
  size: ReadonlySignal<number>,
): ReadonlySignal<readonly number[]> {
  const found = signal<readonly number[]>([]);
  // Our own drawings are made to have none.
  const shownAddress = computed(() => {
    const picture = gallery.shown.value;
    return picture?.name === 'photo' || picture?.name === 'site' ? picture.address : undefined;
  });
  abortableEffect((cancelled) => {
    found.value = [];
    if (shownAddress.value === undefined) return;
    void findLookAlikes(shownAddress.value, size.value).then((tiles) => {
      if (!cancelled.aborted) found.value = tiles;
    });
  });
  return found;
}
