// Answers a request with a file of the site. `send` owns paths, ranges and validators.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import send from 'send';

/** The site has compressed copies of each file of these types. */
const COMPRESSED_TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
};

/** The copies, the smaller first. */
const ENCODINGS = [{ name: 'br', suffix: '.br' }, { name: 'gzip', suffix: '.gz' }];
type Encoding = typeof ENCODINGS[number];

/** The encodings that an Accept-Encoding header allows, in the order of their q-values. */
function acceptedEncodings(header = ''): Encoding[] {
  const weights = new Map(header.toLowerCase().split(',').map((item) => {
    const [name, weight = '1'] = item.split(/;\s*q=/);
    return [name.trim(), Number(weight)];
  }));
  const weightOf = (name: string): number => weights.get(name) ?? weights.get('*') ?? 0;
  return ENCODINGS
    .filter(({ name }) => weightOf(name) > 0 && weightOf(name) >= weightOf('identity'))
    .sort((a, b) => weightOf(b.name) - weightOf(a.name));
}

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
  const type = COMPRESSED_TYPES[extname(file)];

  /** Sends the first of these copies that exists, or else the file itself. */
  function attempt(encodings: Encoding[]): void {
    const encoding = encodings.at(0);
    send(request, file + (encoding?.suffix ?? ''), { root: site, index: false })
      .on('headers', () => {
        response.setHeader('Cache-Control', file.includes('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache');
        // A sandboxed frame has no origin, and loads modules only with this.
        response.setHeader('Access-Control-Allow-Origin', '*');
        if (type) response.setHeader('Content-Type', type).setHeader('Vary', 'Accept-Encoding');
        if (encoding) response.setHeader('Content-Encoding', encoding.name);
      })
      // Without the slash, a game's relative addresses would be wrong.
      .on('directory', () => response.writeHead(302, { location: `${path.replace(/^[/\\]+/, '/')}/${query}` }).end())
      // An answer that is still queued behind another never hears that its connection has gone.
      .on('stream', (stream: NodeJS.ReadableStream & { destroy: () => void }) => {
        if (request.destroyed) stream.destroy();
        else request.once('close', () => stream.destroy());
      })
      .on('error', (error: SendError) => {
        if (encoding && error.status === 404 && !response.hasHeader('Content-Encoding')) attempt(encodings.slice(1));
        else refuse(response, error);
      })
      .pipe(response);
  }

  attempt(type ? acceptedEncodings(request.headers['accept-encoding']) : []);
}
