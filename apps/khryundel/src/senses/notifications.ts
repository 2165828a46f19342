// The browser's notifications, through the service worker where there is one.
import type { Pet } from '../rules/pet.ts';

export type CallStatus = NotificationPermission | 'missing';

export interface Message {
  title: string;
  body: string;
  icon: string;
  /** Messages with one tag replace each other. */
  tag: string;
}

const WORKER_TIMEOUT_MS = 1500;
/** Only a hint: the browser wakes the worker when it sees fit, about twice a day at best. */
const SYNC_INTERVAL_MS = 3_600_000;

interface PeriodicSync {
  periodicSync: { register: (tag: string, options: { minInterval: number }) => Promise<void> };
}

/** The worker may know this tab by the address that it loaded, which the pace switch rewrites. */
const ownAddresses = (): string[] => [
  window.location.href, ...performance.getEntriesByType('navigation').map(({ name }) => name),
];

/** The real pig is at the address without a pace. */
export function realAddress(): string {
  const address = new URL(window.location.href);
  address.searchParams.delete('pace');
  return address.href;
}

/** Where a click leads. The real pig also calls from a tab that shows the trial one. */
function addressesOf(pace: Pet['pace']): string[] {
  const showsTrial = new URL(window.location.href).searchParams.get('pace') === 'fast';
  return pace === 'normal' && showsTrial ? [realAddress()] : ownAddresses();
}

export function callStatus(): CallStatus {
  try {
    return Notification.permission;
  } catch {
    return 'missing';
  }
}

/** Reports when the permission is changed in the browser's settings. */
export async function watchCallStatus(report: (status: CallStatus) => void): Promise<void> {
  try {
    const permission = await navigator.permissions.query({ name: 'notifications' });
    permission.onchange = () => report(callStatus());
  } catch {
    // The status is read again before every message.
  }
}

/** Call it from a click only. */
export async function requestCallPermission(): Promise<CallStatus> {
  try {
    return callStatus() === 'default' ? await Notification.requestPermission() : callStatus();
  } catch {
    return 'missing';
  }
}

async function activeWorker(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker.getRegistration();
  if (!registration || registration.active) return registration;
  // On a first visit it may still be installing.
  return Promise.race([
    navigator.serviceWorker.ready,
    new Promise<undefined>((resolve) => { setTimeout(resolve, WORKER_TIMEOUT_MS); }),
  ]);
}

/** Shows a notification, and tells whether it could. Android allows only the service worker's. */
export async function sendMessage({ title, ...options }: Message, pace: Pet['pace']): Promise<boolean> {
  if (callStatus() !== 'granted') return false;
  try {
    const worker = await activeWorker();
    await worker?.showNotification(title, { ...options, data: addressesOf(pace) });
    if (worker) return true;
  } catch {
    // The page may still be able to show its own.
  }
  try {
    const notification = new Notification(title, options);
    notification.onclick = () => {
      window.focus();
      notification.close();
    };
    return true;
  } catch {
    return false;
  }
}

/** Asks for the worker to be woken with the page closed. Only an installed Chromium app may. */
export async function registerPeriodicSync(tag: string): Promise<boolean> {
  try {
    const { periodicSync } = await navigator.serviceWorker.ready as unknown as PeriodicSync;
    await periodicSync.register(tag, { minInterval: SYNC_INTERVAL_MS });
    return true;
  } catch {
    return false;
  }
}

export async function closeNotifications(tagPrefix: string): Promise<void> {
  try {
    const shown = await (await navigator.serviceWorker.getRegistration())?.getNotifications();
    shown?.filter(({ tag }) => tag.startsWith(tagPrefix)).forEach((message) => message.close());
  } catch {
    // Without a service worker there is no list of them.
  }
}
