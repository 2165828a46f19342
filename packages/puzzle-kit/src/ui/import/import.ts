// The one way in for pasted text, chosen files and dropped files. Backups and pictures are sent on
// from here, and several files make a table.
import { looksLikeBackup } from '@igroteka/game-core/storage/backup-file';
import { button } from '@igroteka/ui-kit/controls';
import { closeDialogs, openDialog } from '@igroteka/ui-kit/controls/dialog';
import { fileButton, readText } from '@igroteka/ui-kit/controls/files';
import { restoreBackup } from '@igroteka/ui-kit/page/backup-restore';
import { dismiss, notify } from '@igroteka/ui-kit/page/notices';
import { html, nothing } from 'lit-html';
import { MAX_FILES } from '../../model/batch.ts';
import type { PuzzleTypes } from '../../model/puzzle-types.ts';
import { puzzleMoreText, puzzleText } from '../../text/index.ts';
import { createChallengeView } from '../challenge/challenge.ts';
import type { ImportExportDialogs } from '../features.ts';
import type { Puzzle } from '../puzzle.ts';
import { openShare } from '../share.ts';
import { askToReplace } from '../warnings.ts';
import {
  applyImport, boardLink, givenBoard, IMPORT_NOTICE,
} from './apply-import.ts';
import {
  readFile, readPasted, readReplay, refusal, refusePicture, type Importer,
} from './read.ts';
import { openReplayLink } from './replay-link.ts';
import { openTable, type FileTable } from './table.ts';

const words = () => puzzleMoreText.value.import;
const dismissRefusal = (): void => dismiss(IMPORT_NOTICE);

/** A backup or a challenge is recognised within so much of an input. */
const HEAD_BYTES = 2 ** 16;

async function receiveOne<T extends PuzzleTypes>(
  importer: Importer<T>,
  openChallenge: (text: string) => boolean,
  input: File | string,
): Promise<void> {
  const blob = new Blob([input]);
  const head = await readText(blob.slice(0, HEAD_BYTES)).catch(() => '');
  if (looksLikeBackup(head)) {
    if (await restoreBackup(importer.puzzle.page.store, blob)) closeDialogs();
  } else if (!openChallenge(head)) {
    const read = typeof input === 'string' ? readPasted(importer, input) : readFile(importer, input);
    applyImport(importer, await read);
  }
}

function askForInput(
  { about, example }: { about: () => string; example: string },
  receive: (input: File[] | string) => void,
  lastTable: FileTable | undefined,
): void {
  let typed = '';
  dismissRefusal();
  openDialog({
    title: () => puzzleText.value.open,
    onClose: dismissRefusal,
    body: () => html`
      <p>${about()}</p>
      <textarea class="field" rows="4" aria-label=${words().field} placeholder=${example}
        spellcheck="false" autocapitalize="off" autofocus
        @input=${({ target }: { target: HTMLTextAreaElement }) => { typed = target.value; }}></textarea>
      <div class="row fill">
        ${fileButton({ label: words().file, onFiles: receive })}
        ${button({ label: puzzleText.value.open, look: 'accent', onClick: () => receive(typed) })}
      </div>
      ${lastTable ? button({ label: words().backToTable, icon: 'undo', onClick: lastTable.show }) : nothing}
      <small>${words().drop}</small>`,
  });
}

export function createImportExport<T extends PuzzleTypes>(
  puzzle: Puzzle<T>,
  options: Omit<Importer<T>, 'puzzle'>,
): ImportExportDialogs {
  const importer = { ...options, puzzle };
  const { formats } = options;
  const challenge = createChallengeView(importer);
  let lastTable: FileTable | undefined;

  function receive(input: File[] | string): void {
    const isPicture = ({ type }: File): boolean => type.startsWith('image/');
    dismissRefusal();
    if (typeof input === 'string') void receiveOne(importer, challenge.open, input);
    else if (input.length === 0) applyImport(importer, refusePicture(importer));
    else if (formats.onPicture && input.every(isPicture)) formats.onPicture(input[0]);
    else if (input.length === 1) void receiveOne(importer, challenge.open, input[0]);
    else if (input.length > MAX_FILES) applyImport(importer, refusal('tooMany'));
    else {
      lastTable?.forget();
      lastTable = openTable(importer, input);
    }
  }

  return {
    askToReplace,
    challenge,
    showShare: () => openShare(puzzle, formats, challenge.shareLead),
    showImport(input) {
      if (input === undefined) askForInput(formats, receive, lastTable);
      else receive(input);
    },
    boardLink: (text) => boardLink(importer, text),
    async openReplay(text) {
      const read = await readReplay(importer, text);
      if (read.ok) {
        await openReplayLink(importer, read.value, givenBoard(puzzle.rules, formats, read.value));
      } else notify(read.error, { key: IMPORT_NOTICE });
    },
  };
}
