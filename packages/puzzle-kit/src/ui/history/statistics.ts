import { html, nothing } from 'lit-html';
import { figures } from '@igroteka/ui-kit/controls';
import { formatNumber } from '@igroteka/ui-kit/language/format';
import { summarise } from '../../model/statistics.ts';
import { isRankedWin, type Result } from '../../model/records.ts';
import { statisticsText } from '../../text/statistics.ts';
import { chart } from '../review/chart.ts';
import { openHistory, type History } from './history.ts';

const CHARTED_WINS = 100;
const LISTED_GAMES = 10;

/** `more` gives the game's own figures for a category's results. */
export function openStatistics<Log>(
  history: History<Log>,
  more: (results: readonly Result[]) => [label: string, value: string][] = () => [],
): Promise<void> {
  return openHistory(history, statisticsText, ({ results, table }) => {
    const words = statisticsText.value;
    if (results.length === 0) return html`<p class="history-empty">${words.empty}</p>`;
    const totals = summarise(results);
    const time = (ms?: number): string => (ms === undefined ? '—' : history.formatTime(ms));
    const points = results.filter(isRankedWin).slice(-CHARTED_WINS)
      .map(({ ms }, x) => ({ x, y: ms }));
    return html`
      ${figures([
        [words.games, formatNumber(totals.games)],
        [words.wins, formatNumber(totals.wins)],
        [words.streak, totals.streak],
        [words.best, time(totals.bestMs)],
        [words.average, time(totals.averageMs)],
        [words.bestStreak, totals.bestStreak],
        ...more(results),
      ])}
      ${points.length > 1 ? html`
        <h3>${words.progress}</h3>
        ${chart({ label: words.fromTo(time(points[0].y), time(points.at(-1)?.y)), points, formatY: time })}` : nothing}
      <h3>${words.recent}</h3>
      ${table(words.recent, results.slice(-LISTED_GAMES).reverse(), 'outcome')}
      <small>${words.note}</small>`;
  });
}
