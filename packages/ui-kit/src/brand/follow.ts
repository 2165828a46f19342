// The first screen's share of the brand: it fetches the rest once a colour is given.
import { hearHost } from '../embed/host.ts';
import { BRAND_FIELDS, type Brand } from '../embed/protocol.ts';
import { loadFirst } from '../page/lazy.ts';
import { parameter } from '../page/parameters.ts';
import type { Preferences } from '../page/preferences.ts';

/** Settles once the colours in the address are on, so that the game never shows without them. */
export async function followBrand(preferences: Preferences): Promise<void> {
  let isBranded = false;

  async function wear(brand: Brand): Promise<void> {
    isBranded ||= (brand.accent ?? brand.background) !== undefined;
    if (isBranded) await loadFirst(() => import('./brand.ts'), ({ wearBrand }) => wearBrand(brand, preferences));
  }

  hearHost((message) => {
    if (message.igroteka === 'brand') void wear(message.brand);
  });
  await wear(Object.fromEntries(BRAND_FIELDS.map((name) => [name, parameter(name)])));
}
