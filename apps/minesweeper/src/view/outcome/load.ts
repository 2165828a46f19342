import { loadWords } from '@igroteka/ui-kit/language';
import { lazily } from '@igroteka/ui-kit/page/lazy';
import { computed } from '@preact/signals-core';
import type { App } from '../app.ts';

/** It is fetched quietly; only a player who already needs it hears of a delay or a failure. */
export function loadOutcome(app: App): void {
  const load = () => import('./index.ts');
  requestAnimationFrame(() => {
    load().then(async ({ attachOutcome }) => {
      await loadWords();
      attachOutcome(app);
    }).catch(() => undefined);
  });
  computed(() => !app.outcome.value
    && (app.stage.state.value.phase !== 'ready' || app.play.dealing.value.name === 'failed'))
    .subscribe((isMissed) => {
      if (isMissed) lazily(load, ({ attachOutcome }) => attachOutcome(app));
    });
}
