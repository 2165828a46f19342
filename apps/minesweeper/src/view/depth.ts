// The ways into all that is Minesweeper's own and loads when it is asked for.
import { withHelp } from '@igroteka/puzzle-kit/ui/depth';
import { lazily } from '@igroteka/ui-kit/page/lazy';
import type { App, CoachView } from './app.ts';

export function withCoach(app: App, use?: (view: CoachView) => void): void {
  withHelp(app, () => import('./coach/index.ts'), ({ coachOf }) => {
    const view = coachOf(app);
    use?.(view);
  });
}

/** Asking for help lifts a pause now, and so never when the answer comes. */
function askCoach(app: App, use: (view: CoachView) => void): void {
  app.currentGame.pause(false);
  withCoach(app, use);
}

export const askHint = (app: App): void => askCoach(app, ({ hint }) => hint());
export const toggleOdds = (app: App): void => askCoach(app, ({ odds }) => odds.toggle());

const settings = () => import('./dialogs/settings.ts');

export const showCustom = (app: App): void => lazily(settings, ({ openCustom }) => openCustom(app));

export const showSettings = (app: App): void => (
  lazily(settings, ({ openSettings }) => openSettings(app))
);

export const showHelp = (): void => lazily(() => import('./dialogs/help.ts'), ({ openHelp }) => openHelp());
