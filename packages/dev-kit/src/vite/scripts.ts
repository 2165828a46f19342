// The scripts that are built apart from a page's modules: its embed loader, its service worker and
// its inline scripts.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';
import { TARGETS } from '../floor/floor.ts';
import { embedTypes, ROOT, type GameManifest } from '../games.ts';

const KIT = join(ROOT, 'packages/ui-kit/src');

async function bundle(entry: string, constants: Record<string, unknown> = {}): Promise<string> {
  const [{ output: [chunk] }] = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    build: { write: false, target: TARGETS, lib: { entry, formats: ['iife'], name: 'unused' } },
  }) as Rolldown.RolldownOutput[];
  return chunk.code;
}

export const embedScript = ({
  id, name, parameters, allow,
}: GameManifest): Promise<string> => bundle(join(KIT, 'embed/element.ts'), {
  GAME: {
    id, name, parameters: Object.keys(parameters), allow,
  },
});

/** Adds the embed loader and its types to a game's bundle. */
export const embedFiles = (game: GameManifest): Plugin => ({
  name: 'igroteka:embed-files',
  apply: 'build',
  async generateBundle() {
    const added = {
      'embed.js': await embedScript(game),
      'embed.d.ts': embedTypes(),
    };
    for (const [fileName, source] of Object.entries(added)) {
      this.emitFile({ type: 'asset', fileName, source });
    }
  },
});

export const preloadScript = (app: string, words: Record<string, string>): Promise<string> => (
  bundle(join(import.meta.dirname, 'preload.ts'), { APP: app, FILES: words })
);

export const startWatchScript = (): Promise<string> => bundle(join(KIT, 'page/start-watch.ts'));

/** The offline cache, then the game's own code. In development nothing is cached. */
export async function serviceWorkerScript(folder: string, cached?: object): Promise<string> {
  const own = join(folder, 'src/service-worker.ts');
  return [
    cached
      ? await bundle(join(KIT, 'offline/service-worker.ts'), { BUILD: cached })
      : 'skipWaiting(); addEventListener("activate", (event) => event.waitUntil(clients.claim()));',
    existsSync(own) ? await bundle(own) : '',
  ].join('\n');
}
