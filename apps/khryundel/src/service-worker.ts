// The pig's part of the service worker: a click on his message brings his tab back.

// The app is typed for the DOM, whose library cannot be mixed with the worker's.
interface NotificationClick {
  notification: { data: unknown; close: () => void };
  waitUntil: (work: Promise<unknown>) => void;
}

interface WorkerScope {
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll: (options: { type: 'window'; includeUncontrolled: boolean }) => Promise<{
      url: string; frameType: string; focus: () => Promise<unknown>;
    }[]>;
    openWindow: (url: string) => Promise<unknown>;
  };
  addEventListener: (type: 'notificationclick', listener: (event: NotificationClick) => void) => void;
}

const scope = globalThis as unknown as WorkerScope;

/** The page that sent the message shows the right pet: each pace and save has its own address. */
async function bringBack(addresses: string[]): Promise<unknown> {
  const windows = await scope.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const tab = addresses
    .flatMap((address) => windows.filter(({ url, frameType }) => frameType !== 'nested' && url === address))
    .at(0);
  return tab ? tab.focus() : scope.clients.openWindow(addresses[0]);
}

scope.addEventListener('notificationclick', (event) => {
  const { data } = event.notification;
  const addresses = Array.isArray(data) ? data.map(String) : [scope.registration.scope];
  event.notification.close();
  event.waitUntil(bringBack(addresses));
});

export {};
