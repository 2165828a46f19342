// One way in for pasted text, a chosen file and a dropped file. It recognises backups, links and
// pictures itself, and hands everything else to the game's reader.
import { looksLikeBackup } from '@igroteka/game-core/storage/backup';
import { decodeText, MAX_INPUT_BYTES } from '@igroteka/game-core/bytes';
import type { Store } from '@igroteka/game-core/storage/store';
import { html } from 'lit-html';
import { restoreBackup } from '@igroteka/ui-kit/page/backup-dialog';
import { button } from '@igroteka/ui-kit/controls';
import { openDialog, type Dialog } from '@igroteka/ui-kit/controls/dialog';
import { fileButton } from '@igroteka/ui-kit/controls/files';
import { dismiss, notify } from '@igroteka/ui-kit/page/notices';
import { parameter } from '@igroteka/ui-kit/page/parameters';
import { openText } from '../../text/open.ts';
import type { GameLog } from '../../model/log.ts';
import type { StorableRules } from '../../model/log-format.ts';
import { readReplay } from '../share/links.ts';

/** What to do with the input, or why it cannot be used. Reading alone must change nothing. */
export type Reading = { open: () => void } | { refusal: () => string };

export interface Opener<Deal, Kind extends string, State> {
  store: Store;
  puzzle: StorableRules<Deal, Kind, State>;
  /** Names the formats that the game reads. */
  about: () => string;
  example: string;
  /** `bytes` is there for a file. A link's `board` arrives as text. */
  read: (text: string, bytes?: Uint8Array) => Reading;
  onReplay: (log: GameLog<Deal, Kind>) => void;
  /** Takes files that claim to be pictures, at any size. */
  onPicture?: (file: File) => void;
}

const NOTICE = 'open';

let dialog: Dialog | undefined;

function settle(reading: Reading): void {
  if ('refusal' in reading) notify(reading.refusal, { key: NOTICE });
  else {
    dialog?.close();
    reading.open();
  }
}

const refuse = (cause: keyof typeof openText.value): void => (
  settle({ refusal: () => openText.value[cause] })
);

/** A link may come with words around it, as from a chat, and a board in it with raw spaces. */
const SHARED_LINK = /[?#&]((?:replay|board)=\S*)((?:[ \u00a0][\d*._/,;xх[\]]+(?![\p{L}\d])){0,999})/u;

/** Where a link may end, the likeliest first. A last dot is a full stop, or a cell of the board. */
function linksIn(content: string): Pick<URL, 'hash' | 'search'>[] {
  const [, unbroken = '', spaced = ''] = SHARED_LINK.exec(content) ?? [];
  const searches = [unbroken + spaced, unbroken].flatMap((found) => {
    const whole = found.replace(/[)»”"'>,!?]{1,3}\.?$/, '');
    const dotless = whole.replace(/\.$/, '');
    return /[\w\]-]\.$/.test(whole) ? [dotless, whole] : [whole, dotless];
  });
  return [...new Set(searches)].map((search) => ({ hash: '', search }));
}

async function receiveText<Deal, Kind extends string, State>(
  opener: Opener<Deal, Kind, State>,
  content: string,
  bytes?: Uint8Array,
): Promise<void> {
  const links = linksIn(content);
  const replay = parameter('replay', links[links.length - 1]);
  const boards = links.flatMap((link) => parameter('board', link) ?? []);
  if (replay !== undefined) {
    const log = await readReplay(opener.puzzle, replay.replace(/\.$/, ''));
    if (log) settle({ open: () => opener.onReplay(log) });
  } else if (boards.length > 0) {
    const readings = boards.map((board) => opener.read(board));
    settle(readings.find((reading) => 'open' in reading) ?? readings[0]);
  } else if (/^https?:\/\/\S*$/i.test(content.trim())) refuse('bareLink');
  else if ((bytes ?? content.trim()).length === 0) refuse('empty');
  else settle(opener.read(content, bytes));
}

/** Opens whatever was pasted, chosen or dropped; or says why not, leaving the game as it is. */
export async function receive<Deal, Kind extends string, State>(
  opener: Opener<Deal, Kind, State>,
  input: File | string,
): Promise<void> {
  dismiss(NOTICE);
  const { onPicture } = opener;
  if (input instanceof File && input.type.startsWith('image/') && onPicture) {
    settle({ open: () => onPicture(input) });
    return;
  }
  const blob = new Blob([input]);
  const bytes = await blob.slice(0, MAX_INPUT_BYTES).arrayBuffer()
    .then((buffer) => new Uint8Array(buffer), () => undefined);
  const content = bytes ? decodeText(bytes) : '';
  if (!bytes) refuse('unreadable');
  else if (looksLikeBackup(content)) {
    if (await restoreBackup(opener.store, blob)) dialog?.close();
  } else if (blob.size > MAX_INPUT_BYTES) refuse('tooBig');
  else await receiveText(opener, content, input instanceof File ? bytes : undefined);
}

export function openImport<Deal, Kind extends string, State>(
  opener: Opener<Deal, Kind, State>,
): void {
  const field = (): HTMLTextAreaElement | null | undefined => dialog?.element.querySelector('textarea');
  const take = (input: File | string): void => { void receive(opener, input); };
  dialog = openDialog({
    title: () => openText.value.title,
    body: () => html`
      <p>${opener.about()}</p>
      <textarea class="field" rows="4" aria-label=${openText.value.field} placeholder=${opener.example}
        spellcheck="false" autocapitalize="off" autofocus></textarea>
      <div class="row fill">
        ${fileButton({ label: openText.value.file, onFile: take })}
        ${button({ label: openText.value.title, look: 'accent', onClick: () => take(field()?.value ?? '') })}
      </div>
      <small>${openText.value.drop}</small>`,
  });
}
