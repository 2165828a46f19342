// Sharing, links, and every format of a board or a recording.
import type { ImportExportDialogs } from '@igroteka/puzzle-kit/ui/features';
import { createImportExport } from '@igroteka/puzzle-kit/ui/import';
import { dailyDeal } from '../../rules/daily.ts';
import type { App } from '../app.ts';
import { createFormats } from '../import-export.ts';

export const create = (app: App): ImportExportDialogs => createImportExport(app, {
  dailyDeal,
  formats: createFormats(app.solver),
  review: (log, place) => app.features.study.use(({ review }) => review(log, place)),
});
