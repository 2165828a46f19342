// Adds the embed loader and its types to a game's bundle.
import type { Plugin } from 'vite';
import { embedTypes, type GameManifest } from '../games.ts';
import { embedScript } from './scripts.ts';

export const companions = (game: GameManifest): Plugin => ({
  name: 'igroteka:companions',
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
