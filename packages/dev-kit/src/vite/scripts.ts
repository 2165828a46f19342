// The two classic scripts beside each game's page: its embed loader and its service worker.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Rolldown } from 'vite';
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
    build: { write: false, lib: { entry, formats: ['iife'], name: 'unused' } },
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

/** The offline cache, then the game's own code. In development nothing is cached. */
export async function serviceWorkerScript(
  game: GameManifest,
  cached?: { version: string; files: string[] },
): Promise<string> {
  const own = join(game.folder, 'src/service-worker.ts');
  return [
    cached
      ? await bundle(join(KIT, 'offline/service-worker.ts'), { BUILD: cached })
      : 'skipWaiting(); addEventListener("activate", (event) => event.waitUntil(clients.claim()));',
    existsSync(own) ? await bundle(own) : '',
  ].join('\n');
}
