// What finished games add up to: records, statistics and the daily streak.
import { isRankedWin, type Result } from '@igroteka/puzzle-kit/model/records';
import { formatSeconds } from '@igroteka/ui-kit/language/format';
import { lazily } from '@igroteka/ui-kit/page/lazy';
import { openDaily } from '@igroteka/puzzle-kit/ui/history/daily';
import type { History } from '@igroteka/puzzle-kit/ui/history';
import { openRecords } from '@igroteka/puzzle-kit/ui/history/records';
import { openStatistics } from '@igroteka/puzzle-kit/ui/history/statistics';
import { categoryOf, type Log } from '../../rules/game.ts';
import { LEVEL_NAMES } from '../../rules/level.ts';
import { dailyDeal } from '../../state/daily.ts';
import { dialogText } from '../../text/dialogs.ts';
import { text } from '../../text/index.ts';
import type { App } from '../app.ts';
import { formatEfficiency, formatSpeed } from '../figures.ts';

function nameCategory(category: string): string {
  const { levels, daily, given } = text.value;
  const names = new Map(Object.entries({ ...levels, daily, given }));
  const [key, mode] = category.split('-');
  const name = names.get(key) ?? key.replace('x', '×').replace('x', ' / ');
  return mode ? dialogText.value.classic(name) : name;
}

function historyOf(app: App): History<Log> {
  const { session, settings } = app;
  const { deal } = session.state.peek();
  return {
    archive: session.archive,
    categories: LEVEL_NAMES.map((name) => (settings.value.noGuess ? name : `${name}-classic`)),
    category: categoryOf(deal),
    nameCategory,
    movesLabel: () => text.value.clicks,
    formatTime: formatSeconds,
    highlight: session.result.peek()?.id,
    onReplay: (log) => lazily(() => import('../review/review.ts'), ({ review }) => review(app, log)),
  };
}

/** Unlike times, these two can be compared between an easy board and a hard one. */
function skillFigures(results: readonly Result[]): [label: string, value: string][] {
  const wins = results.filter(isRankedWin);
  const total = (of: (win: Result) => number): number => (
    wins.reduce((sum, win) => sum + of(win), 0)
  );
  const [ms, clicks] = [total((win) => win.ms), total((win) => win.moves)];
  const bbbv = total((win) => win.figures?.bbbv ?? 0);
  return wins.length > 0 ? [
    [text.value.speed, formatSpeed(bbbv, ms)],
    [text.value.efficiency, formatEfficiency(bbbv, clicks)],
  ] : [];
}

export const showRecords = (app: App): Promise<void> => openRecords(historyOf(app), ['ms']);
export const showStatistics = (app: App): Promise<void> => (
  openStatistics(historyOf(app), skillFigures)
);

export const showDaily = ({ session }: App, day?: string): Promise<void> => (
  openDaily(session, {
    name: () => text.value.title,
    about: () => dialogText.value.dailyAbout,
    describe: ({ ms, moves }) => `${formatSeconds(ms)} · ${dialogText.value.clicks(moves)}`,
    deal: (date, ranked) => ({ ...dailyDeal(date), ...(!ranked && { mode: 'given' as const }) }),
  }, day)
);
