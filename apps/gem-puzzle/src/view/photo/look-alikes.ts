import { lazily } from '@igroteka/ui-kit/page/lazy';
import {
  computed, effect, signal, type ReadonlySignal,
} from '@preact/signals-core';
import type { Gallery } from './gallery.ts';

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
  effect(() => {
    const [address, cut] = [shownAddress.value, size.value];
    found.value = [];
    if (address === undefined) return undefined;
    let isWanted = true;
    lazily(() => import('./pixels.ts'), async ({ findLookAlikes }) => {
      const tiles = await findLookAlikes(address, cut);
      if (isWanted) found.value = tiles;
    });
    return () => { isWanted = false; };
  });
  return found;
}
