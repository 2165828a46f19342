// What the records and the statistics share: loading finished games, and a table of them.
import './history.css';
import { signal, type ReadonlySignal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { iconButton, select } from '@igroteka/ui-kit/controls';
import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import { formatDate } from '@igroteka/ui-kit/language/format';
import { notify } from '@igroteka/ui-kit/page/notices';
import { historyText } from '../../text/history.ts';
import { isRankedWin, type Result } from '../../model/records.ts';
import type { Archive } from '../../model/archive.ts';

/** How a game presents its finished games. */
export interface History<Log> {
  archive: Archive<Log>;
  /** The categories always offered; any other that has games is added. */
  categories: readonly string[];
  /** The one to show first. */
  category: string;
  nameCategory: (category: string) => string;
  /** The heading of the moves column. */
  movesLabel: () => string;
  formatTime: (ms: number) => string;
  onReplay: (log: Log) => void;
  /** The id of a game to highlight. */
  highlight?: string;
}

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

export async function openHistory<Log>(
  history: History<Log>,
  title: ReadonlySignal<{ title: string }>,
  body: (view: HistoryView) => unknown,
): Promise<void> {
  const { archive } = history;
  const [all, replayIds] = await Promise.all([archive.results(), archive.replayIds()]);
  const replayable = new Set(replayIds);
  const category = signal(history.category);
  const categories = [
    ...new Set([...history.categories, history.category, ...all.map((game) => game.category)]),
  ];

  async function replay(id: string, close: () => void): Promise<void> {
    const log = await archive.replay(id);
    if (log === undefined) notify(() => historyText.value.gone);
    else {
      close();
      history.onReplay(log);
    }
  }

  const row = (game: Result, first: string | number, close: () => void): TemplateResult => html`
    <tr aria-current=${game.id === history.highlight ? 'true' : nothing}>
      <td>${first}</td>
      <td><b>${history.formatTime(game.ms)}</b></td>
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
    title: () => title.value.title,
    look: 'history',
    body: (close) => html`
      ${select({
        label: historyText.value.category,
        options: categories.map((value) => ({ value, label: history.nameCategory(value) })),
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
