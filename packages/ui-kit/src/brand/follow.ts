// The first screen's share of the brand: it fetches the rest once a colour is given.
import type { Brand } from '../embed/protocol.ts';
import { loadFirst } from '../page/lazy.ts';
import type { Preferences } from '../page/preferences.ts';

/** Gives the way to put a brand on, which settles once its colours are on. */
export function followBrand(preferences: Preferences): (brand: Brand) => Promise<void> {
  let isBranded = false;
  return async (brand) => {
    isBranded ||= (brand.accent ?? brand.background) !== undefined;
    if (isBranded) await loadFirst(() => import('./brand.ts'), ({ wearBrand }) => wearBrand(brand, preferences));
  };
}
