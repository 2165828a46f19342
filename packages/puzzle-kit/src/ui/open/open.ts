// One way in for pasted text, a chosen file and a dropped file. It recognises backups, links and
// pictures itself, and hands everything else to the puzzle's reader.
import { decodeText, MAX_INPUT_BYTES } from '@igroteka/game-core/bytes';
import type { Parsed } from '@igroteka/game-core/parsed';
import { looksLikeBackup } from '@igroteka/game-core/storage/backup';
import { button } from '@igroteka/ui-kit/controls';
import { closeDialogs, openDialog } from '@igroteka/ui-kit/controls/dialog';
import { fileButton } from '@igroteka/ui-kit/controls/files';
import { restoreBackup } from '@igroteka/ui-kit/page/backup-dialog';
import { dismiss, notify } from '@igroteka/ui-kit/page/notices';
import { parameter } from '@igroteka/ui-kit/page/parameters';
import { html } from 'lit-html';
import type { LogOf } from '../../model/puzzle-types.ts';
import { puzzleText } from '../../text/index.ts';
import { openText } from '../../text/open.ts';
import type { AppTypes, GameTypes, Puzzle } from '../definition.ts';
import { OPEN_NOTICE, readReplay } from '../share/links.ts';
import type { Exchange, Refusal } from './exchange.ts';
import { linksIn } from './pasted-links.ts';
import { reveal } from './stakes.ts';

export interface Opener<T extends AppTypes> {
  app: Puzzle<T>;
  exchange: Exchange<GameTypes<T>>;
  review: (log: LogOf<T>) => void;
}

function refuse(cause: keyof typeof openText.value): void {
  notify(() => openText.value[cause], { key: OPEN_NOTICE });
}

/** A game opens in review, and a board is started. */
function settle<T extends AppTypes>({ app, review }: Opener<T>, read: Parsed<LogOf<T>, Refusal>) {
  if (!read.ok) {
    notify(read.error, { key: OPEN_NOTICE });
    return;
  }
  const log = read.value;
  closeDialogs();
  if (log.events.length > 0) review(log);
  else void reveal(app, log, () => app.newGame(log.deal));
}

async function receiveText<T extends AppTypes>(
  opener: Opener<T>,
  content: string,
  bytes?: Uint8Array,
): Promise<void> {
  const { read } = opener.exchange;
  const links = linksIn(content);
  const replay = parameter('replay', links[links.length - 1]);
  const boards = links.flatMap((link) => parameter('board', link) ?? []);
  if (replay !== undefined) {
    const log = await readReplay(opener.app.definition.rules, replay.replace(/\.$/, ''));
    if (log) settle(opener, { ok: true, value: log });
  } else if (boards.length > 0) {
    const readings = boards.map((board) => read(board));
    settle(opener, readings.find(({ ok }) => ok) ?? readings[0]);
  } else if (/^https?:\/\/\S*$/i.test(content.trim())) refuse('bareLink');
  else if ((bytes ?? content.trim()).length === 0) refuse('empty');
  else settle(opener, read(content, bytes));
}

/** Opens whatever was pasted, chosen or dropped; or says why not, leaving the game as it is. */
export async function receive<T extends AppTypes>(
  opener: Opener<T>,
  input: File | string,
): Promise<void> {
  dismiss(OPEN_NOTICE);
  const { onPicture } = opener.exchange;
  if (input instanceof File && input.type.startsWith('image/') && onPicture) {
    onPicture(input);
    return;
  }
  const blob = new Blob([input]);
  const bytes = await blob.slice(0, MAX_INPUT_BYTES).arrayBuffer()
    .then((buffer) => new Uint8Array(buffer), () => undefined);
  const content = bytes ? decodeText(bytes) : '';
  if (!bytes) refuse('unreadable');
  else if (looksLikeBackup(content)) {
    if (await restoreBackup(opener.app.page.store, blob)) closeDialogs();
  } else if (blob.size > MAX_INPUT_BYTES) refuse('tooBig');
  else await receiveText(opener, content, input instanceof File ? bytes : undefined);
}

export function openImport<T extends AppTypes>(opener: Opener<T>): void {
  const { about, example } = opener.exchange;
  const take = (input: File | string): void => { void receive(opener, input); };
  const forgetError = (): void => dismiss(OPEN_NOTICE);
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
        ${fileButton({ label: openText.value.file, onFile: take })}
        ${button({ label: puzzleText.value.open, look: 'accent', onClick: () => take(typed) })}
      </div>
      <small>${openText.value.drop}</small>`,
  });
}
