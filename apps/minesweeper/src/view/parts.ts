// Everything that a casual player does not need, loaded when it is asked for.
import { lazily } from '@igroteka/ui-kit/page/lazy';
import type { MenuItem } from '@igroteka/ui-kit/page/menu';
import { text } from '../text/index.ts';
import type { App } from './app.ts';

const coach = () => import('./coach/coach.ts');
const dialogs = () => import('./dialogs/dialogs.ts');
const help = () => import('./dialogs/help.ts');
const collection = () => import('./dialogs/collection.ts');
const exchange = () => import('./dialogs/exchange.ts');

export const askHint = (app: App): void => lazily(coach, ({ giveHint }) => giveHint(app));
export const toggleOdds = (app: App): void => lazily(coach, ({ switchOdds }) => switchOdds(app));
export const explainLoss = (app: App): void => lazily(coach, ({ judgeLoss }) => judgeLoss(app));
export const askCustom = (app: App): void => lazily(dialogs, ({ openCustom }) => openCustom(app));
export const askShare = (app: App): void => lazily(exchange, ({ showShare }) => showShare(app));

export const askDaily = (app: App, date?: string): void => (
  lazily(collection, ({ showDaily }) => showDaily(app, date))
);

export const takeIn = (app: App, input: File | string): void => (
  lazily(exchange, ({ receiveInput }) => receiveInput(app, input))
);

export const startReview = (app: App): void => (
  lazily(() => import('./review/review.ts'), ({ review }) => review(app, app.session.log.peek()))
);

export function menuOf(app: App): MenuItem[] {
  const words = text.value;
  return [
    { icon: 'calendar', label: words.daily, run: () => askDaily(app) },
    { icon: 'grid', label: words.custom, run: () => askCustom(app) },
    { icon: 'cup', label: words.records, run: () => lazily(collection, ({ showRecords }) => showRecords(app)) },
    { icon: 'chart', label: words.statistics, run: () => lazily(collection, ({ showStatistics }) => showStatistics(app)) },
    { icon: 'share', label: words.share, run: () => askShare(app) },
    { icon: 'open', label: words.open, run: () => lazily(exchange, ({ showImport }) => showImport(app)) },
    { icon: 'sliders', label: words.settings, run: () => lazily(dialogs, ({ openSettings }) => openSettings(app)) },
    { icon: 'book', label: words.help, run: () => lazily(help, ({ openHelp }) => openHelp()) },
  ];
}
