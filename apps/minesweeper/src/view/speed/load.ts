import { lazily } from '@igroteka/ui-kit/page/lazy';
import { effect, untracked } from '@preact/signals-core';
import type { App } from '../app.ts';

/** A speed player's figures load when their switch is first on, and follow it from then on. */
export function followSpeedSwitch(app: App): void {
  let isAskedFor = false;
  effect(() => {
    if (isAskedFor || !app.settings.value.speed) return;
    isAskedFor = true;
    untracked(() => lazily(() => import('./index.ts'), ({ attachSpeed }) => attachSpeed(app)));
  });
}
