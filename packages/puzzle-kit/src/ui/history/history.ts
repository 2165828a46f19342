// The dialogs about finished games: the records and the statistics, and the way to the calendar.
import './history.css';
import {
  button, figures, iconButton, segmented, select,
} from '@igroteka/ui-kit/controls';
import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import { formatDate, formatNumber } from '@igroteka/ui-kit/language/format';
import { notify } from '@igroteka/ui-kit/page/notices';
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { CurrentGameStatus } from '../../model/current-game.ts';
import { DAILY, GIVEN } from '../../model/log.ts';
import type { LogOf, PuzzleTypes } from '../../model/puzzle-types.ts';
import {
  isRankedWin, records, type RecordOrder, type Result,
} from '../../model/records.ts';
import type { StageStatus } from '../../model/stage.ts';
import { summarise } from '../../model/statistics.ts';
import { puzzleMoreText, puzzleText } from '../../text/index.ts';
import { createDaily } from '../calendar/daily.ts';
import type { HistoryDialogs } from '../features.ts';
import type { DailyDealer, Puzzle } from '../puzzle.ts';
import { chart } from '../review/chart.ts';

/** How a puzzle presents its finished games. A category is named here by its key in the results. */
export interface HistoryOptions {
  /** The game's name. */
  name: () => string;
  formatTime: (ms: number) => string;
  /** The categories always offered; any other that has games is added. */
  categories: readonly string[];
  /** The category whose records a game on a given board is shown with. */
  home: string;
  nameCategory: (key: string) => string;
  /** The ways to order records, the usual one first. */
  orders: readonly RecordOrder[];
  /** The heading of the moves column. */
  movesLabel: () => string;
  /** A word or two under a game's time in a table. */
  remarkOn?: (result: Result) => string | undefined;
  /** The puzzle's own statistics for a category's results. */
  figures?: (results: readonly Result[]) => [label: string, value: string][];
  /** Makes the puzzle's own section of the statistics, which is about all categories. */
  createSection?: () => () => unknown;
  /** Its own records, shown above the best games. */
  bests?: HistoryOptions['figures'];
}

/** What the records and the statistics are made from. */
interface HistorySource {
  currentGame: CurrentGameStatus;
  stage: StageStatus;
  history: HistoryOptions;
  /** Closes the dialog and opens a finished game's review. */
  replay: (id: string, close: () => void) => Promise<void>;
}

const historyWords = () => puzzleMoreText.value.history;

interface HistoryView {
  /** The finished games of the chosen category, oldest first. */
  results: readonly Result[];
  category: string;
  /** A table of games, with their place or their outcome in the first column. */
  table: (caption: string, games: readonly Result[], first: 'place' | 'outcome') => TemplateResult;
}

function outcomeOf(result: Result): string {
  if (isRankedWin(result)) return historyWords().won;
  return result.won ? historyWords().unranked : historyWords().lost;
}

