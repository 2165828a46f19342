import { RECENT_REPLAYS } from '@igroteka/game-core/archive';
import { isRankedWin, type Result } from '@igroteka/game-core/records';
import { summarise } from '@igroteka/game-core/statistics';
import { html, nothing } from 'lit-html';
import { figures } from '../controls.ts';
import { formatNumber } from '../format.ts';
import { texts } from '../language.ts';
import { chart } from './chart.ts';
import { openHistory, type History } from './history.ts';

const CHARTED_WINS = 100;
const LISTED_GAMES = 10;

const text = texts({
  title: 'Статистика',
  games: 'Сыграно',
  wins: 'Выиграно',
  streak: 'Серия побед',
  best: 'Лучшее время',
  average: 'Среднее',
  bestStreak: 'Лучшая серия',
  progress: 'Время последних побед',
  fromTo: (first: string, last: string) => `Время последних побед: от ${first} до ${last}`,
  recent: 'Последние игры',
  empty: 'На этом поле ещё нет законченных игр.',
  note: `Победы с подсказками идут вне зачёта. Повторы хранятся для рекордов и ${RECENT_REPLAYS} последних игр.`,
}, {
  title: 'Statistics',
  games: 'Games',
  wins: 'Wins',
  streak: 'Wins in a row',
  best: 'Best time',
  average: 'Average',
  bestStreak: 'Best streak',
  progress: 'Times of your latest wins',
  fromTo: (first, last) => `Times of your latest wins: from ${first} to ${last}`,
  recent: 'Recent games',
  empty: 'No finished games on this board yet.',
  note: `Assisted wins are unranked. Replays are kept for records and the last ${RECENT_REPLAYS} games.`,
});

/** `more` gives the game's own figures for a category's results. */
export function openStatistics<Log>(
  history: History<Log>,
  more: (results: readonly Result[]) => [label: string, value: string][] = () => [],
): Promise<void> {
  return openHistory(history, text, ({ results, table }) => {
    const words = text.value;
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
