import { html, nothing } from 'lit-html';
import { figures } from '@igroteka/ui-kit/controls';
import { formatNumber } from '@igroteka/ui-kit/language/format';
import { summarise } from '../../model/statistics.ts';
import { isRankedWin } from '../../model/records.ts';
import { statisticsText } from '../../text/statistics.ts';
import { chart } from '../review/chart.ts';
import { puzzleText } from '../../text/index.ts';
import type { AppTypes, Puzzle } from '../definition.ts';
import {
  openHistory, type History, type HistoryView, type ReviewLog,
} from './history.ts';

const CHARTED_WINS = 100;
const LISTED_GAMES = 10;

export function openStatistics<T extends AppTypes>(
  puzzle: Puzzle<T>,
  history: History,
  review: ReviewLog<T>,
): Promise<void> {
  const section = history.createSection?.();

  function body({ results, table }: HistoryView): unknown {
    const words = statisticsText.value;
    if (results.length === 0) return html`<p class="history-empty">${words.empty}</p>${section?.()}`;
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
        ...history.figures?.(results) ?? [],
      ])}
      ${points.length > 1 ? html`
        <h3>${words.progress}</h3>
        ${chart({ label: words.fromTo(time(points[0].y), time(points.at(-1)?.y)), points, formatY: time })}` : nothing}
      ${section?.()}
      <h3>${words.recent}</h3>
      ${table(words.recent, results.slice(-LISTED_GAMES).reverse(), 'outcome')}
      <small>${words.note}</small>`;
  }

  const first = puzzle.stage.shownGame.peek().score.peek().category;
  return openHistory(puzzle, history, {
    title: () => puzzleText.value.statistics, first, review, body,
  });
}
