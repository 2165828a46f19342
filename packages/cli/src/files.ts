// Answers a request with a file of the site. `send` owns paths, ranges and validators.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import send from 'send';

/** The site has a gzipped copy of each file of these types. */
const GZIPPED: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
};

interface SendError {
  status?: number;
  headers?: Record<string, string>;
}

function refuse(response: ServerResponse, { status = 500, headers }: SendError): void {
  if (response.headersSent) {
    response.destroy();
    return;
  }
  // They describe the file that was not sent, and would have the refusal cached for a year.
  response.getHeaderNames().forEach((name) => response.removeHeader(name));
  response.writeHead(status, headers).end();
}

export function sendFile(site: string, request: IncomingMessage, response: ServerResponse): void {
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    refuse(response, { status: 405, headers: { Allow: 'GET, HEAD' } });
    return;
  }
  const [path, query = ''] = (request.url ?? '/').split(/(\?.*)/);
  const file = path.endsWith('/') ? `${path}index.html` : path;
  const type = GZIPPED[extname(file)];

  function attempt(gzipped: boolean): void {
    send(request, gzipped ? `${file}.gz` : file, { root: site, index: false })
      .on('headers', () => {
        response.setHeader('Cache-Control', file.includes('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache');
        // A sandboxed frame has no origin, and loads modules only with this.
        response.setHeader('Access-Control-Allow-Origin', '*');
        if (type) response.setHeader('Content-Type', type).setHeader('Vary', 'Accept-Encoding');
        if (gzipped) response.setHeader('Content-Encoding', 'gzip');
      })
      // Without the slash, a game's relative addresses would miss.
      .on('directory', () => response.writeHead(302, { location: `${path.replace(/^[/\\]+/, '/')}/${query}` }).end())
      // An answer that is still queued behind another never hears that its connection has gone.
      .on('stream', (stream: NodeJS.ReadableStream & { destroy: () => void }) => {
        if (request.destroyed) stream.destroy();
        else request.once('close', () => stream.destroy());
      })
      .on('error', (error: SendError) => {
        if (gzipped && error.status === 404 && !response.hasHeader('Content-Encoding')) attempt(false);
        else refuse(response, error);
      })
      .pipe(response);
  }

  attempt(type !== undefined && /\bgzip\b(?!;\s*q=0(\.0*)?\s*(,|$))/.test(request.headers['accept-encoding'] ?? ''));
}
