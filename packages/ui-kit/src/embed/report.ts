// Tells an embedding page what the game shows, as the attributes that would ask for it.
import { computed } from '@preact/signals-core';
import { emit, isEmbedded } from './host.ts';
import type { Page } from '../page/page.ts';

/** Null is an attribute left out. One that does not apply to the game on show has no key. */
export type ShownAttributes = Record<string, string | null>;

/** Fires `igroteka:change` now, and whenever one of them changes. `own` may read signals. */
export function reportAttributes({ preferences }: Page, own: () => ShownAttributes): void {
  if (!isEmbedded()) return;
  computed(() => {
    const { lang, theme, sound } = preferences.value;
    return JSON.stringify({
      lang, theme, sound, ...own(),
    });
  }).subscribe((json) => emit('change', { attributes: JSON.parse(json) as ShownAttributes }));
}
