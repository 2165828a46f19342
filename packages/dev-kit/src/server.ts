// A loopback server for browser tests.
import { createServer, type RequestListener, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { allGames, APPS } from './games.ts';

export interface Server {
  /** `http://localhost:PORT`. */
  url: string;
  /** The same server as `127.0.0.1`, which a browser takes for another site. */
  otherSiteUrl: string;
  close: () => Promise<void>;
}

/** Paths to a folder or a handler; a folder's ends in a slash. The longest match wins. */
export type Mounts = Record<string, string | RequestListener>;

export const htmlPage = (markup: () => string): RequestListener => (_, response) => {
  response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(`<!doctype html>${markup()}`);
};

/** Every app's own build, laid out as on the site, and a page with no game on it. */
export const builtApps = (): Mounts => ({
  '/': join(APPS, 'hub/dist'),
  '/blank': htmlPage(() => ''),
  ...Object.fromEntries(allGames().map(({ id, folder }) => [`/${id}/`, join(folder, 'dist')])),
});

/** As docs/deploy.md advises: a sandboxed frame loads modules only with this. */
const setHeaders = (response: ServerResponse): unknown => response.setHeader('Access-Control-Allow-Origin', '*');

export async function serve(mounts: Mounts): Promise<Server> {
  const routes = Object.entries(mounts)
    .sort(([a], [b]) => b.length - a.length)
    .map(([path, target]) => ({
      path, handle: typeof target === 'string' ? sirv(target, { dev: true, setHeaders }) : target,
    }));
  const server = createServer((request, response) => {
    const url = request.url ?? '/';
    const route = routes.find(({ path }) => url.startsWith(path));
    if (route) {
      request.url = url.slice(route.path.length - 1);
      route.handle(request, response);
    } else response.writeHead(404).end();
  });
  await new Promise<void>((resolve) => { server.listen(0, '127.0.0.1', resolve); });
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://localhost:${port}`,
    otherSiteUrl: `http://127.0.0.1:${port}`,
    close: () => new Promise((resolve) => {
      server.close(() => resolve());
      server.closeAllConnections();
    }),
  };
}
