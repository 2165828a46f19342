// The ways into everything that loads only when it is asked for.
import { lazily } from '@igroteka/ui-kit/page/lazy';
import type { MenuItem } from '@igroteka/ui-kit/page/menu';
import { restart } from '../state/session.ts';
import { text } from '../text/index.ts';
import type { App } from './app.ts';

const history = () => import('./dialogs/history.ts');
const open = () => import('./dialogs/open.ts');
const share = () => import('./dialogs/share.ts');
const guide = () => import('./dialogs/guide.ts');

export const showRecords = (app: App): void => lazily(history, (part) => part.showRecords(app));

export const choosePicture = (app: App): void => (
  lazily(() => import('./photo/chooser.ts'), (part) => part.openChooser(app))
);

export const receiveInput = (app: App, input: File | string): void => (
  lazily(open, (part) => part.receiveInput(app, input))
);

export function menuItems(app: App): MenuItem[] {
  const { menu } = text.value;
  return [
    { icon: 'again', label: menu.restart, run: () => restart(app.session) },
    { icon: 'picture', label: menu.pictures, run: () => choosePicture(app) },
    { icon: 'calendar', label: menu.daily, run: () => lazily(history, (part) => part.showDaily(app)) },
    { icon: 'chart', label: menu.statistics, run: () => lazily(history, (part) => part.showStatistics(app)) },
    { icon: 'share', label: menu.share, run: () => lazily(share, (part) => part.shareGame(app)) },
    { icon: 'open', label: menu.open, run: () => lazily(open, (part) => part.showImport(app)) },
    { icon: 'bolt', label: menu.options, run: () => lazily(guide, (part) => part.showOptions(app)) },
    { icon: 'book', label: menu.help, run: () => lazily(guide, (part) => part.showHelp()) },
  ];
}
