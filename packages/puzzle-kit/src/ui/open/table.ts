// The table that several files make. A row opens its game, and closing that review comes back here.
import './table.css';
import { parsed } from '@igroteka/game-core/parsed';
import { progressBar } from '@igroteka/ui-kit/controls';
import { closeDialogs, openDialog } from '@igroteka/ui-kit/controls/dialog';
import { language } from '@igroteka/ui-kit/language';
import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { createBatch, type Batch, type Row } from '../../model/batch.ts';
import { openText } from '../../text/open.ts';
import type { AppTypes, GameTypes, Puzzle } from '../definition.ts';
import type { Column, Files } from './exchange.ts';
import { readFile, type Opener } from './read.ts';
import { settle } from './settle.ts';

interface Table {
  show: () => void;
  forget: () => void;
}

const lastTables = new WeakMap<object, Table>();

export const lastTableOf = (app: object): Table | undefined => lastTables.get(app);

function headings({ order, sortBy }: Batch<File>, columns: readonly Column[]): TemplateResult {
  const direction = order.value?.descending ? 'descending' : 'ascending';
  return html`<tr><th scope="col">${openText.value.name}</th>${columns.map(({ label, short = label }, column) => html`
    <th scope="col" aria-sort=${order.value?.column === column ? direction : nothing}>
      <button type="button" title=${label()} data-short=${short()} @click=${() => sortBy(column)}><span>${label()}</span></button>
    </th>`)}</tr>`;
}

function rowOf(
  { source, result }: Row<File>,
  columns: readonly Column[],
  { isCurrent, pick }: { isCurrent: boolean, pick: (file: File) => void },
): TemplateResult {
  if (!result.ok) {
    return html`<tr class="refused"><th scope="row">${source.name}</th><td colspan=${columns.length}>${result.error()}</td></tr>`;
  }
  const { caption, figures } = result.value;
  // The button is there for the keyboard, and its click reaches the row.
  return html`<tr aria-current=${isCurrent ? 'true' : nothing} @click=${() => pick(source)}>
    <th scope="row"><button type="button" title=${source.name}>${source.name}</button> <small>${caption()}</small></th>
    ${figures.map((figure, column) => html`<td>${figure === undefined ? '—' : columns[column].format(figure)}</td>`)}
  </tr>`;
}

/** Calls back when the review of that log gives way to the current game, and not to a new one. */
function afterReview<T extends AppTypes>(
  { stage, session }: Puzzle<T>,
  isWatched: (log: unknown) => boolean,
  callBack: () => void,
): () => void {
  let gameBehind: string | undefined;
  return stage.mode.subscribe(({ name, replay }) => {
    const game = session.id.peek();
    // A moment later, so that the play screen has taken the focus that the dialog will give back.
    if (name === 'play' && gameBehind === game) queueMicrotask(callBack);
    gameBehind = replay && isWatched(replay.peek().log) ? game : undefined;
  });
}

export function openTable<T extends AppTypes>(
  opener: Opener<T>,
  files: Files<GameTypes<T>>,
  given: readonly File[],
): void {
  const { app } = opener;
  const { columns } = files;
  const batch = createBatch(given, async (file, stopped) => {
    const read = await readFile(opener, files, file);
    return read.ok ? parsed(await files.measure(read.value, stopped)) : read;
  });
  let picked: { file: File, log: unknown } | undefined;

  async function pick(file: File): Promise<void> {
    const read = await readFile(opener, files, file);
    if (read.ok) picked = { file, log: read.value };
    settle(opener, read);
  }

  const drawRows = (): unknown => batch.rows.value.map((row) => rowOf(row, columns, {
    isCurrent: row.source === picked?.file, pick: (file) => { void pick(file); },
  }));

  function body(): TemplateResult {
    const words = openText.value;
    const [done, { total }] = [batch.done.value, batch];
    return html`
      <p role="status">${done < total ? words.measuring : words.measured}</p>
      ${done < total ? progressBar(words.progress(done, total), done / total) : nothing}
      <table class="files" aria-label=${words.table(total)}>
        <thead>${headings(batch, columns)}</thead>
        <tbody>${guard([batch.rows.value, language.value], drawRows)}</tbody>
      </table>`;
  }

  function show(): void {
    const closed = new AbortController();
    closeDialogs();
    const { element } = openDialog({
      title: () => openText.value.table(batch.total), look: 'file-table', body, onClose: () => closed.abort(),
    });
    element.querySelector<HTMLElement>('[aria-current] button')?.focus();
    void batch.run(closed.signal);
  }

  lastTableOf(app)?.forget();
  lastTables.set(app, { show, forget: afterReview(app, (log) => log === picked?.log, show) });
  show();
}
