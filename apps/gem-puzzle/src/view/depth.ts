// The ways into all that is the sliding puzzle's own and loads when it is asked for.
import { withHelp } from '@igroteka/puzzle-kit/ui/depth';
import { lazily } from '@igroteka/ui-kit/page/lazy';
import { computed, effect } from '@preact/signals-core';
import type { Task } from '../state/coach.ts';
import type { App } from './app.ts';

export const startTeaching = (app: App): void => (
  withHelp(app, () => import('./teach/index.ts'), ({ teachMe }) => teachMe(app))
);

/** Asking for help lifts a pause now, and so never when the answer comes. */
export function askCoach(app: App, task: Task): void {
  app.currentGame.pause(false);
  withHelp(app, () => import('./coach/index.ts'), ({ coachOf }) => (
    coachOf(app, () => startTeaching(app)).coach.ask(task)
  ));
}

/** Keeps the speed solver's parts loaded for as long as they are asked for. */
export function followSpeedSetting(app: App): void {
  const { speed, settings, page } = app;
  const isWanted = computed(() => settings.value.precise && !page.isMinimal);
  effect(() => {
    speed.value = undefined;
    if (!document.documentElement.toggleAttribute('data-precise', isWanted.value)) return undefined;
    const closing = new AbortController();
    lazily(() => import('./speed/index.ts'), ({ createSpeedView }) => {
      if (!closing.signal.aborted) speed.value = createSpeedView(app, closing.signal);
    });
    return () => closing.abort();
  });
}

export const showPictures = (app: App): void => (
  lazily(() => import('./photo/chooser.ts'), ({ openChooser }) => openChooser(app))
);

export const receivePhoto = (app: App, file: File): void => (
  lazily(() => import('./photo/cropper.ts'), ({ takePhoto }) => takePhoto(app, file))
);

export const showSettings = (app: App): void => (
  lazily(() => import('./dialogs/settings.ts'), ({ openSettings }) => openSettings(app))
);

export const showHelp = (): void => lazily(() => import('./dialogs/help.ts'), ({ openHelp }) => openHelp());
