// What the records and the statistics share: loading finished games, and a table of them.
import './history.css';
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { iconButton, select } from '@igroteka/ui-kit/controls';
import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import { formatDate } from '@igroteka/ui-kit/language/format';
import { notify } from '@igroteka/ui-kit/page/notices';
import { historyText } from '../../text/history.ts';
import { isRankedWin, type Order, type Result } from '../../model/records.ts';
import { DAILY, GIVEN } from '../../model/log.ts';
import { puzzleText } from '../../text/index.ts';
import type { LogOf } from '../../model/puzzle-types.ts';
import type { AppTypes, Puzzle } from '../definition.ts';

/** How a puzzle presents its finished games. A category is named here by its key in the results. */
export interface History {
  /** The game's name, for a result that is pasted into a chat. */
  name: () => string;
  /** The categories always offered; any other that has games is added. */
  categories: readonly string[];
  /** The category whose records a game on a given board is shown with. */
  home: string;
  nameCategory: (key: string) => string;
  /** The ways to order records, the usual one first. */
  orders: readonly Order[];
  /** The heading of the moves column, and a count of moves in words. */
  movesLabel: () => string;
  countMoves: (count: number) => string;
  formatTime: (ms: number) => string;
  /** A word or two under a game's time in a table. */
  remarkOn?: (result: Result) => string | undefined;
  /** The puzzle's own statistics for a category's results. */
  figures?: (results: readonly Result[]) => [label: string, value: string][];
  /** Makes the puzzle's own section of the statistics, which is about all categories. */
  createSection?: () => () => unknown;
  /** Its own records, shown above the best games. */
  bests?: History['figures'];
  /** A sentence on the daily board. */
  aboutDaily: () => string;
}

export type ReviewLog<T extends AppTypes> = (log: LogOf<T>) => void;

export interface HistoryView {
  /** The finished games of the chosen category, oldest first. */
  results: readonly Result[];
  category: string;
  /** A table of games, with their place or their outcome in the first column. */
  table: (caption: string, games: readonly Result[], first: 'place' | 'outcome') => TemplateResult;
}

function outcomeOf(result: Result): string {
  if (isRankedWin(result)) return historyText.value.won;
  return result.won ? historyText.value.unranked : historyText.value.lost;
}

export async function openHistory<T extends AppTypes>(
  { session: { archive, result } }: Puzzle<T>,
  history: History,
  {
    title, first: firstCategory, review, body,
  }: {
    title: () => string;
    first: string;
    review: ReviewLog<T>;
    body: (view: HistoryView) => unknown;
  },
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

  async function replay(id: string, close: () => void): Promise<void> {
    const log = await archive.replay(id);
    if (log === undefined) notify(() => historyText.value.gone);
    else {
      close();
      review(log);
    }
  }

  const row = (game: Result, first: string | number, close: () => void): TemplateResult => html`
    <tr aria-current=${game.id === result.peek()?.id ? 'true' : nothing}>
      <td>${first}</td>
      <td><b>${history.formatTime(game.ms)}</b><small>${history.remarkOn?.(game)}</small></td>
      <td>${game.moves}</td>
      <td class="when">${formatDate(game.finishedAt)}</td>
      <td>${replayable.has(game.id) ? iconButton({
        icon: 'play',
        label: `${historyText.value.replay}: ${history.formatTime(game.ms)}`,
        look: 'quiet',
        onClick: () => { void replay(game.id, close); },
      }) : nothing}</td>
    </tr>`;

  openDialog({
    title,
    look: 'history',
    body: (close) => html`
      ${select({
        label: historyText.value.category,
        options: categories.map((value) => ({ value, label: nameOf(value) })),
        value: category.value,
        onChange: (value) => { category.value = value; },
      })}
      ${body({
        category: category.value,
        results: all.filter((game) => game.category === category.value),
        table: (caption, games, first) => html`
          <table class="games ${first}" aria-label=${caption}>
            <thead><tr>
              <th>${historyText.value[first]}</th><th>${historyText.value.time}</th><th>${history.movesLabel()}</th>
              <th class="when">${historyText.value.date}</th><th><span class="unseen">${historyText.value.replay}</span></th>
            </tr></thead>
            <tbody>${games.map((game, index) => row(game, first === 'place' ? index + 1 : outcomeOf(game), close))}</tbody>
          </table>`,
      })}`,
  });
}
