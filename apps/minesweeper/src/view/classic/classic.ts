// «Классика»: grey bevels, a face that follows the game, and counters of seven segments.
import { effect } from '@preact/signals-core';
import type { App, ClassicFeature } from '../app.ts';
import './field.css';

export function create(app: App): ClassicFeature {
  effect(() => {
    document.documentElement.dataset.skin = app.skin.isClassic() ? 'classic' : 'meadow';
  });
  return { counters: () => undefined };
}
