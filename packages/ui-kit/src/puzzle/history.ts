// What the records and the statistics share: loading finished games, and a table of them.
import './history.css';
import type { Archive } from '@igroteka/game-core/archive';
import { isRankedWin, type Result } from '@igroteka/game-core/records';
import { signal, type ReadonlySignal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { iconButton, select } from '../controls.ts';
import { openDialog } from '../dialog.ts';
import { formatDate } from '../format.ts';
import { texts } from '../language.ts';
import { notify } from '../notices.ts';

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

const text = texts({
  category: 'Поле',
  place: '№',
  outcome: 'Итог',
  time: 'Время',
  date: 'Дата',
  replay: 'Повтор',
  won: 'Победа',
  unranked: 'Вне зачёта',
  lost: 'Поражение',
  gone: 'Запись этой партии не сохранилась.',
}, {
  category: 'Board',
  place: '#',
  outcome: 'Result',
  time: 'Time',
  date: 'Date',
  replay: 'Replay',
  won: 'Won',
  unranked: 'Unranked',
  lost: 'Lost',
  gone: 'The replay of this game was not kept.',
});

function outcomeOf(result: Result): string {
  if (isRankedWin(result)) return text.value.won;
  return result.won ? text.value.unranked : text.value.lost;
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
    if (log === undefined) notify(() => text.value.gone);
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
        label: `${text.value.replay}: ${history.formatTime(game.ms)}`,
        look: 'quiet',
        onClick: () => { void replay(game.id, close); },
      }) : nothing}</td>
    </tr>`;

  openDialog({
    title: () => title.value.title,
    look: 'history',
    body: (close) => html`
      ${select({
        label: text.value.category,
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
              <th>${text.value[first]}</th><th>${text.value.time}</th><th>${history.movesLabel()}</th>
              <th class="when">${text.value.date}</th><th><span class="unseen">${text.value.replay}</span></th>
            </tr></thead>
            <tbody>${games.map((game, index) => row(game, first === 'place' ? index + 1 : outcomeOf(game), close))}</tbody>
          </table>`,
      })}`,
  });
}
