// Records, statistics and the daily board: the dialogs that read finished games.
import { formatClock, formatExactClock } from '@igroteka/ui-kit/language/format';
import { openDaily } from '@igroteka/puzzle-kit/ui/history/daily';
import type { History } from '@igroteka/puzzle-kit/ui/history';
import { openRecords } from '@igroteka/puzzle-kit/ui/history/records';
import { openStatistics } from '@igroteka/puzzle-kit/ui/history/statistics';
import { SIZES } from '../../rules/board.ts';
import {
  categoryOf, DAILY, GIVEN, rules, type Log,
} from '../../rules/game.ts';
import { dailyDeal } from '../../state/daily.ts';
import { sizeIn } from '../../state/session.ts';
import { dialogText } from '../../text/dialogs.ts';
import { text } from '../../text/index.ts';
import type { App } from '../app.ts';
import { averages } from '../averages.ts';
import { review } from '../links.ts';

function nameCategory(category: string): string {
  if (category === DAILY) return text.value.menu.daily;
  return category === GIVEN ? text.value.given : text.value.board(Number.parseInt(category, 10));
}

const historyOf = (app: App): History<Log> => ({
  archive: app.session.archive,
  categories: SIZES.map(categoryOf),
  category: rules.score(app.session.state.peek()).category,
  highlight: app.session.result.peek()?.id,
  nameCategory,
  movesLabel: () => text.value.moves,
  formatTime: (ms) => (app.settings.value.precise ? formatExactClock(ms) : formatClock(ms)),
  onReplay: (log) => review(app, log),
});

/** Given boards hold no records, so their size's are shown. */
export function showRecords(app: App): Promise<void> {
  const history = historyOf(app);
  const category = history.category === GIVEN ? categoryOf(sizeIn(app.session)) : history.category;
  return openRecords({ ...history, category }, ['moves', 'ms']);
}

export const showStatistics = (app: App): Promise<void> => openStatistics(
  historyOf(app),
  (results) => averages(results, dialogText.value.averageOf),
);

export const showDaily = (app: App, date?: string): Promise<void> => openDaily(app.session, {
  name: () => text.value.title,
  about: () => dialogText.value.daily,
  describe: ({ ms, moves }) => `${formatClock(ms)} · ${text.value.countMoves(moves)}`,
  deal: dailyDeal,
}, date);
