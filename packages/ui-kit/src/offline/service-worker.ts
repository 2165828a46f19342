// Keeps one whole version of a game for offline play. A new version waits until the player asks
// for it, and the one before it is kept, so a tab that is still on it finds its lazy chunks.
import { download, type Build } from './download.ts';

declare const BUILD: Build;

interface WorkerEvent {
  data: unknown;
  request: Request;
  waitUntil: (work: Promise<unknown>) => void;
  respondWith: (response: Promise<Response>) => void;
}

// The worker's own library of types cannot share a project with the DOM's.
const worker = globalThis as unknown as {
  registration: { scope: string };
  clients: {
    claim: () => Promise<void>;
    matchAll: (options: object) => Promise<{ url: string; frameType: string }[]>;
  };
  skipWaiting: () => Promise<void>;
  addEventListener: (type: string, listener: (event: WorkerEvent) => void) => void;
};

const { scope } = worker.registration;
const family = `igroteka ${scope} `;
const cacheName = family + BUILD.version;

/** On a connection that only seems to work, the kept page is better than none. */
const NETWORK_TIMEOUT_MS = 4000;

const fileOf = (url: string): string | undefined => (url.startsWith(scope)
  ? url.slice(scope.length).replace(/[?#].*/, '').replace(/^index\.html$/, '')
  : undefined);

/** Keeps all the files, or none. */
async function fillCache(): Promise<void> {
  const responses = await Promise.all(BUILD.files.map((file) => download(scope, file, BUILD)));
  const cache = await caches.open(cacheName);
  await Promise.all(BUILD.files.map((file, at) => cache.put(scope + file, responses[at])));
}

/** Only a game in a tab of its own can ask its player, so with none open there is no waiting. */
async function install(): Promise<void> {
  await fillCache();
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const isInPlay = BUILD.holdsGame && pages.some(({ url, frameType }) => frameType !== 'nested' && fileOf(url) === '');
  if (!isInPlay) void worker.skipWaiting();
}

const ACTIVE_MARK = `${scope}active`;

/** Drops every version but this one and the last that was ever active. */
async function dropOldCaches(): Promise<void> {
  const others = (await caches.keys())
    .filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(others.map(async (name) => {
    const wasActive = await (await caches.open(name)).delete(ACTIVE_MARK);
    if (!wasActive) await caches.delete(name);
  }));
  await (await caches.open(cacheName)).put(ACTIVE_MARK, new Response());
}

async function answer(event: WorkerEvent, file: string): Promise<Response> {
  const options = { ignoreVary: true, ...BUILD.files.includes(file) && { cacheName } };
  const cached = await caches.match(scope + file, options).catch(() => undefined);
  // A site's own worker often deletes every cache that it does not know.
  if (!cached && file === '') event.waitUntil(fillCache().catch(() => undefined));
  return cached ?? fetch(event.request);
}

/** For a page that has no way to offer an update: an embed, or the hub. */
async function answerFresh(event: WorkerEvent): Promise<Response> {
  const fresh = await Promise.race([
    fetch(event.request).catch(() => undefined),
    new Promise<undefined>((resolve) => { setTimeout(resolve, NETWORK_TIMEOUT_MS); }),
  ]);
  return fresh?.ok || fresh?.type === 'opaqueredirect' ? fresh : answer(event, '');
}

worker.addEventListener('install', (event) => event.waitUntil(install()));

worker.addEventListener('activate', (event) => {
  event.waitUntil(dropOldCaches().then(() => worker.clients.claim()));
});

worker.addEventListener('message', (event) => {
  if (event.data === 'activate') void worker.skipWaiting();
});

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const file = fileOf(request.url);
  if (request.method !== 'GET' || file === undefined) return;
  // Anything else belongs to a sibling game, or to the site around this one.
  if (!BUILD.files.includes(file) && !file.startsWith('assets/')) return;
  const mustBeFresh = file === '' && (!BUILD.holdsGame || request.destination === 'iframe');
  event.respondWith(mustBeFresh ? answerFresh(event) : answer(event, file));
});
