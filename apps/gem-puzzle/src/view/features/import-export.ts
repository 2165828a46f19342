// Sharing, links, and boards and games as text or files.
import type { ImportExportDialogs } from '@igroteka/puzzle-kit/ui/features';
import { createImportExport } from '@igroteka/puzzle-kit/ui/import';
import { dailyDeal } from '../../rules/daily.ts';
import type { App } from '../app.ts';
import { createFormats } from '../import-export.ts';

export const createSharing = (app: App): ImportExportDialogs => createImportExport(app, {
  formats: createFormats(app),
  dailyDeal,
  review: (log, place) => app.features.study.use(({ review }) => review(log, place)),
});
