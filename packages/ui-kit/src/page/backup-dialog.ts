import { formatBackup, parseBackup, type BackupError } from '@igroteka/game-core/storage/backup';
import { decodeText } from '@igroteka/game-core/bytes';
import { dateKey } from '@igroteka/game-core/calendar';
import type { Store } from '@igroteka/game-core/storage/store';
import { html } from 'lit-html';
import { button } from '../controls/controls.ts';
import { confirm, openDialog } from '../controls/dialog.ts';
import { fileButton, saveFile } from '../controls/files.ts';
import { backupText } from '../text/backup.ts';
import { dismiss, notify } from './notices.ts';
import { kitText } from '../text/index.ts';

const MAX_BACKUP_BYTES = 64 * 2 ** 20;
const NOTICE = 'backup';

function refuse(error: BackupError | { cause: 'too-big' | 'unreadable' }): false {
  const cause = (): string => {
    if (error.cause === 'other-game') return backupText.value.otherGame(error.game.slice(0, 40));
    return error.cause === 'damaged' ? backupText.value.damaged(error.part) : backupText.value[error.cause];
  };
  notify(() => `${cause()} ${backupText.value.unchanged}`, { key: NOTICE });
  return false;
}

/** Checks a file, asks, and restores it. True if it was restored. */
export async function restoreBackup(store: Store, file: Blob): Promise<boolean> {
  dismiss(NOTICE);
  if (file.size > MAX_BACKUP_BYTES) return refuse({ cause: 'too-big' });
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return refuse({ cause: 'unreadable' });
  const backup = parseBackup(store, decodeText(new Uint8Array(bytes)));
  if (!backup.ok) return refuse(backup.error);
  const agreed = await confirm({
    title: () => backupText.value.title,
    question: () => backupText.value.question,
    yes: () => backupText.value.yes,
  });
  if (!agreed) return false;
  await backup.value();
  notify(() => backupText.value.done, { key: NOTICE, brief: true });
  return true;
}

export function openBackup(store: Store): void {
  async function save(): Promise<void> {
    const name = `igroteka-${store.game}-${dateKey(new Date())}.json`;
    saveFile(name, await formatBackup(store), 'application/json');
  }
  openDialog({
    title: () => kitText.value.backup,
    body: (close) => html`
      <p>${backupText.value.about}</p>
      ${button({
        label: backupText.value.save, icon: 'download', look: 'accent', onClick: () => { void save(); },
      })}
      ${fileButton({
        label: backupText.value.load,
        accept: '.json,application/json',
        onFile: (file) => { void restoreBackup(store, file).then((done) => done && close()); },
      })}`,
  });
}
