import { loadWords } from '../language/language.ts';
import { dismiss, notify } from './notices.ts';
import { kitText } from '../text/index.ts';
import { showWaiting } from './waiting.ts';

const NOTICE = 'lazy';
const SIGN_MS = 600;
const PATIENCE_MS = 8000;
/** A second import only joins a request that hangs, so a retry soon goes on to reload the page. */
const RETRY_PATIENCE_MS = 1500;

/** The part that the notice is about, known by its loader's text. No other part takes it down. */
let failedPart = '';

/** A browser may remember a failed import until the page reloads, and a redeploy removes chunks. */
async function reloadIfReachable(isStillNeeded: () => boolean): Promise<boolean> {
  const reachable = await fetch(window.location.href, {
    method: 'HEAD', cache: 'no-store', signal: AbortSignal.timeout(PATIENCE_MS),
  }).then((response) => response.ok, () => false);
  const reloads = reachable && isStillNeeded();
  if (reloads) window.location.reload();
  return reloads;
}

function attempt<Part>(
  load: () => Promise<Part>,
  use: (part: Part) => unknown,
  onFailure?: () => void,
  isRetry = false,
): void {
  /** A late part is still used, unless a retry has taken over. */
  let isWanted = true;
  let hideSign: (() => void) | undefined;
  const sign = setTimeout(() => { hideSign = showWaiting(); }, SIGN_MS);

  function stopWaiting(): void {
    clearTimeout(sign);
    hideSign?.();
  }

  async function fail(): Promise<void> {
    if (isRetry && await reloadIfReachable(() => isWanted)) return;
    stopWaiting();
    if (!isWanted) return;
    failedPart = String(load);
    notify(() => kitText.value.loadFailed, {
      key: NOTICE,
      action: {
        label: () => kitText.value.retry,
        run() {
          isWanted = false;
          attempt(load, use, onFailure, true);
        },
      },
    });
    onFailure?.();
  }

  const deadline = setTimeout(() => { void fail(); }, isRetry ? RETRY_PATIENCE_MS : PATIENCE_MS);
  load()
    .then(async (part) => {
      await loadWords();
      return part;
    })
    .finally(() => clearTimeout(deadline))
    .then((part) => {
      stopWaiting();
      if (!isWanted) return;
      isWanted = false;
      if (failedPart === String(load)) dismiss(NOTICE);
      use(part);
    }, fail)
    .catch(reportError);
}

/**
 * Loads a part of the game and uses it: `lazily(() => import('./x.ts'), (x) => x.open())`.
 * A slow part gets a sign of waiting; one that fails or hangs, a message and a retry.
 */
export function lazily<Part>(load: () => Promise<Part>, use: (part: Part) => unknown): void {
  attempt(load, use);
}

/** `lazily` for a part that start-up waits for. Settles once it was used, or has failed to load. */
export function loadFirst<Part>(
  load: () => Promise<Part>,
  use: (part: Part) => unknown,
): Promise<unknown> {
  return new Promise((settle) => {
    attempt(load, (part) => settle(use(part)), () => settle(undefined));
  });
}
