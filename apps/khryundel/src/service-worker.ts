// The pig's part of the service worker: a click on his message brings his tab back.

// The app is typed for the DOM, whose library cannot be mixed with the worker's.
interface NotificationClick {
  notification: Notification;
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
async function bringBack(url: string): Promise<unknown> {
  const windows = await scope.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const tab = windows.find((client) => client.frameType !== 'nested' && client.url === url);
  return tab ? tab.focus() : scope.clients.openWindow(url);
}

scope.addEventListener('notificationclick', (event) => {
  const url: unknown = event.notification.data;
  event.notification.close();
  event.waitUntil(bringBack(typeof url === 'string' ? url : scope.registration.scope));
});

export {};
