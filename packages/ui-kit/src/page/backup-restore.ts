// Restoring a backup: a file or a text that the player gives, or a part that waited for this game.
import { parseBackup, type BackupError, type Progress } from '@igroteka/game-core/storage/backup';
import { HEAD_LENGTH, looksLikeBackup, MAX_BACKUP_BYTES } from '@igroteka/game-core/storage/backup-file';
import { restoreIncoming } from '@igroteka/game-core/storage/incoming';
import { incomingList } from '@igroteka/game-core/storage/incoming-list';
import { HUB, parseSiteBackup, type SiteBackup } from '@igroteka/game-core/storage/site-backup';
import { parsed, refused, type Parsed } from '@igroteka/game-core/parsed';
import type { Store } from '@igroteka/game-core/storage/store';
import { signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { button, progressBar } from '../controls/controls.ts';
import { openDialog, type Dialog } from '../controls/dialog.ts';
import { readText } from '../controls/files.ts';
import { toggle } from '../controls/inputs.ts';
import { isFramed } from '../embed/host.ts';
import { formatDate } from '../language/format.ts';
import { language } from '../language/language.ts';
import { dismiss, notify, showWaiting } from './notices.ts';
import { kitMoreText, kitText } from '../text/index.ts';

type Refusal = BackupError | { cause: 'unreadable' };

const words = () => kitMoreText.value.backup;

const LONG_MS = 300;
export const BACKUP_NOTICE = 'backup';

/**
 * An embed, and a save named by the `save` parameter, stand apart from the player's games on this
 * origin. Their backups neither read nor write any other save.
 */
export const standsAlone = ({ game, prefix }: Store): boolean => isFramed() || prefix !== `igroteka:${game}:`;

export const gameNames = (games: readonly string[]): string => new Intl.ListFormat(language.value)
  .format(games.map((game) => words().games[game] ?? game));

function causeOf(error: Refusal): string {
  if (error.cause === 'other-game') return words().otherGame(gameNames([error.game]));
  return error.cause === 'damaged' ? words().damaged(error.part) : words()[error.cause];
}

/** IndexedDB has failed, and only loading the page again brings it back. */
export function reportUnavailable(consequence: () => string): void {
  notify(() => `${words().unavailable} ${consequence()}`, {
    key: BACKUP_NOTICE,
    action: { label: () => words().reload, run: () => window.location.reload() },
  });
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
  onChecking: Progress,
): Promise<Parsed<SiteBackup, Refusal>> {
  if (file.size > MAX_BACKUP_BYTES) return refused({ cause: 'too-big' });
  try {
    // A video chosen by mistake is refused by its first bytes, without being read.
    const head = await readText(file.slice(0, HEAD_LENGTH));
    if (!head.trimStart().startsWith('{') && !looksLikeBackup(head)) return refused({ cause: 'not-a-backup' });
    const text = await readText(file);
    if (!standsAlone(store)) return await parseSiteBackup(store, text, onChecking);
    const own = await parseBackup(store, text, onChecking);
    return own.ok ? parsed({
      games: [store.game],
      savedOn: own.value.savedOn,
      restore: async (_, onProgress) => (await own.value(onProgress) ? 'done' : 'not-kept'),
    }) : own;
  } catch {
    return refused({ cause: 'unreadable' });
  }
}

/** Undefined for a no. Inside a game, the player may leave the other games as they are. */
function ask(
  store: Store,
  { games, savedOn }: SiteBackup,
): Promise<{ withOthers: boolean } | undefined> {
  const others = games.filter((game) => game !== store.game);
  const withOthers = signal(true);
  function aboutOthers(): unknown {
    if (others.length === 0) return nothing;
    if (others.length === games.length) return html`<small>${words().later}</small>`;
    return toggle({
      label: words().withOthers(gameNames(others)),
      note: words().later,
      on: withOthers.value,
      onChange: (on) => { withOthers.value = on; },
    });
  }
  return new Promise((resolve) => {
    openDialog({
      title: () => words().title,
      look: 'question',
      onClose: () => resolve(undefined),
      body: (close) => html`
        ${games.length > 0 ? html`<p><b>${(standsAlone(store) ? words().onlyThis : words().holds)(gameNames(games))}</b></p>` : nothing}
        ${savedOn ? html`<p>${words().savedOn(formatDate(Date.parse(`${savedOn}T12:00`)))}</p>` : nothing}
        <p>${words().question}</p>
        ${aboutOthers()}
        <div class="row fill">
          ${button({ label: kitText.value.cancel, onClick: close })}
          ${button({
            label: words().yes,
            look: 'accent',
            onClick: () => { resolve({ withOthers: withOthers.peek() }); close(); },
          })}
        </div>`,
    });
  });
}

/** Checks a file or a pasted text, asks, and restores it. True if the game now holds it. */
export async function restoreBackup(store: Store, file: Blob): Promise<boolean> {
  dismiss(BACKUP_NOTICE);
  const backup = await withProgress(
    () => words().checking,
    (onProgress) => checkFile(store, file, onProgress),
  );
  if (!backup.ok) {
    notify(() => `${causeOf(backup.error)} ${words().unchanged}`, { key: BACKUP_NOTICE });
    return false;
  }
  const answer = await ask(store, backup.value);
  if (!answer) return false;
  const outcome = await withProgress(
    () => words().restoring,
    (onProgress) => backup.value.restore(answer.withOthers, onProgress),
  ).catch(() => reportUnavailable(() => words().notRestored));
  if (!outcome) return false;
  const message = outcome === 'done' && store.game === HUB ? 'doneAtHub' : outcome;
  notify(() => words()[message], { key: BACKUP_NOTICE, brief: outcome === 'done' });
  return true;
}

/** Restores the parts that were loaded on another page for this game, and says how that went. */
export async function receiveIncoming(store: Store): Promise<void> {
  const hideSign = showWaiting(LONG_MS);
  const outcomes = await restoreIncoming(store);
  hideSign();
  for (const outcome of outcomes) {
    const key = `incoming:${outcome.status}`;
    if (outcome.status === 'restored') notify(() => words().done, { key, brief: true });
    if (outcome.status === 'unavailable') reportUnavailable(() => words().stillWaits);
    if (outcome.status === 'not-kept') notify(() => words().waitsForRoom, { key });
    if (outcome.status === 'set-aside') notify(() => `${causeOf(outcome.error)} ${words().setAside}`, { key });
    if (outcome.status === 'newer') {
      const run = (): void => {
        outcome.setAside().catch(() => reportUnavailable(() => words().stillWaits));
      };
      notify(() => `${words().newer} ${words().waitsForUpdate}`, { key, action: { label: () => words().giveUp, run } });
    }
  }
}

/** A tab that is open already takes its part when the player comes back to it. */
export function watchIncoming(store: Store): void {
  const receive = (): void => { void receiveIncoming(store); };
  incomingList(store).watch((ids) => {
    if (ids.length === 0) return;
    if (document.hidden) document.addEventListener('visibilitychange', receive, { once: true });
    else receive();
  });
}
