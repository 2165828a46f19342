// Static hosts differ in what they do with a folder, its slash and its index.html.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';

const TYPES = {
  '.html': 'text/html; charset=utf-8', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml', '.png': 'image/png',
};

/**
 * A handler for a folder of files. `rule` sees each request first, and may answer with
 * `{ redirect }`, `{ status }` or `{ page }`, or add `{ headers }`.
 */
export const staticHost = (root, rule = () => undefined) => (request, response) => {
  const { pathname: path, search: query } = new URL(request.url, 'http://host');
  const isFolder = statSync(join(root, path), { throwIfNoEntry: false })?.isDirectory() ?? false;
  const file = join(root, path, isFolder ? 'index.html' : '');
  const {
    redirect, status, page, headers,
  } = rule({ path, query, isFolder }) ?? {};
  if (redirect) response.writeHead(308, { location: redirect }).end();
  else if (page) response.writeHead(200, { 'content-type': TYPES['.html'], ...headers }).end(page);
  else if (status || !existsSync(file)) response.writeHead(status ?? 404, { 'content-type': 'text/plain' }).end('No such page');
  else response.writeHead(200, { 'content-type': TYPES[extname(file)] ?? 'text/plain', ...headers }).end(readFileSync(file));
};

/** For a game in `/game/`: where each kind of host sends its three addresses. */
const redirects = (table, { keepsQuery = true } = {}) => ({ path, query }) => {
  if (table[path] === 404) return { status: 404 };
  return table[path] && { redirect: table[path] + (keepsQuery ? query : '') };
};

export const FOLDER_RULES = {
  'redirects the folder to index.html': redirects({ '/game': '/game/index.html', '/game/': '/game/index.html' }),
  'redirects index.html to the folder': redirects({ '/game': '/game/', '/game/index.html': '/game/' }),
  'serves index.html only by its name': redirects({ '/game': 404, '/game/': '/game' }),
  'takes the slash off the folder': redirects({ '/game/': '/game', '/game/index.html': '/game' }),
  'redirects index.html, and loses the query': redirects({ '/game/index.html': '/game' }, { keepsQuery: false }),
};
