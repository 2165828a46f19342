// The classic scripts of a page: its embed loader, its service worker and its watch over start-up.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Rolldown } from 'vite';
import { TARGETS } from '../floor/floor.ts';
import { ROOT, type GameManifest } from '../games.ts';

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
