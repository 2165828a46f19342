// The page's side of the service worker: it registers it, and offers a new version when one waits.
import { isFramed } from '../embed/host.ts';
import { notify } from '../page/notices.ts';
import { kitText } from '../text/index.ts';

function offerUpdate(registration: ServiceWorkerRegistration): void {
  notify(() => kitText.value.newVersion, {
    key: 'update',
    action: {
      label: () => kitText.value.update,
      run() {
        const { waiting } = registration;
        // Another tab may have taken the update already.
        if (!waiting) window.location.reload();
        waiting?.addEventListener('statechange', () => {
          if (waiting.state === 'activated') window.location.reload();
        });
        waiting?.postMessage('activate');
      },
    },
  });
}

async function register(folder: string): Promise<ServiceWorkerRegistration> {
  // Filling the cache must not compete with the first screen.
  if (document.readyState !== 'complete') {
    await new Promise((resolve) => { window.addEventListener('load', resolve); });
  }
  return navigator.serviceWorker.register(`./${folder}sw.js`);
}

function watchForUpdates(registration: ServiceWorkerRegistration): void {
  const watch = (worker: ServiceWorker | null): void => {
    // With no active worker before it, this is the first install and no update.
    const isUpdate = registration.active !== null;
    const check = (): void => {
      if (isUpdate && worker?.state === 'installed') offerUpdate(registration);
    };
    worker?.addEventListener('statechange', check);
    check();
  };
  watch(registration.waiting ?? registration.installing);
  registration.addEventListener('updatefound', () => watch(registration.installing));
  // An installed game can stay open for weeks without a navigation.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}

/**
 * Registers this page's worker, or that of a folder below it, such as `minesweeper/`. Gives
 * undefined in a frame, and wherever service workers are missing or refused.
 */
export const keepOffline = async (folder = ''): Promise<ServiceWorkerRegistration | undefined> => (
  isFramed() ? undefined : register(folder).catch(() => undefined)
);

/** `keepOffline` for a game, which takes a new version only when its player agrees. */
export async function goOffline(): Promise<void> {
  const registration = await keepOffline();
  if (registration) watchForUpdates(registration);
}
