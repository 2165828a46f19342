// The pig's part of the service worker: he calls while the page is closed, and a click on his
// message brings his tab back.
import { takeDueCalls } from './senses/call-plan.ts';

// The app is typed for the DOM, whose library cannot be mixed with the worker's.
interface WorkerEvent {
  tag: string;
  notification: { data: unknown; close: () => void };
  waitUntil: (work: Promise<unknown>) => void;
}

interface WorkerScope {
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll: (options: { type: 'window'; includeUncontrolled: boolean }) => Promise<{
      url: string; frameType: string; visibilityState: string; focus: () => Promise<unknown>;
    }[]>;
    openWindow: (url: string) => Promise<unknown>;
  };
  addEventListener: (type: string, listener: (event: WorkerEvent) => void) => void;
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

async function callIfDue(syncTag: string): Promise<unknown> {
  const windows = await scope.clients.matchAll({ type: 'window', includeUncontrolled: true });
  // A page on show makes its own calls. A hidden one may be frozen.
  const isOnShow = windows.some(({ url, visibilityState }) => visibilityState === 'visible' && url.startsWith(scope.registration.scope));
  if (isOnShow) return undefined;
  const due = await takeDueCalls(syncTag, Date.now());
  return Promise.all(due.map(({
    title, body, icon, tag, address,
  }) => scope.registration.showNotification(title, {
    body, icon, tag, data: [address],
  })));
}

scope.addEventListener('periodicsync', (event) => event.waitUntil(callIfDue(event.tag)));

scope.addEventListener('notificationclick', (event) => {
  const { data } = event.notification;
  const addresses = Array.isArray(data) ? data.map(String) : [scope.registration.scope];
  event.notification.close();
  event.waitUntil(bringBack(addresses));
});
