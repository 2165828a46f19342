import { loadWords } from '../language/language.ts';
import { dismiss, notify } from './notices.ts';
import { kitText } from '../text/index.ts';

const NOTICE = 'lazy';

/** A browser may remember a failed import until the page reloads, and a redeploy removes chunks. */
async function reloadIfReachable(): Promise<boolean> {
  const reachable = await fetch(window.location.href, { method: 'HEAD', cache: 'no-store' })
    .then((response) => response.ok, () => false);
  if (reachable) window.location.reload();
  return reachable;
}

async function withWords<Part>(load: () => Promise<Part>): Promise<Part> {
  const part = await load();
  await loadWords();
  return part;
}

/**
 * Loads a part of the game and uses it: `lazily(() => import('./x.ts'), (x) => x.open())`.
 * If it fails to load, the player is told and offered a retry.
 */
export function lazily<Part>(
  load: () => Promise<Part>,
  use: (part: Part) => unknown,
  isRetry = false,
): void {
  withWords(load).then((part) => {
    dismiss(NOTICE);
    use(part);
  }, async () => {
    if (isRetry && await reloadIfReachable()) return;
    notify(() => kitText.value.loadFailed, {
      key: NOTICE,
      action: { label: () => kitText.value.retry, run: () => lazily(load, use, true) },
    });
  }).catch(reportError);
}

/** `lazily` for a part that start-up waits for. Settles once it was used, or has failed to load. */
export function loadFirst<Part>(
  load: () => Promise<Part>,
  use: (part: Part) => unknown,
): Promise<unknown> {
  return new Promise((settle) => {
    lazily(() => withWords(load).catch((error: unknown) => {
      settle(undefined);
      throw error;
    }), (part) => settle(use(part)));
  });
}
