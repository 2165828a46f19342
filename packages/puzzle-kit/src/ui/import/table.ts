// The table that several files make. A row opens its game, and closing that review comes back here.
import './table.css';
import { createLatestTask } from '@igroteka/game-core/latest-task';
import { parsed } from '@igroteka/game-core/parsed';
import { progressBar } from '@igroteka/ui-kit/controls';
import { closeDialogs, openDialog } from '@igroteka/ui-kit/controls/dialog';
import { language } from '@igroteka/ui-kit/language';
import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { createBatch, type Batch, type FileRow } from '../../model/batch.ts';
import type { PuzzleTypes } from '../../model/puzzle-types.ts';
import { puzzleMoreText } from '../../text/index.ts';
import type { Puzzle } from '../puzzle.ts';
import { applyImport } from './apply-import.ts';
import { readFile, type Column, type Importer } from './read.ts';

export interface FileTable {
  show: () => void;
  /** Stops it from coming back after a review. */
  forget: () => void;
}

const words = () => puzzleMoreText.value.import;

function headings({ order, sortBy }: Batch<File>, columns: readonly Column[]): TemplateResult {
  const direction = order.value?.descending ? 'descending' : 'ascending';
  return html`<tr><th scope="col">${words().name}</th>${columns.map(({ label, short = label }, column) => html`
    <th scope="col" aria-sort=${order.value?.column === column ? direction : nothing}>
      <button type="button" title=${label()} data-short=${short()} @click=${() => sortBy(column)}><span>${label()}</span></button>
    </th>`)}</tr>`;
}

function rowOf(
  { source, result }: FileRow<File>,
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
function afterReview<T extends PuzzleTypes>(
  { stage, currentGame }: Puzzle<T>,
  isWatched: (log: unknown) => boolean,
  callBack: () => void,
): () => void {
  let gameBehind: string | undefined;
  return stage.mode.subscribe(({ name, replay }) => {
    const game = currentGame.id.peek();
    // A moment later, so that the play screen has taken the focus that the dialog will give back.
    if (name === 'play' && gameBehind === game) queueMicrotask(callBack);
    // A mode that covers the review leads back to it.
    if (stage.bookmarks.peek().length > 0) return;
    gameBehind = replay && isWatched(replay.peek().log) ? game : undefined;
  });
}

export function openTable<T extends PuzzleTypes>(
  importer: Importer<T>,
  given: readonly File[],
): FileTable {
  const { files } = importer.formats;
  const { columns } = files;
  const batch = createBatch(given, async (file, stopped) => {
    const read = await readFile(importer, file);
    return read.ok ? parsed(await files.measure(read.value, stopped)) : read;
  });
  const measuring = createLatestTask();
  let picked: { file: File, log: unknown } | undefined;

  async function pick(file: File): Promise<void> {
    const read = await readFile(importer, file);
    if (read.ok) picked = { file, log: read.value };
    applyImport(importer, read);
  }

  const drawRows = (): unknown => batch.rows.value.map((row) => rowOf(row, columns, {
    isCurrent: row.source === picked?.file, pick: (file) => { void pick(file); },
  }));

  function body(): TemplateResult {
    const [done, { total }] = [batch.done.value, batch];
    return html`
      <p role="status">${done < total ? words().measuring : words().measured}</p>
      ${done < total ? progressBar(words().progress(done, total), done / total) : nothing}
      <table class="files" aria-label=${words().table(total)}>
        <thead>${headings(batch, columns)}</thead>
        <tbody>${guard([batch.rows.value, language.value], drawRows)}</tbody>
      </table>`;
  }

  function show(): void {
    closeDialogs();
    const { element } = openDialog({
      title: () => words().table(batch.total), look: 'file-table', body, onClose: measuring.cancel,
    });
    element.querySelector<HTMLElement>('[aria-current] button')?.focus();
    void batch.run(measuring.start());
  }

  const forget = afterReview(importer.puzzle, (log) => log === picked?.log, show);
  show();
  return { show, forget };
}
