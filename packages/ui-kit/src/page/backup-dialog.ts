// The «Резервная копия» dialog. A backup goes out as a file, through the share sheet or as text,
// and comes back as a file or as text.
import { formatBackup } from '@igroteka/game-core/storage/backup';
import { MAX_BACKUP_BYTES, packText } from '@igroteka/game-core/storage/backup-file';
import { formatSiteBackup } from '@igroteka/game-core/storage/site-backup';
import { dateKey } from '@igroteka/game-core/calendar';
import type { Store } from '@igroteka/game-core/storage/store';
import { signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import * as v from 'valibot';
import { copyText, share } from '../controls/clipboard.ts';
import { button } from '../controls/controls.ts';
import { openDialog } from '../controls/dialog.ts';
import {
  canDownload, canShareFile, fileButton, saveFile,
} from '../controls/files.ts';
import { isFramed } from '../embed/host.ts';
import {
  BACKUP_NOTICE, gameNames, reportUnavailable, restoreBackup, standsAlone,
} from './backup-restore.ts';
import { notify } from './notices.ts';
import { kitMoreText } from '../text/index.ts';

interface Backup {
  games: string[];
  /** Without an extension. */
  name: string;
  file: Blob;
  text: string;
}

const words = () => kitMoreText.value.backup;

/** Chromium on Android refuses to share a .json file. */
const SHARED = { name: '.txt', type: 'text/plain' };

/** Only an iPhone or an iPad has this: true in an app on the home screen, and false in a tab. */
const isOnHomeScreen = (): boolean | undefined => (
  isFramed() || navigator.maxTouchPoints === 0 ? undefined
    : (navigator as { standalone?: boolean }).standalone
    ?? (/iPhone|iPad/.test(navigator.userAgent) ? false : undefined)
);

/** Undefined if it could not be made, and then the player has been told why. */
async function makeBackup(store: Store): Promise<Backup | undefined> {
  try {
    const { text, games } = standsAlone(store)
      ? { text: await formatBackup(store), games: [store.game] }
      : await formatSiteBackup(store);
    const file = new Blob([text]);
    const name = ['igroteka', ...games.length === 1 ? games : [], dateKey(new Date())].join('-');
    if (file.size <= MAX_BACKUP_BYTES) {
      return {
        games, name, file, text: await packText(text),
      };
    }
  } catch (error) {
    // A string that is too long is a RangeError, or in Firefox an InternalError.
    if (!['RangeError', 'InternalError'].includes((error as Error).name)) {
      reportUnavailable(() => words().notMade);
      return undefined;
    }
  }
  notify(() => words().tooBigToSave, { key: BACKUP_NOTICE });
  return undefined;
}

async function send({ name, file, text }: Backup): Promise<void> {
  const files = [new File([file], name + SHARED.name, SHARED)];
  if (!await share({ files })) await copyText(text);
}

function waysOut(backup: Backup | undefined, save: () => unknown): unknown {
  const disabled = !backup;
  const [downloads, shares] = [canDownload(), canShareFile({ ...SHARED, name: `igroteka${SHARED.name}` })];
  return html`
    ${downloads ? button({
      label: words().save, icon: 'download', look: 'accent', onClick: save,
    }) : html`<p>${words().noDownloads}</p>`}
    <div class="row fill">
      ${shares ? button({
        label: words().send, icon: 'share', disabled, onClick: () => backup && send(backup),
      }) : nothing}
      ${button({
        label: words().copy, icon: 'copy', look: downloads ? '' : 'accent', disabled, onClick: () => backup && copyText(backup.text),
      })}
    </div>`;
}

function homeScreenNote(): unknown {
  const isApp = isOnHomeScreen();
  return isApp === undefined ? nothing : html`<small>${isApp ? words().fillApp : words().beforeApp}</small>`;
}

export function openBackup(store: Store, onClose?: () => unknown): void {
  // The share sheet and the clipboard open only straight from a click, so it is made beforehand.
  const ready = signal<Backup>();
  const pasted = signal('');
  const closed = new AbortController();
  let making: Promise<Backup | undefined> | undefined;

  function prepare(): Promise<Backup | undefined> {
    making ??= makeBackup(store).then((backup) => {
      making = undefined;
      ready.value = backup;
      return backup;
    });
    return making;
  }

  /** A download can wait, and so gets a fresh backup. */
  async function save(): Promise<void> {
    const backup = await prepare();
    if (backup) saveFile(`${backup.name}.json`, backup.file, 'application/json');
  }

  function body(close: () => void): unknown {
    const restore = (file: Blob) => restoreBackup(store, file).then((done) => done && close());
    const games = ready.value?.games;
    const holds = games ? words().holds(gameNames(games)) : '…';
    return html`
      ${games?.length === 0 ? html`<p>${words().nothingYet}</p>` : html`
        <p><b>${holds}</b></p>
        <p>${standsAlone(store) ? words().aboutAlone : words().about}</p>
        ${waysOut(ready.value, save)}`}
      <div class="row fill">
        <h3>${words().haveOne}</h3>
        ${fileButton({
          label: words().load,
          accept: '.json,.txt,application/json,text/plain',
          onFile: (file) => { void restore(file); },
        })}
      </div>
      <textarea class="field" rows="1" aria-label=${words().paste} placeholder=${words().paste}
        spellcheck="false" autocapitalize="off"
        @input=${({ target }: { target: HTMLTextAreaElement }) => { pasted.value = target.value; }}></textarea>
      ${pasted.value.trim() ? button({
        label: words().loadText, look: 'accent', onClick: () => restore(new Blob([pasted.peek()])),
      }) : nothing}
      ${homeScreenNote()}`;
  }

  openDialog({
    title: () => words().name,
    body,
    onClose() {
      closed.abort();
      onClose?.();
    },
  });
  void prepare();
  // The player may have played in another tab meanwhile.
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) return;
    ready.value = undefined;
    void prepare();
  }, { signal: closed.signal });
}

/** An app on an iPhone's home screen has none of Safari's saves. Says so once, if it is empty. */
export async function explainEmptyApp(store: Store): Promise<void> {
  if (!isOnHomeScreen()) return;
  const told = store.localSlot('home-screen-note', { version: 1, schema: v.boolean() });
  if (told.read()) return;
  told.write(true);
  const history = await Promise.all([...store.collections.values()].map((each) => each.ids()));
  if (history.flat().length > 0) return;
  notify(() => words().fillApp, {
    action: { label: () => words().name, run: () => openBackup(store) },
  });
}
