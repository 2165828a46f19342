// The records, the statistics, the daily board, the settings and the help.
import { createHistoryDialogs } from '@igroteka/puzzle-kit/ui/history';
import { dailyDeal } from '../../rules/daily.ts';
import type { App, DialogsFeature } from '../app.ts';
import { openHelp } from '../dialogs/help.ts';
import { historyOptions } from '../dialogs/history.ts';
import { openCustomLevel, openSettings } from '../dialogs/settings.ts';
import '../dialogs/dialogs.css';

export const create = (app: App): DialogsFeature => ({
  ...createHistoryDialogs(app, {
    dailyDeal,
    history: () => historyOptions(app),
    review: (log) => app.features.study.use(({ review }) => review(log)),
  }),
  showCustomLevel: () => openCustomLevel(app.stage.templateDeal(), app.play.startLevel),
  showSettings: () => openSettings(app),
  showHelp: openHelp,
});
