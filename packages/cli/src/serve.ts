import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { gamesOf } from './export.ts';
import { Refusal } from './refusal.ts';

function explain({ code, message }: NodeJS.ErrnoException, port: number, host: string): string {
  if (code === 'EADDRINUSE') return `Port ${port} is already in use. Choose another with --port.`;
  if (code === 'EACCES') return `Port ${port} needs more rights. Choose one above 1023 with --port.`;
  return `Cannot listen on ${host}: it must be an address of this machine (${code ?? message}).`;
}

export async function serveSite(
  site: string,
  { port, host }: { port: number; host: string },
): Promise<{ url: string; server: Server }> {
  const games = gamesOf(site);
  const files = sirv(site, {
    etag: true,
    gzip: true,
    setHeaders(response, path) {
      response.setHeader('Cache-Control', path.includes('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache');
      // A sandboxed frame has no origin, and loads modules only with this.
      response.setHeader('Access-Control-Allow-Origin', '*');
    },
  });
  const server = createServer((request, response) => {
    const [, name, query = ''] = /^\/([^/?]+)(\?.*)?$/.exec(request.url ?? '') ?? [];
    // Without the slash, a game's relative addresses would miss.
    if (games.includes(name)) response.writeHead(302, { location: `/${name}/${query}` }).end();
    else files(request, response);
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new Refusal(explain(error as NodeJS.ErrnoException, port, host));
  }
  const shownHost = host.includes(':') ? `[${host}]` : host;
  return { server, url: `http://${shownHost}:${(server.address() as AddressInfo).port}/` };
}
