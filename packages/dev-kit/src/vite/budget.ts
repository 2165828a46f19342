// Fails a build that loads too much before it can be played.
import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';
import type { GameManifest } from '../games.ts';

type Bundle = Rolldown.OutputBundle;

const EMBED_BUDGET_KB = 3;

export const contentOf = (file: Bundle[string]): string | Uint8Array => (
  file.type === 'chunk' ? file.code : file.source
);

/** The page, all that it names, its words in the longer language, and their imports. */
function neededToPlay(game: GameManifest, bundle: Bundle): Set<string> {
  const page = contentOf(bundle['index.html']).toString();
  const needed = new Set(Object.keys(bundle).filter((file) => file === 'index.html'
    || (file.startsWith('assets/') && page.includes(file))
    || file.startsWith('assets/words-ru-')
    || (game.startsWithWorker && file.startsWith('assets/worker-'))));
  for (const file of needed) {
    // A worker's chunks reach this bundle as plain assets, so read imports from the text.
    const imports = contentOf(bundle[file]).toString().matchAll(/(?:from|import)\s*["'`]\.\/([\w.-]+\.js)/g);
    for (const [, name] of imports) needed.add(`assets/${name}`);
  }
  return needed;
}

export const budget = (game: GameManifest): Plugin => ({
  name: 'igroteka:budget',
  apply: 'build',
  writeBundle(_, bundle) {
    const check = (what: string, files: Iterable<string>, limitKb: number): void => {
      const kb = [...files]
        .reduce((sum, file) => sum + gzipSync(contentOf(bundle[file])).length / 1000, 0);
      const verdict = `${game.id}, ${what}: ${kb.toFixed(1)} kB gzipped, of ${limitKb} allowed`;
      if (kb > limitKb) this.error(verdict);
      console.log(verdict);
    };
    check('until playable', neededToPlay(game, bundle), game.budgetKb);
    check('embed.js', ['embed.js'], EMBED_BUDGET_KB);
  },
});
