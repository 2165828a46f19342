// What the dev server needs beyond Vite: the scripts that a build would add, and an exit with npm.
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { markWithHub, type GameManifest } from '../games.ts';
import { embedScript, serviceWorkerScript } from './scripts.ts';

const SCRIPTS: Record<string, (game: GameManifest) => Promise<string>> = {
  'embed.js': embedScript,
  'sw.js': ({ folder }) => serviceWorkerScript(folder),
};

function parentOf(pid: number): number {
  try {
    return Number(/^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0);
  } catch {
    return 0;
  }
}

/** The package managers and shells between the user's command and this process. */
function launchers(): number[] {
  const chain: number[] = [];
  for (let pid = process.ppid; pid > 1; pid = parentOf(pid)) chain.push(pid);
  const isLauncher = (pid: number): boolean => {
    try {
      return /\b(npm|npx|pnpm|vite)\b/.test(readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0').slice(0, 2).join(' '));
    } catch {
      return false;
    }
  };
  return chain.slice(0, Math.max(1, chain.findLastIndex(isLauncher) + 1));
}

/** npm passes no signal on, so a server whose launcher is gone would hold its port for ever. */
function exitWithLaunchers(): void {
  const pids = launchers();
  setInterval(() => {
    try {
      pids.forEach((pid) => process.kill(pid, 0));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ESRCH') process.exit();
    }
  }, 500).unref();
}

/** `games` maps a path such as `/minesweeper/` to the game served there. */
export const devServer = (games: ReadonlyMap<string, GameManifest>): Plugin => ({
  name: 'igroteka:dev-server',
  apply: 'serve',
  transformIndexHtml: (page, { path }) => (path === '/index.html' ? page : markWithHub(page)),
  configureServer(server) {
    if (server.httpServer) exitWithLaunchers();
    server.middlewares.use((request, response, next) => {
      const { pathname, search } = new URL(request.url ?? '/', 'http://localhost');
      const folder = pathname.slice(0, pathname.lastIndexOf('/') + 1);
      const file = pathname.slice(folder.length);
      const game = games.get(folder);
      if (games.has(`${pathname}/`)) {
        response.writeHead(302, { location: `${pathname}/${search}` }).end();
      } else if (game && Object.hasOwn(SCRIPTS, file)) {
        SCRIPTS[file](game).then((code) => {
          response.writeHead(200, { 'content-type': 'text/javascript; charset=utf-8' }).end(code);
        }, next);
      } else next();
    });
  },
});
