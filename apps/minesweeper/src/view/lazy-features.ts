// All the code that the page loads after its first screen.
import { lazyFeature } from '@igroteka/ui-kit/page/lazy';
import { choiceParameter } from '@igroteka/ui-kit/page/parameters';
import { signal } from '@preact/signals-core';
import { SKINS } from '../state/settings.ts';
import type { App, Features, Skin } from './app.ts';

/** `app` is a getter because the app holds these features, and so is built after them. */
export const createFeatures = (app: () => App): Features => ({
  play: lazyFeature(() => import('./features/play.ts'), ({ create }) => create(app())),
  dialogs: lazyFeature(() => import('./features/dialogs.ts'), ({ create }) => create(app())),
  importExport: lazyFeature(() => import('./features/import-export.ts'), ({ create }) => create(app())),
  study: lazyFeature(() => import('./features/study.ts'), ({ create }) => create(app())),
});

export function createSkin(app: () => App): Skin {
  const given = signal(choiceParameter('skin', SKINS));
  return {
    given,
    isClassic: () => (given.value ?? app().settings.value.skin) === 'classic',
    classic: lazyFeature(() => import('./classic/classic.ts'), ({ create }) => create(app()), []),
  };
}
