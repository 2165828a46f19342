// A browser may erase a site's storage: when the disk is low, or in Safari after seven days away.
import { Timestamp } from '@igroteka/game-core/storage/format';
import type { Store } from '@igroteka/game-core/storage/store';
import { computed } from '@preact/signals-core';
import { isFramed } from '../embed/host.ts';

/** Chromium silently refuses a site that it hardly knows, and may agree later. */
const RETRY_MS = 7 * 86_400_000;

/** Other browsers on an iPhone, and web views, put a name of their own into this. */
const SAFARI = /\((Macintosh|iPhone|iPad);.*Gecko\) Version\/\S+ (Mobile\/\S+ )?Safari\/\S+$/;

/** Asking for persistence does not help there. An installed app is exempt. */
export const isSafariTab = (): boolean => SAFARI.test(navigator.userAgent) && !isFramed()
  && !matchMedia('(display-mode: standalone)').matches
  && (navigator as { standalone?: boolean }).standalone !== true;

/** A click on the board does not count: a prompt must not open over a game. */
const buttonClick = (): Promise<void> => new Promise((resolve) => {
  window.addEventListener('click', function listener({ target }) {
    if (!(target instanceof Element && target.closest('.button'))) return;
    window.removeEventListener('click', listener, true);
    resolve();
  }, true);
});

async function askToPersist(store: Store): Promise<void> {
  const asked = store.localSlot('persist-asked', { version: 1, schema: Timestamp });
  const showsPrompt = navigator.userAgent.includes('Firefox/');
  if (await navigator.storage.persisted()) return;
  if (showsPrompt) await buttonClick();
  const askedAt = asked.read();
  if (askedAt !== undefined && (showsPrompt || Math.abs(Date.now() - askedAt) < RETRY_MS)) return;
  asked.write(Date.now());
  await navigator.storage.persist();
}

/** Asks the browser to keep the save, once there is something to lose. It may read signals. */
export function persistWhen(store: Store, hasSomethingToLose: () => boolean): void {
  let isDone = isFramed();
  computed(() => !isDone && hasSomethingToLose()).subscribe((isTime) => {
    if (!isTime) return;
    isDone = true;
    // Plain http has no `navigator.storage`.
    askToPersist(store).catch(() => undefined);
  });
}