/** A dialog with a choice of category, above a body that shows that category's games. */
async function openHistory(
  { currentGame: { archive, result }, history, replay }: HistorySource,
  title: () => string,
  firstCategory: string,
  body: (view: HistoryView) => unknown,
  besideList?: (category: string, close: () => void) => unknown,
): Promise<void> {
  const [all, replayIds] = await Promise.all([archive.results(), archive.replayIds()]);
  const replayable = new Set(replayIds);
  const category = signal(firstCategory);
  const categories = [
    ...new Set([...history.categories, firstCategory, ...all.map((game) => game.category)]),
  ];

  function nameOf(key: string): string {
    if (key === DAILY) return puzzleText.value.daily;
    return key === GIVEN ? puzzleText.value.given : history.nameCategory(key);
  }

  const row = (game: Result, first: string | number, close: () => void): TemplateResult => html`
    <tr aria-current=${game.id === result.peek()?.id ? 'true' : nothing}>
      <td>${first}</td>
      <td><b>${history.formatTime(game.ms)}</b><small>${history.remarkOn?.(game)}</small></td>
      <td>${game.moves}</td>
      <td class="when">${formatDate(game.finishedAt)}</td>
      <td>${replayable.has(game.id) ? iconButton({
        icon: 'play',
        label: `${historyWords().replay}: ${history.formatTime(game.ms)}`,
        look: 'quiet',
        onClick: () => { void replay(game.id, close); },
      }) : nothing}</td>
    </tr>`;

  openDialog({
    title,
    look: 'history',
    body: (close) => html`
      <div class="row fill">
        ${select({
          label: historyWords().category,
          options: categories.map((value) => ({ value, label: nameOf(value) })),
          value: category.value,
          onChange: (value) => { category.value = value; },
        })}
        ${besideList?.(category.value, close)}
      </div>
      ${body({
        category: category.value,
        results: all.filter((game) => game.category === category.value),
        table: (caption, games, first) => html`
          <table class="games ${first}" aria-label=${caption}>
            <thead><tr>
              <th>${historyWords()[first]}</th><th>${historyWords().time}</th><th>${history.movesLabel()}</th>
              <th class="when">${historyWords().date}</th><th><span class="unseen">${historyWords().replay}</span></th>
            </tr></thead>
            <tbody>${games.map((game, index) => row(game, first === 'place' ? index + 1 : outcomeOf(game), close))}</tbody>
          </table>`,
      })}`,
  });
}

const CHARTED_WINS = 100;
const LISTED_GAMES = 10;

function openStatistics(source: HistorySource, first: string): Promise<void> {
  const { history } = source;
  const section = history.createSection?.();

  function body({ results, table }: HistoryView): unknown {
    const words = puzzleMoreText.value.statistics;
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

  return openHistory(source, () => puzzleMoreText.value.statistics.title, first, body);
}

function openRecords(source: HistorySource): Promise<void> {
  const { history, stage } = source;
  const { orders } = history;
  const order = signal(orders[0]);
  const title = (): string => puzzleText.value.records;
  const shown = stage.shownGame.peek().score.peek().category;

  function body({ results, category, table }: HistoryView): unknown {
    const words = puzzleMoreText.value.records;
    const best = records(results, category, order.value);
    const own = history.bests?.(results) ?? [];
    return html`
      ${own.length > 0 && best.length > 0 ? figures(own) : nothing}
      ${orders.length > 1 ? segmented({
        label: words.order,
        options: orders.map((value) => ({ value, label: words[value] })),
        value: order.value,
        onChange: (value) => { order.value = value; },
      }) : nothing}
      ${best.length > 0 ? table(title(), best, 'place') : html`<p class="history-empty">${words.empty}</p>`}`;
  }

  const toStatistics = (category: string, close: () => void): unknown => button({
    label: puzzleMoreText.value.statistics.title,
    onClick: () => openStatistics(source, category).then(close),
  });

  return openHistory(source, title, shown === GIVEN ? history.home : shown, body, toStatistics);
}

export function createHistoryDialogs<T extends PuzzleTypes>(
  puzzle: Puzzle<T>,
  { history, dailyDeal, review }: {
    /** Called for each dialog, since the categories depend on the settings. */
    history: () => HistoryOptions;
    dailyDeal: DailyDealer<T>;
    review: (log: LogOf<T>) => unknown;
  },
): HistoryDialogs {
  const { currentGame, stage } = puzzle;

  async function replay(id: string, close: () => void): Promise<void> {
    const log = await currentGame.archive.replay(id);
    if (log === undefined) notify(() => historyWords().gone);
    else {
      close();
      review(log);
    }
  }

  const source = (): HistorySource => ({
    currentGame, stage, replay, history: history(),
  });

  return {
    showRecords: () => openRecords(source()),
    ...createDaily(puzzle, dailyDeal, { name: () => history().name(), replay }),
  };
}
