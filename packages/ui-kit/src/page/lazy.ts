// The one way to load code later. A game has a few features; each is one `import()`, fetched
// quietly when the page is idle. A player who needs one sooner gets a sign of waiting, and if it
// fails or hangs, a notice with a retry.
import { afterPaint, whenIdle, whenParsed } from '@igroteka/game-core/scheduling';
import {
  batch, computed, signal, untracked, type ReadonlySignal,
} from '@preact/signals-core';
import { loadWords, type WordGroup } from '../language/language.ts';
import { kitText } from '../text/index.ts';
import { dismiss, notify, showWaiting } from './notices.ts';

export interface Feature<Api> {
  status: ReadonlySignal<'idle' | 'loading' | 'ready' | 'failed'>;
  /** Undefined until it is ready. A view that reads this is drawn again when it is. */
  readonly value: Api | undefined;
  /** Runs the action: at once, or when the feature arrives. Settles then, or on a failure. */
  use: (action?: (api: Api) => unknown) => Promise<unknown>;
  /** Calls `use` whenever the condition turns true, so that the player is told of a delay. */
  needWhen: (condition: () => boolean) => void;
  /** Loads it with no indicator and no notice of failure. It never rejects. */
  prefetch: () => Promise<unknown>;
}

const NOTICE = 'load-failed';
const SIGN_MS = 600;
const TIMEOUT_MS = 8000;
/** A retried import waits on the same hung request, so it times out soon and reloads the page. */
const RETRY_TIMEOUT_MS = 1500;

/** The retry of each load that has failed. They share one notice, which stays while any is left. */
const retries = new Map<() => Promise<unknown>, () => void>();

function reportFailure(load: () => Promise<unknown>, retry: () => void): void {
  retries.set(load, retry);
  notify(() => kitText.value.loadFailed, {
    key: NOTICE,
    action: {
      label: () => kitText.value.retry,
      run() {
        const all = [...retries.values()];
        retries.clear();
        all.forEach((each) => each());
      },
    },
  });
}

const isServerReachable = (): Promise<boolean> => fetch(window.location.href, {
  method: 'HEAD', cache: 'no-store', signal: AbortSignal.timeout(TIMEOUT_MS),
}).then((response) => response.ok, () => false);

/**
 * Waits for a load with a waiting indicator, and uses its result even if that comes after the
 * timeout. Settles once the result was used, or the player was told of a failure.
 */
export function waitFor<Result>(
  load: () => Promise<Result>,
  use?: (result: Result) => unknown,
  isRetry = false,
): Promise<unknown> {
  return new Promise((settle) => {
    /** False once the result was used, or a retry has taken over. */
    let isWanted = true;
    const hideSign = showWaiting(SIGN_MS);

    async function fail(): Promise<void> {
      // A browser may remember a failed import until the page reloads; a redeploy removes chunks.
      const reloads = isRetry && await isServerReachable();
      hideSign();
      if (!isWanted) return;
      if (reloads) window.location.reload();
      else {
        reportFailure(load, () => {
          isWanted = false;
          void waitFor(load, use, true);
        });
      }
      settle(undefined);
    }

    function succeed(result: Result): void {
      hideSign();
      if (!isWanted) return;
      isWanted = false;
      if (retries.delete(load) && retries.size === 0) dismiss(NOTICE);
      settle(use?.(result));
    }

    const deadline = setTimeout(() => { void fail(); }, isRetry ? RETRY_TIMEOUT_MS : TIMEOUT_MS);
    load().finally(() => clearTimeout(deadline)).then(succeed, fail).catch(reportError);
  });
}

/** `create` runs once, when the module and its words have arrived. */
export function lazyFeature<Module, Api>(
  importModule: () => Promise<Module>,
  create: (module: Module) => Api,
  words: readonly WordGroup[] = ['more'],
): Feature<Api> {
  const status = signal<Feature<Api>['status']['value']>('idle');
  let api: Api;

  async function load(): Promise<Api> {
    if (status.peek() === 'ready') return api;
    status.value = 'loading';
    // A feature's styles must come after the page's own.
    const parts = Promise.all([whenParsed().then(importModule), loadWords(words)]);
    const [module] = await parts.catch((error: unknown) => {
      if (status.peek() !== 'ready') status.value = 'failed';
      throw error;
    });
    // The language may have changed while the module was on its way.
    await loadWords(words);
    batch(() => {
      if (status.peek() !== 'ready') api = create(module);
      status.value = 'ready';
    });
    return api;
  }

  const isReady = computed(() => status.value === 'ready');
  const use: Feature<Api>['use'] = (action) => untracked(() => (
    isReady.value ? Promise.resolve(action?.(api)) : waitFor(load, action)
  ));

  return {
    status,
    use,
    get value() {
      return isReady.value ? api : undefined;
    },
    needWhen(condition) {
      computed(condition).subscribe((isNeeded) => {
        if (isNeeded) void use();
      });
    },
    prefetch: () => load().catch(() => undefined),
  };
}

/** After the first paint, and one at a time, so that the first in the list comes soonest. */
export function prefetchWhenIdle(features: readonly Pick<Feature<unknown>, 'prefetch'>[]): void {
  afterPaint(() => {
    void features.reduce(
      (earlier, { prefetch }) => earlier.then(whenIdle).then(prefetch),
      Promise.resolve<unknown>(undefined),
    );
  });
}
