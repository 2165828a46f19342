// Keeps one whole version of a game for offline play. A new version waits until the player asks
// for it, and the one before it is kept, so a tab that is still on it finds its lazy chunks.

/** Filled in by the build. Files are relative to the scope; '' is the page. */
declare const BUILD: { version: string; files: string[] };

interface WorkerEvent {
  data: unknown;
  request: Request;
  waitUntil: (work: Promise<unknown>) => void;
  respondWith: (response: Promise<Response>) => void;
}

// The worker's own library of types cannot share a project with the DOM's.
const worker = globalThis as unknown as {
  registration: { scope: string };
  clients: { claim: () => Promise<void> };
  skipWaiting: () => Promise<void>;
  addEventListener: (type: string, listener: (event: WorkerEvent) => void) => void;
};

const { scope } = worker.registration;
const family = `igroteka ${scope} `;
const cacheName = family + BUILD.version;

async function fillCache(): Promise<void> {
  const requests = BUILD.files.map((file) => new Request(scope + file, {
    // Only assets have a hash in their name; the rest may be stale in the HTTP cache.
    cache: file.startsWith('assets/') ? 'default' : 'no-cache',
  }));
  await (await caches.open(cacheName)).addAll(requests);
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

worker.addEventListener('install', (event) => event.waitUntil(fillCache()));

worker.addEventListener('activate', (event) => {
  event.waitUntil(dropOldCaches().then(() => worker.clients.claim()));
});

worker.addEventListener('message', (event) => {
  if (event.data === 'activate') void worker.skipWaiting();
});

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const file = request.url.slice(scope.length).replace(/[?#].*/, '').replace(/^index\.html$/, '');
  // Anything else belongs to a sibling game, or to the site around this one.
  if (BUILD.files.includes(file) || file.startsWith('assets/')) event.respondWith(answer(event, file));
});

export {};
