// All the code that the page loads after the first screen.
import { lazyFeature } from '@igroteka/ui-kit/page/lazy';
import type { App, Features } from './app.ts';

/** The app holds the features, so it is asked for only when one of them arrives. */
export const createFeatures = (app: () => App): Features => ({
  play: lazyFeature(() => import('./features/play.ts'), ({ createPlay }) => createPlay(app())),
  dialogs: lazyFeature(() => import('./features/dialogs.ts'), ({ createDialogs }) => createDialogs(app())),
  importExport: lazyFeature(() => import('./features/import-export.ts'), ({ createSharing }) => createSharing(app())),
  study: lazyFeature(() => import('./features/study.ts'), ({ createStudy }) => createStudy(app())),
});
