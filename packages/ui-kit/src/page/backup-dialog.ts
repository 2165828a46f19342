// The «Резервная копия» dialog: it saves a backup file, and checks and restores one.
import {
  formatBackup, MAX_BACKUP_BYTES, parseBackup, type BackupError, type Progress, type Restore,
} from '@igroteka/game-core/storage/backup';
import { dateKey } from '@igroteka/game-core/calendar';
import { refused, type Parsed } from '@igroteka/game-core/parsed';
import type { Store } from '@igroteka/game-core/storage/store';
import { signal } from '@preact/signals-core';
import { html } from 'lit-html';
import { button, progressBar } from '../controls/controls.ts';
import { confirm, openDialog, type Dialog } from '../controls/dialog.ts';
import { fileButton, readText, saveFile } from '../controls/files.ts';
import { dismiss, notify } from './notices.ts';
import { kitMoreText, kitText } from '../text/index.ts';

type BackupRefusal = BackupError | { cause: 'too-big' | 'unreadable' };

const words = () => kitMoreText.value.backup;

const HEAD_BYTES = 1024;
const LONG_MS = 300;
const NOTICE = 'backup';

function refuse(error: BackupRefusal): false {
  const cause = (): string => {
    if (error.cause === 'other-game') return words().otherGame(error.game.slice(0, 40));
    return error.cause === 'damaged' ? words().damaged(error.part) : words()[error.cause];
  };
  notify(() => `${cause()} ${words().unchanged}`, { key: NOTICE });
  return false;
}

/** Runs a job, and shows how far it is once it has proved long. */
async function withProgress<Result>(
  title: () => string,
  job: (onProgress: Progress) => Promise<Result>,
): Promise<Result> {
  const done = signal(0);
  let dialog: Dialog | undefined;
  const wait = setTimeout(() => {
    dialog = openDialog({ title, body: () => progressBar(title(), done.value) });
  }, LONG_MS);
  try {
    return await job((share) => { done.value = share; });
  } finally {
    clearTimeout(wait);
    dialog?.close();
  }
}

async function checkFile(
  store: Store,
  file: Blob,
  onProgress: Progress,
): Promise<Parsed<Restore, BackupRefusal>> {
  if (file.size > MAX_BACKUP_BYTES) return refused({ cause: 'too-big' });
  try {
    // A video chosen by mistake is refused by its first bytes, without being read.
    const head = await readText(file.slice(0, HEAD_BYTES));
    if (!head.trimStart().startsWith('{')) return refused({ cause: 'not-a-backup' });
    return await parseBackup(store, await readText(file), onProgress);
  } catch {
    return refused({ cause: 'unreadable' });
  }
}

/** Checks a file, asks, and restores it. True if the game now holds it. */
export async function restoreBackup(store: Store, file: Blob): Promise<boolean> {
  dismiss(NOTICE);
  const backup = await withProgress(
    () => words().checking,
    (onProgress) => checkFile(store, file, onProgress),
  );
  if (!backup.ok) return refuse(backup.error);
  const agreed = await confirm({
    title: () => words().title,
    question: () => words().question,
    yes: () => words().yes,
  });
  if (!agreed) return false;
  const isKept = await withProgress(() => words().restoring, backup.value);
  notify(() => words()[isKept ? 'done' : 'notKept'], { key: NOTICE, brief: isKept });
  return true;
}

export function openBackup(store: Store): void {
  async function save(): Promise<void> {
    const name = `igroteka-${store.game}-${dateKey(new Date())}.json`;
    const file = await formatBackup(store).then((text) => new Blob([text]), () => undefined);
    if (file && file.size <= MAX_BACKUP_BYTES) saveFile(name, file, 'application/json');
    else notify(() => words().tooBigToSave, { key: NOTICE });
  }
  openDialog({
    title: () => kitText.value.backup,
    body: (close) => html`
      <p>${words().about}</p>
      ${button({
        label: words().save, icon: 'download', look: 'accent', onClick: () => { void save(); },
      })}
      ${fileButton({
        label: words().load,
        accept: '.json,application/json',
        onFile: (file) => { void restoreBackup(store, file).then((done) => done && close()); },
      })}`,
  });
}
