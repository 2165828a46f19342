import { acceptDrops } from '@igroteka/ui-kit/controls/drops';
import { openPage } from '@igroteka/ui-kit/page';
import { reportToHost, reportWorkerFailure } from '@igroteka/puzzle-kit/ui/screen/reports';
import { showShell } from '@igroteka/ui-kit/page/shell';
import { signal } from '@preact/signals-core';
import { createPhoto } from './state/photo.ts';
import { newGame, openSession } from './state/session.ts';
import { createSettings } from './state/settings.ts';
import { lastJob } from './state/solver.ts';
import { text } from './text/index.ts';
import { followAddress } from './view/address.ts';
import type { App } from './view/app.ts';
import { createGallery } from './view/gallery.ts';
import { menuItems, receiveInput } from './view/menu.ts';
import { createScreen } from './view/screen.ts';

async function start(): Promise<void> {
  const page = await openPage('gem-puzzle');
  const session = openSession(page.store, page.viewport.present);
  const settings = createSettings(page.store);
  const app: App = {
    page,
    session,
    settings,
    gallery: createGallery(settings, createPhoto(page.store)),
    helper: signal(undefined),
  };

  reportToHost(session);
  lastJob.subscribe(({ failed }) => reportWorkerFailure(failed));
  acceptDrops((input) => receiveInput(app, input));
  void followAddress(app).then(() => showShell(page, {
    title: () => text.value.title,
    menu: () => menuItems(app),
    main: createScreen(app),
    newGame: () => newGame(session),
  }));
}

void start();
