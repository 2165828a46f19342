// The records, the statistics, the daily board, the settings, the help and the pictures.
import { createHistoryDialogs } from '@igroteka/puzzle-kit/ui/history';
import { computed } from '@preact/signals-core';
import { sizeOf } from '../../rules/board.ts';
import { dailyDeal } from '../../rules/daily.ts';
import { showReview, type App, type DialogsFeature } from '../app.ts';
import { openHelp } from '../dialogs/help.ts';
import { historyOptions } from '../dialogs/history.ts';
import { openSettings } from '../dialogs/settings.ts';
import { openChooser } from '../photo/chooser.ts';
import { openSitePicture, takePhoto } from '../photo/cropper.ts';
import { watchLookAlikes } from '../photo/look-alikes.ts';
import '../dialogs/dialogs.css';

export function createDialogs(app: App): DialogsFeature {
  const { gallery, stage } = app;
  return {
    ...createHistoryDialogs(app, {
      history: () => historyOptions(app),
      dailyDeal,
      review: (log) => showReview(app.features, log),
    }),
    showSettings: () => openSettings(app),
    showHelp: openHelp,
    showPictures: () => openChooser(app),
    takePhoto: (file) => takePhoto(gallery, file),
    openSitePicture,
    lookAlikes: watchLookAlikes(gallery, computed(() => sizeOf(stage.state.value.tiles))),
  };
}
