// One way in for pasted text, chosen files and dropped files. Backups and pictures are sent on
// from here; several files make a table.
import { looksLikeBackup } from '@igroteka/game-core/storage/backup';
import { button } from '@igroteka/ui-kit/controls';
import { closeDialogs, openDialog } from '@igroteka/ui-kit/controls/dialog';
import { fileButton, readText } from '@igroteka/ui-kit/controls/files';
import { restoreBackup } from '@igroteka/ui-kit/page/backup-dialog';
import { lazily } from '@igroteka/ui-kit/page/lazy';
import { dismiss } from '@igroteka/ui-kit/page/notices';
import { html, nothing } from 'lit-html';
import { MAX_FILES } from '../../model/batch.ts';
import { puzzleText } from '../../text/index.ts';
import { openText } from '../../text/open.ts';
import type { AppTypes } from '../definition.ts';
import { OPEN_NOTICE } from '../share/links.ts';
import {
  readFile, readPasted, refusal, type Opener,
} from './read.ts';
import { settle } from './settle.ts';
import { lastTableOf, openTable } from './table.ts';

const HEAD_BYTES = 1024;

async function receiveOne<T extends AppTypes>(opener: Opener<T>, input: File | string) {
  const blob = new Blob([input]);
  const head = await readText(blob.slice(0, HEAD_BYTES)).catch(() => '');
  if (looksLikeBackup(head)) {
    if (await restoreBackup(opener.app.page.store, blob)) closeDialogs();
  } else if (typeof input === 'string') settle(opener, await readPasted(opener, input));
  else {
    lazily(opener.exchange.files, async (files) => (
      settle(opener, await readFile(opener, files, input))
    ));
  }
}

function receive<T extends AppTypes>(opener: Opener<T>, input: File[] | string): void {
  const { onPicture, files } = opener.exchange;
  const isPicture = ({ type }: File): boolean => type.startsWith('image/');
  dismiss(OPEN_NOTICE);
  if (typeof input === 'string') void receiveOne(opener, input);
  else if (onPicture && input.every(isPicture)) onPicture(input[0]);
  else if (input.length === 1) void receiveOne(opener, input[0]);
  else if (input.length > MAX_FILES) settle(opener, refusal('tooMany'));
  else lazily(files, (loaded) => openTable(opener, loaded, input));
}

function askForInput<T extends AppTypes>(opener: Opener<T>): void {
  const { about, example } = opener.exchange;
  const take = (input: File[] | string): void => receive(opener, input);
  const forgetError = (): void => dismiss(OPEN_NOTICE);
  const table = lastTableOf(opener.app);
  let typed = '';
  forgetError();
  openDialog({
    title: () => puzzleText.value.open,
    onClose: forgetError,
    body: () => html`
      <p>${about()}</p>
      <textarea class="field" rows="4" aria-label=${openText.value.field} placeholder=${example}
        spellcheck="false" autocapitalize="off" autofocus
        @input=${({ target }: { target: HTMLTextAreaElement }) => { typed = target.value; }}></textarea>
      <div class="row fill">
        ${fileButton({ label: openText.value.file, onFiles: take })}
        ${button({ label: puzzleText.value.open, look: 'accent', onClick: () => take(typed) })}
      </div>
      ${table ? button({ label: openText.value.backToTable, icon: 'undo', onClick: table.show }) : nothing}
      <small>${openText.value.drop}</small>`,
  });
}

/** Opens what was pasted or dropped; or, with nothing given, the dialog that asks for it. */
export function openImport<T extends AppTypes>(opener: Opener<T>, input?: File[] | string): void {
  if (input === undefined) askForInput(opener);
  else receive(opener, input);
}
