import { formatBackup, parseBackup, type BackupError } from '@igroteka/game-core/backup';
import { decodeText } from '@igroteka/game-core/bytes';
import { dateKey } from '@igroteka/game-core/daily';
import type { Store } from '@igroteka/game-core/store';
import { html } from 'lit-html';
import { button } from './controls.ts';
import { confirm, openDialog } from './dialog.ts';
import { fileButton, saveFile } from './files.ts';
import { texts } from './language.ts';
import { dismiss, notify } from './notices.ts';
import { kitText } from './text.ts';

const MAX_BACKUP_BYTES = 64 * 2 ** 20;
const NOTICE = 'backup';

const text = texts({
  about: 'Один файл хранит текущую игру, настройки и всю историю. С ним можно переехать на другое устройство или из встроенной игры на её собственный сайт.',
  save: 'Сохранить в файл',
  load: 'Загрузить из файла',
  title: 'Восстановить из копии?',
  question: 'Текущая игра и всё, что вы настроили или загрузили, заменятся тем, что в файле. История из файла добавится к вашей.',
  yes: 'Да, восстановить',
  done: 'Копия восстановлена.',
  unchanged: 'Ничего не изменилось.',
  'too-big': 'Файл больше 64 МБ: это не резервная копия.',
  unreadable: 'Не удалось прочитать файл.',
  'not-a-backup': 'Этот файл — не резервная копия Игротеки.',
  'cut-off': 'Файл с копией оборван или испорчен.',
  newer: 'Копия сделана более новой версией игры.',
  otherGame: (game: string) => `Это копия другой игры: ${game}.`,
  damaged: (part: string) => `В копии повреждена часть «${part}».`,
}, {
  about: 'One file holds the current game, the settings and all your history. It carries you to another device, or from an embedded game to its own site.',
  save: 'Save to a file',
  load: 'Load from a file',
  title: 'Restore this backup?',
  question: 'The current game, and all that you have set or loaded, will be replaced by what is in the file. Its history is added to yours.',
  yes: 'Yes, restore',
  done: 'The backup is restored.',
  unchanged: 'Nothing has changed.',
  'too-big': 'The file is over 64 MB, so it is no backup.',
  unreadable: 'The file could not be read.',
  'not-a-backup': 'This file is not an Igroteka backup.',
  'cut-off': 'The backup file is cut short or garbled.',
  newer: 'The backup is from a newer version of the game.',
  otherGame: (game) => `This is a backup of another game: ${game}.`,
  damaged: (part) => `The part “${part}” of the backup is damaged.`,
});

function refuse(error: BackupError | { cause: 'too-big' | 'unreadable' }): false {
  const cause = (): string => {
    if (error.cause === 'other-game') return text.value.otherGame(error.game.slice(0, 40));
    return error.cause === 'damaged' ? text.value.damaged(error.part) : text.value[error.cause];
  };
  notify(() => `${cause()} ${text.value.unchanged}`, { key: NOTICE });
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
    title: () => text.value.title, question: () => text.value.question, yes: () => text.value.yes,
  });
  if (!agreed) return false;
  await backup.value();
  notify(() => text.value.done, { key: NOTICE, brief: true });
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
      <p>${text.value.about}</p>
      ${button({
        label: text.value.save, icon: 'download', look: 'accent', onClick: () => { void save(); },
      })}
      ${fileButton({
        label: text.value.load,
        accept: '.json,application/json',
        onFile: (file) => { void restoreBackup(store, file).then((done) => done && close()); },
      })}`,
  });
}
