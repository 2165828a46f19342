// Adds the embed loader and its types to a game's bundle.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { ROOT, type GameManifest } from '../games.ts';
import { embedScript } from './scripts.ts';

export const companions = (game: GameManifest): Plugin => ({
  name: 'igroteka:companions',
  apply: 'build',
  async generateBundle() {
    const added = {
      'embed.js': await embedScript(game),
      'embed.d.ts': readFileSync(join(ROOT, 'packages/ui-kit/embed.d.ts')),
    };
    for (const [fileName, source] of Object.entries(added)) {
      this.emitFile({ type: 'asset', fileName, source });
    }
  },
});
