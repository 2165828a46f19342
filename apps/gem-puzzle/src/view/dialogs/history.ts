// Records, statistics and the daily board: the dialogs that read finished games.
import { formatClock, formatExactClock } from '@igroteka/ui-kit/format';
import { mayReplace } from '@igroteka/ui-kit/puzzle-page';
import { openDaily } from '@igroteka/ui-kit/puzzle/daily-dialog';
import type { History } from '@igroteka/ui-kit/puzzle/history';
import { openRecords } from '@igroteka/ui-kit/puzzle/records-dialog';
import { openStatistics } from '@igroteka/ui-kit/puzzle/statistics-dialog';
import { takeover } from '@igroteka/ui-kit/puzzle-screen';
import { SIZES } from '../../rules/board.ts';
import {
  categoryOf, DAILY, rules, type Log,
} from '../../rules/game.ts';
import { dailyDeal } from '../../state/daily.ts';
import { dialogText } from '../../text/dialogs.ts';
import { text } from '../../text/index.ts';
import type { App } from '../app.ts';
import { averages } from '../averages.ts';
import { review } from '../links.ts';

const historyOf = (app: App): History<Log> => ({
  archive: app.session.archive,
  categories: SIZES.map(categoryOf),
  category: rules.score(app.session.state.peek()).category,
  highlight: app.session.result.peek()?.id,
  nameCategory: (category) => (
    category === DAILY ? text.value.menu.daily : text.value.board(Number.parseInt(category, 10))
  ),
  movesLabel: () => text.value.moves,
  formatTime: (ms) => (app.settings.value.precise ? formatExactClock(ms) : formatClock(ms)),
  onReplay: (log) => review(app, log),
});

export const showRecords = (app: App): Promise<void> => openRecords(historyOf(app), ['moves', 'ms']);

export const showStatistics = (app: App): Promise<void> => openStatistics(historyOf(app), averages);

async function playDaily({ session }: App, date: string, ranked: boolean): Promise<void> {
  const isInHand = session.state.peek().deal.daily === date && session.phase.peek() !== 'won';
  if (isInHand) takeover.value = undefined;
  else if (await mayReplace(session)) session.start(dailyDeal(date, ranked));
}

export const showDaily = (app: App, date?: string): Promise<void> => openDaily({
  archive: app.session.archive,
  name: () => text.value.title,
  about: () => dialogText.value.daily,
  describe: ({ ms, moves }) => `${formatClock(ms)} · ${text.value.countMoves(moves)}`,
  onPlay: (day, ranked) => { void playDaily(app, day, ranked); },
}, date);
