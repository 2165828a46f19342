// Adds the embed loader, its types and the service worker to a game's bundle.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { ROOT, type GameManifest } from '../games.ts';
import { contentOf } from './budget.ts';
import { embedScript, serviceWorkerScript } from './scripts.ts';

/** No game asks for these. */
const ONLINE_ONLY = /^((preview|icon-512|icon-maskable)\.png|licenses\.txt)$/;

export const companions = (game: GameManifest): Plugin => ({
  name: 'igroteka:companions',
  apply: 'build',
  generateBundle: {
    order: 'post',
    async handler(_, bundle) {
      const files = Object.keys(bundle).filter((file) => !ONLINE_ONLY.test(file)).sort();
      const version = files
        .reduce((hash, file) => hash.update(file).update(contentOf(bundle[file])), createHash('sha256'))
        .digest('hex')
        .slice(0, 12);
      const cached = { version, files: files.map((file) => (file === 'index.html' ? '' : file)) };
      const added = {
        'sw.js': await serviceWorkerScript(game, cached),
        'embed.js': await embedScript(game),
        'embed.d.ts': readFileSync(join(ROOT, 'packages/ui-kit/embed.d.ts')),
      };
      for (const [fileName, source] of Object.entries(added)) {
        this.emitFile({ type: 'asset', fileName, source });
      }
    },
  },
});
